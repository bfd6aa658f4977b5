/** Says which words are obscene or abusive, and whether typed letters spell one. readings.js decides when one wins. */

/** @import { Files } from "../files.js" */
import { plain, wordsOf } from "../text/latin.js";

export class Obscenity {
  #rules;
  #any;

  /** @param {Files} files */
  constructor(files) {
    this.#rules = files.table("obscenities").map((row) => row.map((pattern) => new RegExp(pattern)));
    this.#any = new RegExp(this.#rules.map(([sinhala]) => sinhala.source).join("|"));
  }

  /** @param {string} word */
  isObscene(word) {
    return this.#any.test(word);
  }

  /**
   * Whether the typed letters spell whatever is obscene in the word, so that no slip or abbreviation can reach it.
   * @param {string} word
   * @param {string} typed
   */
  isSpelt(word, typed) {
    return this.#rules.every(([sinhala, spelling]) => !sinhala.test(word) || spelling.test(plain(typed)));
  }

  /**
   * Whether `text` may be written in place of `chosen`: it may add no obscenity.
   * @param {string} chosen
   * @param {string} text
   */
  mayReplace(chosen, text) {
    const [before, after] = [chosen, text].map((each) => wordsOf(each).filter((word) => this.isObscene(word)).length);
    return after <= before;
  }
}
