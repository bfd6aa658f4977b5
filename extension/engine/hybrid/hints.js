/** Finds the words that should stay as typed whatever they could spell: acronyms, brands, and English that is named. */

/** @import { Span } from "../text/spans.js" */
/** @import { Models } from "./models/index.js" */
import { isLower, isUpper } from "../text/latin.js";
import { Role } from "../text/spans.js";
import { AS_TYPED, UNSEEN } from "./models/spelling.js";
import { isShouted } from "./passages.js";

const VOWEL = /[aeiou]/;

export class Hints {
  #models;
  #acronyms;

  /** @param {Models} models */
  constructor(models) {
    this.#models = models;
    this.#acronyms = new Set(
      models.files.table("english_acronyms").flatMap(([, entries]) => entries.toLowerCase().split(" ")),
    );
  }

  /**
   * Span → nats in favour of English.
   * @param {Span[]} spans
   * @param {Set<string>} named The words of the `translate` option.
   */
  leans(spans, named) {
    const { constants, language, spelling } = this.#models;
    const shouted = isShouted(spans, constants);
    /** @type {Map<number, number>} */
    const leans = new Map();
    spans.forEach(({ text, role }, index) => {
      if (role !== Role.WORD) return;
      const word = text.toLowerCase();
      const lean = !shouted && text.length > 1 && isUpper(text) && this.#acronymLean(spans, index);
      if (lean) {
        leans.set(index, lean);
      } else if (constants.listed.brand.has(word) && this.#isBrand(spans, index)) {
        leans.set(index, constants.number("certain lean"));
      } else if (named.has(word)) {
        const { token } = spelling.usualReading(word);
        const common = token !== AS_TYPED && language.unigramCost[token] <= constants.steps("common word cost");
        if (!common) leans.set(index, constants.number("listed lean"));
      }
    });
    return leans;
  }

  /**
   * @param {string} text
   * @param {number} mostCost
   */
  #isSinglish(text, mostCost) {
    const { cost, token } = this.#models.spelling.usualReading(text.toLowerCase());
    return cost < mostCost && token !== AS_TYPED;
  }

  /**
   * For capitals in a lower-case comment, which are also how people stress a word, or a few in a row.
   * @param {Span[]} spans
   * @param {number} index
   */
  #acronymLean(spans, index) {
    const { constants } = this.#models;
    const [common, longest] = [constants.steps("common spelling cost"), constants.number("acronym letters")];
    const [word, following] = [spans[index].text.toLowerCase(), beside(spans, index, 1).text];
    const [everyday, listed] = [this.#isSinglish(word, common), this.#acronyms.has(word)];
    const certain = constants.number("certain lean");
    for (const text of [beside(spans, index, -1).text, following]) {
      const stressed = text.length > 1 && isUpper(text) && !this.#acronyms.has(text.toLowerCase());
      if (stressed && VOWEL.test(text.toLowerCase()) && this.#isSinglish(text, common))
        return listed && !everyday ? certain : 0;
    }
    if (constants.listed.marker.has(following) && (listed || word.length < longest)) return certain;
    if (everyday) return listed ? constants.number("listed lean") : 0;
    const unlikeAWord = word.length < longest || (word.length === longest && !this.#isSinglish(word, UNSEEN));
    return listed || unlikeAWord ? certain : 0;
  }

  /**
   * @param {Span[]} spans
   * @param {number} index
   */
  #isBrand(spans, index) {
    const { brand, model, marker } = this.#models.constants.listed;
    const [{ text }, { text: following, role }] = [spans[index], beside(spans, index, 1)];
    if (!this.#isSinglish(text, UNSEEN)) return true;
    if (model.has(following.toLowerCase()) || brand.has(following.toLowerCase())) {
      return !(isLower(text) && isLower(following)) || brand.has(following);
    }
    const inMiddle = beside(spans, index, -1).role === Role.WORD;
    return isUpper(text[0]) && (role === Role.CODE || (inMiddle && marker.has(following)));
  }
}

/**
 * The span one space away.
 * @param {Span[]} spans
 * @param {number} index
 * @param {number} step
 * @returns {Span}
 */
function beside(spans, index, step) {
  return (spans[index + step]?.text === " " && spans[index + 2 * step]) || { text: "", role: Role.GAP };
}
