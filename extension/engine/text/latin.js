/** The plain form of a typed word, which is what the models read. */

/** Anything longer is not a word, and is left as typed. */
export const MAX_WORD_LETTERS = 48;

/** @type {Record<string, string>} */
const SPELT_OUT = { æ: "ae", ǣ: "aee", ŋ: "n", "’": "'" };

/** @param {string} text */
export function isAscii(text) {
  return !/[\x80-\uffff]/.test(text);
}

/**
 * Lower-case the word, drop its accents (ā gives aa), and cut stretched letters to three.
 * @param {string} word
 */
export function plain(word) {
  word = word.toLowerCase();
  if (!isAscii(word)) {
    const decomposed = word.replace(/[æǣŋ’]/g, (letter) => SPELT_OUT[letter]).normalize("NFD");
    word = decomposed.replace(/([aeiou])\u0304/g, "$1$1").replace(/[\u0300-\u036f]/g, "");
  }
  return word.replace(/([^\n])\1{3,}/gu, "$1$1$1");
}

/**
 * Whether it has letters with case, and all are capitals.
 * @param {string} text
 */
export function isUpper(text) {
  return text !== text.toLowerCase() && text === text.toUpperCase();
}

/** @param {string} text */
export function isLower(text) {
  return text === text.toLowerCase() && text !== text.toUpperCase();
}

/**
 * What Python's `split()` gives, whose white space is not quite that of `\s`.
 * @param {string} text
 * @returns {string[]}
 */
export function wordsOf(text) {
  // eslint-disable-next-line no-control-regex
  return text.match(/[^\t-\r\x1c- \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+/g) ?? [];
}
