/** Gathers the candidates of a word from every source. */

/** @import { Models } from "../models/index.js" */
/** @import { Candidate, Query, Source } from "./query.js" */
import { EnglishSource } from "./english.js";
import { LabelSource } from "./labels.js";
import { LexiconSource } from "./lexicon.js";
import { NewWordSource } from "./new-words.js";

/** @type {(new (models: Models) => Source)[]} In the order in which they are asked. */
const SOURCES = [LexiconSource, EnglishSource, LabelSource, NewWordSource];

export class Finder {
  #sources;

  /** @param {Models} models */
  constructor(models) {
    this.#sources = SOURCES.map((Source) => new Source(models));
  }

  /** @param {Query} query */
  find(query) {
    /** @type {Candidate[]} */
    const merged = [];
    for (const source of this.#sources) {
      for (const found of source.propose(query)) {
        const twin = merged.find(
          ({ stem, text, first, second }) =>
            stem === found.stem &&
            second === found.second &&
            (stem > 0 || first === found.first) &&
            text === found.text,
        );
        if (twin) {
          twin.sightings += found.sightings;
          twin.endorsed += found.endorsed;
        } else {
          merged.push(found);
        }
      }
    }
    return merged;
  }
}
