/** What is known of Sinhala words: which there are, how common each is, which follow which, and how they sound. */

/** @import { Files, Model, Numbers } from "../../files.js" */
/** @import { Constants } from "../constants.js" */
import { ModelError, rowsOf } from "../../files.js";
import { NATS_PER_STEP } from "../constants.js";
import { Strings, offsets } from "./strings.js";
import { Syllables } from "./syllables.js";

const FORMAT_VERSION = 2;
/** Tokens that stand for many words. The commonest English words have tokens of their own. */
export const [STOP, NUMBER, ENGLISH, UNKNOWN] = ["<stop>", "<number>", "<english>", "<unknown>"];
export const REGISTERS = ["comments", "dialogue", "letters", "formal"];
export const TRAIT_STEP = 0.05;

export class LanguageModel {
  #backoff;
  #start;
  #bigrams;
  #unknownCost;
  #checksum;

  /**
   * @param {Files} files
   * @param {Constants} constants
   */
  constructor(files, constants) {
    const model = files.model("language", FORMAT_VERSION);
    this.unigramCost = model.array("unigram_cost");
    this.vocabulary = new Strings(model.array("vocabulary"), this.unigramCost.length);
    this.#backoff = model.array("backoff");
    this.#start = offsets(model.array("followers"));
    this.#bigrams = model.array("bigrams");
    this.trie = trieOf(rowsOf(model.array("trie")), model.array("leaves"));
    /** @type {Record<string, Numbers>} By name and token. */
    this.traits = Object.fromEntries(
      rowsOf(model.array("traits")).map((row, at) => [model.card.settings.traits[at], row]),
    );
    this.wordSyllables = new Syllables(model.array("word_syllables"));
    this.nameSyllables = new Syllables(model.array("name_syllables"));
    this.stop = this.vocabulary.find(STOP);
    this.english = this.vocabulary.find(ENGLISH);
    this.unknown = this.vocabulary.find(UNKNOWN);
    this.#unknownCost = constants.steps("unknown word cost");
    this.#checksum = model.card.sha256["vocabulary.npy"];
  }

  /** @param {Model} other */
  checkNumbering(other) {
    if (other.card.settings.vocabulary_sha256 !== this.#checksum) {
      throw new ModelError(`${other.cardPath} is for another vocabulary than that of the language model`);
    }
  }

  /**
   * The word's token, or that of its class.
   * @param {string} word
   */
  token(word) {
    const found = this.vocabulary.find(word);
    return found >= 0 ? found : word.charCodeAt(0) >= 0x80 ? this.unknown : this.english;
  }

  /**
   * How many steps likelier a token is after `last` than alone.
   * @param {number} last
   * @param {number} token
   */
  gain(last, token) {
    for (let low = this.#start[last], high = this.#start[last + 1]; low < high;) {
      const middle = (low + high) >> 1;
      const entry = this.#bigrams[middle];
      if (entry >>> 8 === token) return this.unigramCost[token] - (entry & 255);
      if (entry >>> 8 < token) low = middle + 1;
      else high = middle;
    }
    return 0 - this.#backoff[last];
  }

  /**
   * The natural log probability of a run of words. One that is not in the vocabulary counts as very rare.
   * @param {string[]} words
   */
  logProb(words) {
    const tokens = words.map((word) => this.token(word));
    const costs = tokens.map(
      (token, at) =>
        this.unigramCost[token] -
        (at && this.gain(tokens[at - 1], token)) +
        (token === this.unknown ? this.#unknownCost : 0),
    );
    return -NATS_PER_STEP * costs.reduce((sum, cost) => sum + cost, 0);
  }
}

/**
 * The lexicon, by node, in breadth-first order with the likeliest child first. `cost` is that of the likeliest word
 * at or below a node, and `link` is its first child or, in a leaf, the word's token.
 * @param {Numbers[]} table
 * @param {Numbers} leaves
 */
function trieOf([sound, cost, children], leaves) {
  const link = new Int32Array(sound.length);
  for (let node = 0, child = 1, leaf = 0; node < link.length; child += children[node++]) {
    link[node] = children[node] ? child : leaves[leaf++];
  }
  return { sound, cost, children, link };
}
