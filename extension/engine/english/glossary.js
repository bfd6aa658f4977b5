/** The English-Sinhala glossary, the English inflections that lead to its entries, and the choice among meanings. */

import { without } from "./rules.js";

/** @import { Files } from "../files.js" */
/** @import { Rules } from "./rules.js" */
/** @typedef {{part: string, text: string, plural: string, cues?: string[]}} Sense */
/** @typedef {{lemma: string, inflection: string, senses: Sense[]}} Entry */

// A kind of sense is a letter, which the head of data/glossary.tsv explains. A set of kinds is a string.
export const PEOPLE = "pk";
export const THINGS = "nlmu";
export const NOUNS = THINGS + PEOPLE;
export const VERBS = "vti";
/** @type {Sense} */
export const SPELT = { part: "s", text: "", plural: "" };

/** @param {string} part */
export const declension = (part) => (part === "p" ? "person" : part === "k" ? "title" : "thing");

/**
 * The first sense of one of these kinds.
 * @param {Sense[]} senses
 * @param {string} parts
 */
export const firstOf = (senses, parts) => senses.find(({ part }) => parts.includes(part));

export class Glossary {
  #rules;
  #rows;
  #topics;

  /**
   * @param {Files} files
   * @param {Rules} rules
   */
  constructor(files, rules) {
    this.#rules = rules;
    this.#rows = new Map(files.table("glossary").map(([head, ...senses]) => [head, senses]));
    this.#topics = new Map(files.table("english_topics").map(([topic, cues]) => [topic, cues.split(" ")]));
    this.phrases = [...this.#rows.keys()].filter((head) => head.includes(" "));
    /** Every run of words that a longer entry starts with. */
    this.openings = new Set(
      this.phrases.flatMap((head) => [...head.matchAll(/ /g)].map((gap) => head.slice(0, gap.index))),
    );
  }

  /** @param {string} head */
  has(head) {
    return this.#rows.has(head);
  }

  /**
   * The single words whose first sense is of one of these kinds.
   * @param {string} parts
   */
  wordsOf(parts) {
    return [...this.#rows]
      .filter(([head, [first]]) => !head.includes(" ") && parts.includes(first[0]))
      .map(([head]) => head);
  }

  /**
   * @param {string} english
   * @returns {Entry | undefined}
   */
  find(english) {
    if (this.has(english)) return { lemma: english, inflection: "", senses: this.#senses(english) };
    for (const [suffix, inflection, parts] of this.#rules.rows("suffix")) {
      const stem = without(english, suffix);
      if (stem === english || stem.length < 2) continue;
      const changed = [`${stem}e`, stem, stem.replace(/i$/, "y"), stem.replace(/(.)\1$/, "$1")];
      for (const lemma of suffix === "s" || suffix === "'s" ? [stem] : changed) {
        const senses = this.#senses(lemma).filter(({ part }) => parts.includes(part));
        if (senses.length) return { lemma, inflection, senses };
      }
    }
    return undefined;
  }

  /**
   * The senses that the context allows, and those that are only offered. With nothing to go by, the word is spelt.
   * @param {Sense[]} senses
   * @param {Iterable<string[]>} around The words at each distance, nearest first.
   * @param {boolean} person Whether a marker such as කෙනෙක් follows.
   */
  pick(senses, around, person) {
    const cued = senses.filter(({ cues }) => cues);
    if (!cued.length) return [senses, []];
    let picked = cued.filter(({ part }) => person && PEOPLE.includes(part));
    for (const words of picked.length === 1 ? [] : around) {
      picked = cued.filter(({ cues = [] }) =>
        cues.flatMap((cue) => this.#topics.get(cue) ?? cue).some((cue) => words.some((word) => isCue(cue, word))),
      );
      if (picked.length) break;
    }
    const taken = firstOf(picked, "s") ? `${NOUNS}${VERBS}arxs` : picked.map(({ part }) => `${part}s`).join("");
    const chosen = [...picked, ...senses.filter(({ part, cues }) => !cues && !taken.includes(part))];
    if (!picked.length && !firstOf(chosen, "s")) chosen.push(SPELT);
    return [chosen, senses.filter((sense) => !chosen.includes(sense))];
  }

  /**
   * @param {string} lemma
   * @returns {Sense[]}
   */
  #senses(lemma) {
    return (this.#rows.get(lemma) ?? []).map((field) => {
      const [[part], [meaning, cues]] = [field, field.split("@")];
      const [text, plural] = meaning.slice(2).split("/");
      const regular = "nlupk".includes(part) ? this.#rules.rewrite(`plural ${declension(part)}`, text) : text;
      return { part, text, plural: plural ?? regular, cues: cues?.split(" ").filter(Boolean) };
    });
  }
}

/**
 * A cue is a whole word, an English one without its -s, or the start of a word and a hyphen.
 * @param {string} cue
 * @param {string} word
 */
const isCue = (cue, word) =>
  word === cue || word === `${cue}s` || (cue.endsWith("-") && word.startsWith(cue.slice(0, -1)));
