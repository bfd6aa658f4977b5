/** Sinhala orthography. */

export const JOINER = "\u200d";
export const VIRAMA = "්";
export const CONSONANTS = "කඛගඝඞඟචඡජඣඤඥඦටඨඩඪණඬතථදධනඳපඵබභමඹයරලවශෂසහළෆ";
export const VOWELS = "අආඇඈඉඊඋඌඍඎඑඒඓඔඕඖ";
export const VOWEL_SIGNS = "ාැෑිීුූෘෲෙේෛොෝෞ";
export const MARKS = "ංඃ";

const WELL_FORMED = new RegExp(
  `^(?:[${CONSONANTS}]${VIRAMA}(?:${JOINER}(?=[${CONSONANTS}]))?|(?:[${CONSONANTS}][${VOWEL_SIGNS}]?|[${VOWELS}])[${MARKS}]?)+$`,
);
// ම්ර, ල්ර, න්ර, ර්ය and ය්ය are written apart: දුම්රිය, කාර්යය.
const CONJUNCT = new RegExp(`(?<=[^මලළනණයර]${VIRAMA})(?=ර)|(?<=[^රය]${VIRAMA})(?=ය)`, "g");

/**
 * Put a joiner wherever standard spelling usually has one.
 * @param {string} word
 */
export function joinConjuncts(word) {
  return word.replace(CONJUNCT, JOINER);
}

/**
 * Whether every sign in the word has a letter to sit on.
 * @param {string} word
 */
export function isWellFormed(word) {
  return WELL_FORMED.test(word);
}
