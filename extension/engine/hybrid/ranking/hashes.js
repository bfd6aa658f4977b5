/** 32-bit hashes of words and of pairs of things, which index the ranker's table of learned weights. */

/** @import { Numbers } from "../../files.js" */
import { codeOf } from "../models/strings.js";

/**
 * @param {number} value
 * @param {number} more
 */
export function mix(value, more) {
  const mixed = (Math.imul(value ^ more, 0x2c1b3c6d) + 1) | 0;
  return mixed ^ (mixed >>> 15);
}

/** @param {string} word */
export function hashOf(word) {
  let hash = 0;
  for (let at = 0; at < word.length; at++) hash = mix(hash, codeOf(word.charCodeAt(at)));
  return hash;
}

/**
 * The learned weight of two things together, in steps. The table's size is a power of two.
 * @param {Numbers} table
 * @param {number} template
 * @param {number} one
 * @param {number} other
 */
export function pairWeight(table, template, one, other) {
  return table[mix(mix(mix(0, template), one), other) & (table.length - 1)];
}
