/** How people mistype English: what a misspelling keeps of its word, and how likely each slip is. */

/** @import { Rules } from "./rules.js" */

const VOWELS = "aeiouy";

/**
 * The consonants as a Sri Lankan ear hears them, which most misspellings keep.
 * @param {Rules} rules
 * @param {string} word
 */
export const skeleton = (rules, word) => rules.substitute("skeleton", word).replace(/(.)\1+/g, "$1");

/**
 * Each way of leaving a consonant after the first out of a long skeleton.
 * @param {string} consonants
 */
export function shortenings(consonants) {
  const places = consonants.length < 3 ? [] : [...Array(consonants.length).keys()].slice(1);
  return places.map((place) => consonants.slice(0, place) + consonants.slice(place + 1));
}

/**
 * A weighted edit distance.
 * @param {string} typed
 * @param {string} word
 * @param {{add(place: number): number, drop(place: number): number, change(got: string, wanted: string): number, swap: number}} costs
 */
export function distance(typed, word, { add, drop, change, swap }) {
  const adds = [...typed].map((_, place) => add(place));
  let [earlier, row] = [[0], [0]];
  for (const [column, cost] of adds.entries()) row.push(row[column] + cost);
  for (const [place, wanted] of [...word].entries()) {
    const dropped = drop(place);
    const below = [row[0] + dropped];
    for (const [column, got] of [...typed].entries()) {
      const swapped = got === word[place - 1] && wanted === typed[column - 1] ? earlier[column - 1] + swap : Infinity;
      const changed = row[column] + (got === wanted ? 0 : change(got, wanted));
      below.push(Math.min(changed, row[column + 1] + dropped, below[column] + adds[column], swapped));
    }
    [earlier, row] = [row, below];
  }
  return row[typed.length];
}

/**
 * The negative log probability of typing `word` as `typed`.
 * @param {Rules} rules
 * @param {string} typed
 * @param {string} word
 */
export function slipCost({ number, words }, typed, word) {
  return distance(typed, word, {
    add(place) {
      if (typed[place] === typed[place - 1]) return number("add_doubled");
      return number(place && VOWELS.includes(typed[place]) ? "add_vowel" : "add");
    },
    drop(place) {
      const letter = word[place];
      if (!place) return number("drop");
      if (letter === word[place - 1] || word.startsWith("ck", place - 1)) return number("drop_doubled");
      if (VOWELS.includes(letter)) return number(word.slice(place) === "e" ? "drop_final_e" : "drop_vowel");
      return number("rhw".includes(letter) || word.slice(place - 1) === "ng" ? "drop_weak" : "drop");
    },
    change(got, wanted) {
      if (words("alike_letters").includes(got + wanted)) return number("change_alike");
      return number(VOWELS.includes(got) && VOWELS.includes(wanted) ? "change_vowel" : "change");
    },
    swap: number("swap"),
  });
}
