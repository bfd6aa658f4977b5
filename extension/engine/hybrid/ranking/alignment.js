/** Finds the cheapest way in which a word's sounds could have been typed as given letters. */

/** @import { Keyed, SpellingModel } from "../models/spelling.js" */
import { MAX_WORD_LETTERS } from "../../text/latin.js";
import { NEVER } from "../constants.js";
import { CONTEXT } from "../models/sounds.js";
import { MAX_KEYS } from "../models/spelling.js";

const MAX_SOUNDS = 4 * MAX_WORD_LETTERS;
const SKIPPED = -1;
const costs = new Int32Array((MAX_SOUNDS + 1) * (MAX_WORD_LETTERS + 1));
const taken = new Int8Array(costs.length);

/** After `align`, [sound] → where its letters start, and how many it has. Letters that no sound has were passed over. */
export const starts = new Int32Array(MAX_SOUNDS);
export const lengths = new Int32Array(MAX_SOUNDS);

/**
 * The cost of typing the sounds so.
 * @param {SpellingModel} model
 * @param {number[]} sounds
 * @param {Keyed} keyed
 */
export function align({ rowOfState, cost }, sounds, { size, keys, skips }) {
  const width = size + 1;
  costs[0] = 0;
  for (let end = 1; end <= size; end++) costs[end] = costs[end - 1] + skips[end - 1];
  for (let sound = 0, cell = width; sound < sounds.length; sound++) {
    const row = rowOfState[(sound ? CONTEXT[sounds[sound - 1]] : 0) + sounds[sound]];
    for (let end = 0; end <= size; end++, cell++) {
      let least = end ? costs[cell - 1] + skips[end - 1] : NEVER;
      let way = SKIPPED;
      for (let length = 0; length <= MAX_KEYS && length <= end; length++) {
        const total = costs[cell - width - length] + cost[row + keys[(end - length) * (MAX_KEYS + 1) + length]];
        if (total < least) {
          least = total;
          way = length;
        }
      }
      costs[cell] = least;
      taken[cell] = way;
    }
  }
  for (let sound = sounds.length, end = size; sound;) {
    const way = taken[sound * width + end];
    end -= Math.abs(way);
    if (way === SKIPPED) continue;
    starts[--sound] = end;
    lengths[sound] = way;
  }
  return costs[sounds.length * width + size];
}
