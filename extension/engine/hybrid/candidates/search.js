/** A beam search down the lexicon's trie of sounds, which moves through the typed word a letter at a time. */

/** @import { Models } from "../models/index.js" */
/** @import { Keyed } from "../models/spelling.js" */
import { MAX_WORD_LETTERS } from "../../text/latin.js";
import { NEVER } from "../constants.js";
import { CONTEXT } from "../models/sounds.js";
import { MAX_KEYS } from "../models/spelling.js";

const SLOTS = 1 << 12;

export class Search {
  #models;
  #room;
  // By path: its node; the word finished before this one began, or -1; its cost with the likeliest word below the node.
  #nodes;
  #stems;
  #bounds;
  #slots = new Int32Array(SLOTS);
  // By letter.
  #counts = new Int32Array(MAX_WORD_LETTERS + 1);
  #best = new Int32Array(MAX_WORD_LETTERS + 1);

  /** @param {Models} models */
  constructor(models) {
    this.#models = models;
    this.#room = (8 * models.constants.number("search width")) | 0;
    this.#nodes = new Int32Array((MAX_WORD_LETTERS + 1) * this.#room);
    this.#stems = this.#nodes.slice();
    this.#bounds = this.#nodes.slice();
  }

  /**
   * The paths that have read every letter. Unless the word is `whole`, none is joined or drops its last sounds.
   * @param {Keyed} keyed
   * @param {boolean} whole
   */
  explore({ size, keys, skips }, whole) {
    const { constants, language, spelling } = this.#models;
    const { sound: sounds, cost: costs, children, link: links } = language.trie;
    const { rowOfState, cost: spellingCosts } = spelling;
    const [beam, joinCost] = [constants.steps("search beam"), constants.steps("join cost")];
    const [width, stemLetters] = [constants.number("search width"), constants.number("stem letters")];
    const [nodes, stems, bounds, counts, best] = [this.#nodes, this.#stems, this.#bounds, this.#counts, this.#best];
    this.#slots.fill(-1);
    counts.fill(0);
    best.fill(NEVER);
    this.#offer(0, 0, -1, costs[0]);
    for (let position = 0; position < size + (whole ? 1 : 0); position++) {
      const low = position * this.#room;
      const longest = Math.min(MAX_KEYS, size - position);
      let limit = best[position] + beam;
      // Only finished words matter at the end, and unfinished ones must not crowd them out.
      if (position < size && counts[position] > width) {
        const tally = new Int32Array(beam + 1);
        for (let index = low; index < low + counts[position]; index++)
          tally[Math.min(bounds[index] - best[position], beam)]++;
        limit = best[position];
        for (let kept = tally[0]; kept < width;) kept += tally[++limit - best[position]];
      }
      for (let index = low; index < low + counts[position]; index++) {
        const node = nodes[index],
          stem = stems[index],
          bound = bounds[index];
        if (bound > limit) continue;
        if (position < size && bound + skips[position] < best[position + 1] + beam) {
          this.#offer(position + 1, node, stem, bound + skips[position]);
        }
        const link = links[node];
        if (children[node] === 0) {
          const joined = bound + joinCost + costs[0];
          if (whole && stem < 0 && position >= stemLetters && position < size && joined < limit) {
            this.#offer(position, 0, link, joined);
          }
          continue;
        }
        const spent = bound - costs[node],
          context = CONTEXT[sounds[node]];
        for (let child = link, end = link + children[node]; child < end; child++) {
          const ahead = spent + costs[child];
          if (4 * (ahead - limit) > beam) break;
          const row = rowOfState[context + sounds[child]];
          for (let length = 0; length <= longest; length++) {
            const total = ahead + spellingCosts[row + keys[position * (MAX_KEYS + 1) + length]];
            if (total < (length ? Math.min(best[position + length], limit) + beam : limit)) {
              this.#offer(position + length, child, stem, total);
            }
          }
        }
      }
    }
    const paths = [];
    for (let index = size * this.#room; index < size * this.#room + counts[size]; index++) {
      if (!whole || !children[nodes[index]])
        paths.push({ node: nodes[index], stem: stems[index], bound: bounds[index] });
    }
    return paths;
  }

  /**
   * Add a path at a letter, unless a cheaper one has reached the same node there.
   * @param {number} position
   * @param {number} node
   * @param {number} stem
   * @param {number} bound
   */
  #offer(position, node, stem, bound) {
    const slot = (node * 2 + (stem >= 0 ? 1 : 0) + position * 1237) & (SLOTS - 1);
    const low = position * this.#room,
      count = this.#counts[position];
    let index = this.#slots[slot];
    if (index >= low && index < low + count && this.#nodes[index] === node && this.#stems[index] >= 0 === stem >= 0) {
      if (bound >= this.#bounds[index]) return;
    } else {
      if (count === this.#room) return;
      index = this.#slots[slot] = low + count;
      this.#counts[position] = count + 1;
    }
    this.#nodes[index] = node;
    this.#stems[index] = stem;
    this.#bounds[index] = bound;
    if (bound < this.#best[position]) this.#best[position] = bound;
  }
}
