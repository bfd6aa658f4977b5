/** The readings that labelled data gives for this very spelling, such as බං for `bn`. */

/** @import { Models } from "../models/index.js" */
/** @import { Query } from "./query.js" */
import { AS_TYPED } from "../models/spelling.js";
import { Candidate } from "./query.js";

export class LabelSource {
  #models;

  /** @param {Models} models */
  constructor(models) {
    this.#models = models;
  }

  /** @param {Query} query */
  propose({ seen, letters }) {
    if (seen < 0) return [];
    const { start, token, sightings, endorsed } = this.#models.spelling.seen;
    const found = [];
    for (let reading = start[seen]; reading < start[seen + 1]; reading++) {
      if (!sightings[reading] && !endorsed[reading]) continue;
      const asTyped = token[reading] === AS_TYPED;
      const candidate = new Candidate(asTyped ? this.#models.language.english : token[reading]);
      candidate.stem = asTyped ? letters.length : 0;
      candidate.sightings = sightings[reading];
      candidate.endorsed = endorsed[reading];
      found.push(candidate);
    }
    return found;
  }
}
