/** 32-bit hashes of words and of pairs of things, which index the ranker's table of learned weights. */

/** @import { Numbers } from "../../files.js" */
import { codeOf } from "../models/strings.js";

const CHECK_SHIFT = 24;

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

/** @type {(template: number, one: number, other: number) => number} */
export const pair = (template, one, other) => mix(mix(mix(0, template), one), other);

/**
 * The learned weight of a pair, in steps. One that the table does not hold has none.
 * @param {Numbers} table
 * @param {number} key
 */
export function weightOf(table, key) {
  const entry = table[key & (table.length - 1)];
  return (entry & 255) === key >>> CHECK_SHIFT ? entry >> 8 : 0;
}

/** @type {(table: Numbers, template: number, one: number, other: number) => number} */
export const pairWeight = (table, template, one, other) => weightOf(table, pair(template, one, other));
