/** The letter-for-letter key scheme, with which any word can be typed. docs/typing.md has its table. */

import { isAscii, plain } from "./latin.js";
import { Patterns } from "./patterns.js";
import { CONSONANTS, JOINER, MARKS, VIRAMA, VOWEL_SIGNS, VOWELS, joinConjuncts } from "./sinhala.js";

// These stand in the table for the keys that keep two letters apart, and that join two consonants.
const APART = "-";
const JOINED = "+";

export class Scheme {
  /** @type {Record<string, string>} */
  #letters;
  #keys;
  #signs;

  /** @param {import("../files.js").Files} files */
  constructor(files) {
    const pairs = files.table("key-scheme").flatMap(([letter, keys]) => keys.split(" ").map((key) => [key, letter]));
    this.#letters = Object.fromEntries(pairs);
    this.#keys = new RegExp(
      [...Object.keys(this.#letters).sort((a, b) => b.length - a.length), "[A-Z]"].join("|"),
      "g",
    );
    const patterns = new Patterns(files);
    this.#signs = ["{scheme keys}", "{not scheme keys}", "{not sinhala}"].map((name) => patterns.compile(name));
  }

  /**
   * Spell the word just as its keys say. Case counts; a capital with no meaning there reads as its small letter.
   * @param {string} typed
   */
  readExactly(typed) {
    const keys = (isAscii(typed) ? typed : plain(typed)).match(this.#keys) ?? [];
    const letters = [APART, ...keys.map((key) => this.#letters[key] ?? this.#letters[key.toLowerCase()]), APART];
    let word = "";
    keys.forEach((key, place) => {
      const [before, after] = [letters[place], letters[place + 2]];
      if (
        (letters[place + 1] === JOINED && !(CONSONANTS.includes(before) && CONSONANTS.includes(after))) ||
        (key === "H" && (!VOWELS.includes(before) || VOWELS.includes(after)))
      ) {
        letters[place + 1] = this.#letters[key.toLowerCase()];
      }
      const letter = letters[place + 1];
      if (CONSONANTS.includes(letter)) {
        word += letter + VIRAMA;
      } else if (VOWELS.includes(letter)) {
        const sign = VOWEL_SIGNS[VOWELS.indexOf(letter) - 1] ?? "";
        word = CONSONANTS.includes(before) ? word.slice(0, -1) + sign : word + letter;
      } else if (MARKS.includes(letter)) {
        // ං and ඃ need a vowel to follow.
        word = (word && !MARKS.includes(word.slice(-1)) ? word.replace(/්$/, "") : `${word}අ`) + letter;
      } else if (CONSONANTS.includes(after)) {
        word += letter === JOINED ? JOINER : APART;
      }
    });
    return joinConjuncts(word).replaceAll(APART, "");
  }

  /**
   * Whether the word has keys that only the scheme explains, and reads by it as a Sinhala word could.
   * @param {string} typed
   */
  isDeliberate(typed) {
    const [schemeKeys, notSchemeKeys, notSinhala] = this.#signs;
    return (
      schemeKeys.test(typed) &&
      !notSchemeKeys.test(typed) &&
      (typed.slice(1, -1).includes("X") || !notSinhala.test(this.readExactly(typed)))
    );
  }
}
