/** An n-gram model of sounds, which says how much a string is like a Sinhala word, or like a name. */

/** @import { FlatArray } from "../../files.js" */
import { rowsOf } from "../../files.js";
import { NEVER } from "../constants.js";
import { offsets } from "./strings.js";

export const IMPOSSIBLE = 255;

/** A trie of n-grams in breadth-first order. Node 0 is the empty history and node 1 the start of a word. */
export class Syllables {
  /** The longer history that the last `follow` led to. */
  reached = 0;

  /** @param {FlatArray} table */
  constructor(table) {
    const [sound, cost, backoff, children] = rowsOf(table);
    this.sound = sound;
    this.cost = cost;
    this.backoff = backoff;
    this.firstChild = offsets(children, 1);
    /** The node for the same n-gram without its first sound. */
    this.shorter = new Int32Array(sound.length);
    for (let node = 1; node < sound.length; node++) {
      for (let child = this.firstChild[node]; child < this.firstChild[node + 1]; child++) {
        this.shorter[child] = this.#child(this.shorter[node], sound[child]);
      }
    }
  }

  /**
   * The cost of a sound after a history. Two sounds that never stood side by side are impossible.
   * @param {number} node
   * @param {number} sound
   * @param {number} limit The search gives up at this cost.
   */
  follow(node, sound, limit) {
    for (let cost = 0; node && cost < limit; node = this.shorter[node]) {
      this.reached = this.#child(node, sound);
      if (this.reached) return cost + this.cost[this.reached];
      cost += this.backoff[node];
    }
    if (!node) this.reached = this.#child(0, sound);
    return IMPOSSIBLE;
  }

  /**
   * @param {number[]} sounds
   * @param {number} count How many of them make the word.
   */
  wordCost(sounds, count) {
    let total = 0;
    for (let place = 0; place < count; place++) total += this.follow(place ? this.reached : 1, sounds[place], NEVER);
    return total;
  }

  /**
   * @param {number} node
   * @param {number} sound
   */
  #child(node, sound) {
    for (let low = this.firstChild[node], high = this.firstChild[node + 1]; low < high;) {
      const middle = (low + high) >> 1;
      if (this.sound[middle] === sound) return middle;
      if (this.sound[middle] < sound) low = middle + 1;
      else high = middle;
    }
    return 0;
  }
}
