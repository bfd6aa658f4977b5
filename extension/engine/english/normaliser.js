/** Finds the English word behind a misspelling, a shorthand or a word with digits in it. */

import { distance, shortenings, skeleton, slipCost } from "./slips.js";

/** @import { Files } from "../files.js" */
/** @import { Tables } from "./index.js" */

const STRETCHED = /(.)\1{2,}/g;
const QUICK_COSTS = { add: () => 3, drop: () => 2, change: () => 3, swap: Infinity };

/** @type {(a: [number, string], b: [number, string]) => number} */
const byCostThenWord = (a, b) => a[0] - b[0] || (a[1] < b[1] ? -1 : 1);

export class Normaliser {
  #tables;
  /** @type {Map<string, string>} */
  shorthand = new Map();

  /**
   * @param {Files} files
   * @param {Tables} tables
   */
  constructor(files, tables) {
    this.#tables = tables;
    for (const phrase of tables.glossary.phrases) {
      const closedUp = phrase.replaceAll(" ", "");
      if (!tables.glossary.has(closedUp) && !tables.vocabulary.cost(closedUp)) this.shorthand.set(closedUp, phrase);
    }
    for (const [meant, forms] of files.table("english_shorthand")) {
      for (const typed of forms.split(" ")) this.shorthand.set(typed, meant);
    }
  }

  /**
   * The likeliest word or words meant by a lower-case word that is already known to be English.
   * @param {string} typed
   * @param {boolean} name Whether it looks like a name.
   */
  correct(typed, name) {
    const doubled = typed.replace(STRETCHED, "$1$1");
    for (const form of [typed, doubled, typed.replace(STRETCHED, "$1")]) {
      if (this.shorthand.has(form) || this.isCommon(form)) return this.shorthand.get(form) ?? form;
    }
    return this.#stands(doubled) ? doubled : this.#likeliest(doubled, name);
  }

  /**
   * Whether a word is too common to be a slip for another.
   * @param {string} word
   */
  isCommon(word) {
    const { rules, glossary, vocabulary } = this.#tables;
    if (glossary.has(word)) return true;
    const cost = vocabulary.cost(word);
    return cost > 0 && (cost <= rules.number("common_cost") || glossary.find(word) !== undefined);
  }

  /**
   * The word that a token with a digit stands for (`4to`, `2day`), if any.
   * @param {string} typed
   */
  unmask(typed) {
    const { rules } = this.#tables;
    const [, head, digit, tail] = rules.match("one_digit", typed) ?? [];
    const readings = digit ? rules.words(`digit ${digit}`).map((sound) => head + sound + tail) : [];
    return this.shorthand.get(typed) ?? readings.find((word) => this.isCommon(word));
  }

  /**
   * A short word is one slip from too many others.
   * @param {string} typed
   */
  #stands(typed) {
    const { number } = this.#tables.rules;
    const [{ length }, cost] = [typed, this.#tables.vocabulary.cost(typed)];
    if (length < number("shortest_corrected") || length > number("longest_corrected")) return true;
    if (typed.endsWith("'s") || (cost && cost <= number("real_word_cost") && length <= number("short_word")))
      return true;
    return length > 4 && typed.endsWith("s") && this.isCommon(typed.slice(0, -1)) && !this.#homophones(typed).length;
  }

  /**
   * @param {string} typed
   * @param {boolean} name
   */
  #likeliest(typed, name) {
    const { rules, vocabulary } = this.#tables;
    const { number } = rules;
    const unlisted = number("unlisted_cost") + number("unlisted_letter_cost") * typed.length;
    const known = vocabulary.cost(typed);
    const own = Math.min(unlisted, known ? known - number("real_word_bonus") : number("most_unlisted_cost"));
    /** @type {[number, string][]} */
    const readings = [[own - (name ? number("name_cost") : 0), typed]];
    const [listed, heard] = [vocabulary.listedCorrections(typed), this.#homophones(typed)];
    for (const word of new Set([...listed, ...heard, ...this.#nearest(typed)])) {
      const cost = vocabulary.cost(word);
      if (!cost || rules.match("swearing", word)) continue;
      const most = heard.includes(word)
        ? number("heard_slip_cost")
        : listed.includes(word)
          ? number("listed_slip_cost")
          : Infinity;
      const slips = Math.min(slipCost(rules, typed, word), most);
      readings.push([Math.max(cost, number("least_word_cost")) + number("correction_cost") + slips, word]);
    }
    return readings.sort(byCostThenWord)[0][1];
  }

  /**
   * The glossary's words that would be spelt as this one is.
   * @param {string} typed
   */
  #homophones(typed) {
    const { rules, glossary, vocabulary } = this.#tables;
    const [sound, words] = [vocabulary.sound(typed), vocabulary.withSkeleton(skeleton(rules, typed))];
    return words.filter((word) => glossary.has(word) && vocabulary.sound(word) === sound);
  }

  /**
   * The few common words with much the same consonants that a quick edit distance puts first.
   * @param {string} typed
   */
  #nearest(typed) {
    const { rules, vocabulary } = this.#tables;
    const heard = skeleton(rules, typed);
    const same = new Set(vocabulary.withSkeleton(heard));
    const words = new Set([...same, ...shortenings(heard).flatMap((key) => vocabulary.withSkeleton(key))]);
    /** @type {[number, string][]} */
    const ranked = [...words].map((word) => [distance(typed, word, QUICK_COSTS) - (same.has(word) ? 2 : 0), word]);
    return ranked
      .sort(byCostThenWord)
      .slice(0, rules.number("most_candidates"))
      .map(([, word]) => word);
  }
}
