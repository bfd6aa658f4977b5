/** Finds and ranks the candidates of a whole passage. */

/** @import { Models } from "../models/index.js" */
/** @import { Passage, Word } from "../passages.js" */
import { Finder } from "../candidates/finder.js";
import { Candidate } from "../candidates/query.js";
import { NEVER } from "../constants.js";
import { addRatios, describe } from "./description.js";
import { hashOf } from "./hashes.js";
import { Input, Network } from "./network.js";
import { rank } from "./ranker.js";
import { shortlist } from "./shortlist.js";

/** @typedef {{candidate: Candidate, features: number[], score: number}} Edge A candidate at one position. */
/** @typedef {{candidates: Candidate[], input: Input, typedHash: number}} Known What context does not change. */
/** @typedef {{word: Word, edges: Edge[], input: Input, typedHash: number, confidence: number}} Position */

/** Each takes about 15 kB. Someone who is typing asks about the same words again at every key. */
const REMEMBERED_WORDS = 800;

export class Decoder {
  #models;
  #finder;
  /** @type {Map<string, Known>} The most recently used come last. */
  #known = new Map();

  /** @param {Models} models */
  constructor(models) {
    this.#models = models;
    this.#finder = new Finder(models);
    this.network = new Network(models.context, models.language.stop);
  }

  /**
   * With `completing`, `want` is what the context network calls for at the end.
   * @param {Passage} passage
   * @param {boolean} completing
   */
  solve(passage, completing) {
    /** @type {Position[]} */
    const positions = passage.words.map((word) => {
      const { candidates, input, typedHash } = this.#recall(word);
      const edges = candidates.map((candidate) => ({
        candidate,
        features: candidate.features.slice(),
        score: candidate.score,
      }));
      return { word, edges, input, typedHash, confidence: 0.5 };
    });
    const want = this.network.score(positions, passage, completing);
    rank(positions, passage, this.#models);
    return { positions, want };
  }

  /** @param {Word} word */
  #recall(word) {
    const key = `${word.settled ? "" : `${word.capitals},${word.lean}`} ${word.text}`;
    const known = this.#known.get(key) ?? this.#study(word);
    this.#known.delete(key);
    this.#known.set(key, known);
    if (this.#known.size > REMEMBERED_WORDS) this.#known.delete(this.#known.keys().next().value ?? "");
    return known;
  }

  /**
   * @param {Word} word
   * @returns {Known}
   */
  #study(word) {
    const { context, language, spelling } = this.#models;
    const letters = word.settled ? "" : word.text;
    const seen = spelling.seen.spellings.find(letters);
    const { capitals, lean } = word;
    const query = { letters, keyed: spelling.findKeys(letters), seen, capitals, lean, best: NEVER };
    const found = word.settled ? [new Candidate(language.token(word.text))] : this.#finder.find(query);
    describe(found, query, this.#models);
    const candidates = shortlist(found, word, this.#models);
    for (const candidate of candidates) addRatios(candidate, this.#models);
    return { candidates, input: new Input(context, candidates), typedHash: hashOf(letters) };
  }
}
