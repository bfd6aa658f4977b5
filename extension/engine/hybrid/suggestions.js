/** Ranks the readings of a word that is still being typed together with the longer words that it may become. */

/** @import { Segment } from "../result.js" */
/** @import { Models } from "./models/index.js" */
/** @import { Network } from "./ranking/network.js" */
/** @import { Reading } from "./readings.js" */
/** @import { Taught } from "./taught.js" */
import { isAscii, plain } from "../text/latin.js";
import { Search } from "./candidates/search.js";
import { NATS_PER_STEP, NEVER } from "./constants.js";
import { AS_TYPED, UNSEEN } from "./models/spelling.js";
import { softmax } from "./ranking/features.js";
import { shares } from "./readings.js";

/** @typedef {{token: number, seen: number, cost: number}} Completion `seen` is its seen spelling, or -1. */

export class Suggester {
  #models;
  #network;
  #search;

  /**
   * @param {Models} models
   * @param {Network} network
   */
  constructor(models, network) {
    this.#models = models;
    this.#network = network;
    this.#search = new Search(models);
  }

  /**
   * @param {string} source
   * @param {Reading[]} readings
   * @param {Float64Array} want What the context network calls for there.
   * @param {number} before The token of the word before.
   * @param {Taught} taught
   */
  suggest(source, readings, want, before, taught) {
    const { constants, language, spelling } = this.#models;
    const typed = plain(source);
    const common = this.#common(typed);
    const found = [...common, ...this.#rare(typed, common)].map(({ token, seen, cost }) => {
      const keys = seen >= 0 ? spelling.seen.spellings.at(seen) : "";
      if (token === AS_TYPED) token = spelling.english.token[spelling.english.words.find(keys)] ?? language.english;
      const steps = constants.number("completion bigram") * language.gain(before, token) - cost;
      const score = NATS_PER_STEP * steps + constants.number("completion network") * this.#network.fit(token, -1, want);
      return { token, keys, score };
    });
    /** @type {Map<string, number>} */
    const chances = new Map();
    /** @type {(text: string, chance: number) => unknown} */
    const add = (text, chance) => chances.set(text, (chances.get(text) ?? 0) + chance);
    const swearing = [...constants.listed.swearing];
    let finished = 0;
    softmax(found.map(({ score }) => score)).forEach((share, index) => {
      const { token, keys } = found[index];
      if (keys === typed) {
        finished += share;
      } else if (!language.traits.obscene[token] && !swearing.some((word) => keys.includes(word))) {
        const text = language.vocabulary.at(token);
        add(isAscii(text) ? source + keys.slice(typed.length) : text, share);
      }
    });
    finished = Math.max(finished, constants.number("finished share"));
    shares(readings).forEach((share, index) => add(readings[index].text, finished * share));
    for (const text of taught.beginningWith(source.toLowerCase())) add(text, Math.min(source.length / 8, 1) ** 2);
    return [...chances].sort((a, b) => b[1] - a[1]).map(([text]) => text);
  }

  /**
   * From the seen spellings that begin with the letters.
   * @param {string} typed
   */
  #common(typed) {
    const { spellings, start, token, usage } = this.#models.spelling.seen;
    const found = new Cheapest(this.#models.constants.number("completions"));
    for (let seen = spellings.firstFrom(typed), end = spellings.firstFrom(`${typed}\uffff`); seen < end; seen++) {
      for (let reading = start[seen]; reading < start[seen + 1]; reading++) {
        if (usage[reading] < UNSEEN) found.keep(token[reading], seen, usage[reading]);
      }
    }
    return found.kept;
  }

  /**
   * From below where the lexicon search has got to.
   * @param {string} typed
   * @param {Completion[]} common
   */
  #rare(typed, common) {
    const { constants, language, spelling } = this.#models;
    const { cost, children, link } = language.trie;
    const found = new Cheapest(constants.number("rare completions"));
    const tokens = new Set(common.map(({ token }) => token));
    for (const path of this.#search.explore(spelling.findKeys(typed), false)) {
      const spent = path.bound - cost[path.node] + constants.steps("rare completion cost");
      // Each turning off the way to the likeliest word leads to another.
      for (let { node } = path; children[node] && spent + cost[node] < found.limit; node = link[node]) {
        for (let child = link[node] + (node === path.node ? 0 : 1); child < link[node] + children[node]; child++) {
          let leaf = child;
          while (children[leaf]) leaf = link[leaf];
          const token = link[leaf];
          if (!tokens.has(token) && !found.kept.some((other) => other.token === token))
            found.keep(token, -1, spent + cost[leaf]);
          if (spent + cost[child] >= found.limit) break;
        }
      }
    }
    return found.kept;
  }
}

/** Holds the cheapest few completions, in order. */
class Cheapest {
  /** @type {Completion[]} */
  kept = [];
  /** Only a lower cost is kept. */
  limit = NEVER;
  #most;

  /** @param {number} most */
  constructor(most) {
    this.#most = most;
  }

  /**
   * @param {number} token
   * @param {number} seen
   * @param {number} cost
   */
  keep(token, seen, cost) {
    if (cost >= this.limit) return;
    this.kept.splice(this.kept.findLastIndex((other) => other.cost <= cost) + 1, 0, { token, seen, cost });
    if (this.kept.length > this.#most) this.kept.pop();
    if (this.kept.length === this.#most) this.limit = this.kept[this.#most - 1].cost;
  }
}

/**
 * The suggestions, with what the last word became among them, in whichever engine and English mode.
 * @param {string[]} offered
 * @param {Segment | undefined} last
 * @param {number} most
 * @param {Models} models
 */
export function withReading(offered, last, most, { constants }) {
  if (!last || last.kind === "other" || last.source.includes(" ") || offered.includes(last.text)) return offered;
  if (last.pinned || !offered.length) return [last.text, ...offered].slice(0, most);
  return last.source.length >= constants.number("reading letters")
    ? [...offered.slice(0, most - 1), last.text]
    : offered;
}
