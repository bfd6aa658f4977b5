/** An n-gram model of sounds, which says how much a string is like a Sinhala word, or like a name. */

/** @import { FlatArray } from "../../files.js" */
import { rowsOf } from "../../files.js";
import { offsets } from "./strings.js";

const IMPOSSIBLE = 255;

/** A trie of n-grams in breadth-first order. Node 0 is the empty history and node 1 the start of a word. */
export class Syllables {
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
   * Two sounds that never stood side by side are impossible, which keeps what a search writes well formed.
   * @param {number[]} sounds
   */
  wordCost(sounds) {
    let total = 0;
    let node = 1;
    for (const sound of sounds) {
      let cost = 0;
      let found = 0;
      for (; node && !found; node = this.shorter[node]) {
        found = this.#child(node, sound);
        cost += found ? this.cost[found] : this.backoff[node];
      }
      total += found ? cost : IMPOSSIBLE;
      node = found || this.#child(0, sound);
    }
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
