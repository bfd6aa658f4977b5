/** Known Sinhala words, alone or run together, that could have been typed this way. */

/** @import { Models } from "../models/index.js" */
/** @import { Query } from "./query.js" */
import { Candidate } from "./query.js";
import { Search } from "./search.js";

export class LexiconSource {
  #models;
  #search;

  /** @param {Models} models */
  constructor(models) {
    this.#models = models;
    this.#search = new Search(models);
  }

  /** @param {Query} query */
  propose(query) {
    const { constants, language, spelling } = this.#models;
    /** @type {Candidate[]} */
    const found = [];
    const { matchStart: start, matches } = spelling;
    if (query.seen >= 0 && start[query.seen] < start[query.seen + 1]) {
      query.best = 0;
      for (const token of matches.subarray(start[query.seen], start[query.seen + 1])) {
        if (token < 0) found[found.length - 1].second = ~token;
        else found.push(new Candidate(token));
      }
      return found;
    }
    for (const { node, stem, bound } of this.#search.explore(query.keyed, true).sort((a, b) => a.bound - b.bound)) {
      if (bound > query.best + constants.steps("search margin")) break;
      const token = language.trie.link[node];
      // A twin that the search's hash table missed.
      if (found.some((other) => other.last === token && other.second >= 0 === stem >= 0)) continue;
      query.best = Math.min(query.best, bound);
      found.push(stem < 0 ? new Candidate(token) : new Candidate(stem, token));
      if (found.length === constants.number("search matches")) break;
    }
    return found;
  }
}
