/** What sources are asked, and how they answer. */

/** @import { Keyed } from "../models/spelling.js" */

/**
 * @typedef {object} Query A typed word.
 * @property {string} letters Its plain form.
 * @property {Keyed} keyed
 * @property {number} seen Its place among the seen spellings, or -1.
 * @property {number} capitals
 * @property {number} lean
 * @property {number} best The least cost at which a source has yet explained it.
 */

/** @typedef {{propose(query: Query): Candidate[]}} Source Candidates with the same reading are merged. */

/** A reading of a word. Sources fill the first fields, and ranking/ the rest. */
export class Candidate {
  /** How many letters stay as typed, which is 0 unless it is English, */
  stem = 0;
  /** and their place in the English list. */
  entry = -1;
  /** A word that no token spells. */
  text = "";
  sightings = 0;
  endorsed = 0;

  /** @type {number[]} */
  features = [];
  /** @type {number[]} How much likelier each style makes this spelling, */
  styles = [];
  /** @type {number[]} and each register this word. */
  registers = [];
  readingHash = 0;
  endingHash = 0;
  stemHash = 0;
  /** Its score and its probability out of context. */
  score = 0.5;
  share = 0.5;

  /**
   * @param {number} first Its token,
   * @param {number} [second] and another that is joined to it.
   */
  constructor(first, second = -1) {
    this.first = first;
    this.second = second;
  }

  get last() {
    return this.second >= 0 ? this.second : this.first;
  }
}
