/** The engine's constants and word lists, from the tables that Python reads too. */

/** @import { Files } from "../files.js" */
import { ModelError } from "../files.js";

/** Probabilities are stored as costs, -log p, in whole steps. Searches add them as integers, so ties are exact. */
export const NATS_PER_STEP = 0.1;
/** A cost that nothing reaches. */
export const NEVER = 1 << 20;

export class Constants {
  #values;
  /** @type {Record<string, Set<string>>} The words of each kind in data/hints.tsv. */
  listed = {};

  /** @param {Files} files */
  constructor(files) {
    this.#values = new Map(files.table("engine").map(([name, value]) => [name, Number(value)]));
    for (const [kind, words] of files.table("hints")) {
      for (const word of words.split(" ")) (this.listed[kind] ??= new Set()).add(word);
    }
  }

  /** @param {string} name */
  number(name) {
    const value = this.#values.get(name);
    if (value === undefined) throw new ModelError(`models/data/engine.tsv has no "${name}"`);
    return value;
  }

  /** @param {string} name */
  steps(name) {
    return Math.round(this.number(name) / NATS_PER_STEP) | 0;
  }
}
