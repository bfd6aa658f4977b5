/** The word as English, whole or as a stem with a Sinhala ending: `bossta` → bossට. */

/** @import { Models } from "../models/index.js" */
/** @import { Query } from "./query.js" */
import { PLAIN } from "../passages.js";
import { Candidate } from "./query.js";

const STRETCH = /(.)\1\1/g;

export class EnglishSource {
  #models;
  /** @type {Map<string, number>} Typed → token. */
  #endings = new Map();

  /** @param {Models} models */
  constructor(models) {
    this.#models = models;
    for (const [text, forms] of models.files.table("endings")) {
      for (const typed of forms.split(" ")) this.#endings.set(typed, models.language.vocabulary.find(text));
    }
  }

  /** @param {Query} query */
  propose(query) {
    const { constants, language, spelling } = this.#models;
    const [{ letters }, { english }] = [query, spelling];
    // To its neighbours an acronym or a brand is any English noun, whatever word its letters also spell.
    const isWord = query.lean < constants.number("certain lean");
    /** @type {(stem: number, entry: number, ending?: number) => Candidate} */
    const candidate = (stem, entry, ending) =>
      Object.assign(new Candidate(entry >= 0 && isWord ? english.token[entry] : language.english, ending), {
        stem,
        entry,
      });
    const whole = this.#entry(letters);
    if (whole >= 0 && query.capitals === PLAIN) query.best = Math.min(query.best, english.cost[whole]);
    const found = [candidate(letters.length, whole)];
    for (let stem = letters.length - 1; stem >= constants.number("stem letters"); stem--) {
      // `submitt` is a doubled letter, not submitට.
      if (stem === letters.length - 1 && letters[stem] === letters[stem - 1]) continue;
      const ending = this.#endings.get(letters.slice(stem)) ?? -1;
      const entry = ending >= 0 ? english.words.find(letters.slice(0, stem)) : -1;
      if (entry >= 0) found.push(candidate(stem, entry, ending));
    }
    return found;
  }

  /**
   * The word's place in the English list, with any stretched letter cut to one or two: brooo, goood.
   * @param {string} letters
   */
  #entry(letters) {
    const { words, cost } = this.#models.spelling.english;
    if (letters.search(STRETCH) < 0) return words.find(letters);
    const entries = ["$1", "$1$1"]
      .map((kept) => words.find(letters.replace(STRETCH, kept)))
      .filter((entry) => entry >= 0);
    return entries.sort((a, b) => cost[a] - cost[b])[0] ?? words.find(letters);
  }
}
