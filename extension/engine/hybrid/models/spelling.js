/** What is known of how people type: Sinhala sounds, English words, and the spellings that have been seen. */

/** @import { Files, Numbers } from "../../files.js" */
/** @import { Constants } from "../constants.js" */
/** @import { LanguageModel } from "./language.js" */
import { Strings, offsets } from "./strings.js";

const FORMAT_VERSION = 2;
export const MAX_KEYS = 3;
/** Letters are numbered from 1. Zero is no letter. */
const ALPHABET = 27;
const BEFORE_A = 96;
const LETTER_GRAMS = ALPHABET ** 4;
/** In place of a token: the spelling is English. */
export const AS_TYPED = -1;
export const UNSEEN = 255;

/**
 * @typedef {object} Keyed A typed word as the spelling model reads it.
 * @property {number} size Its letters.
 * @property {number[]} keys [position * (MAX_KEYS + 1) + length] → the keys that start there.
 * @property {number[]} skips [position] → the cost of passing over that letter.
 */

export class SpellingModel {
  #keysOfCode;
  #repeatCost;
  #stretchCost;

  /**
   * liyanna/conversion/hybrid/models/spelling.py describes the arrays.
   * @param {Files} files
   * @param {Constants} constants
   * @param {LanguageModel} language
   */
  constructor(files, constants, language) {
    const model = files.model("spelling", FORMAT_VERSION);
    language.checkNumbering(model);
    this.#keysOfCode = model.array("keys_of_code");
    this.cost = model.array("cost");
    this.keyCount = this.cost.shape[1];
    /** [sound in context] → where its row of `cost` begins. */
    this.rowOfState = new Int32Array(model.array("row_of_state")).map((row) => row * this.keyCount);
    this.habits = model.array("habits");
    const [englishCost, seenCost] = [model.array("english_cost"), model.array("seen_cost")];
    this.english = {
      words: new Strings(model.array("english_words"), englishCost.length),
      cost: englishCost,
      token: model.array("english_token"),
      letters: model.array("english_letters"),
    };
    this.singlishLetters = model.array("singlish_letters");
    this.seen = {
      spellings: new Strings(model.array("seen"), seenCost.length),
      cost: seenCost,
      start: offsets(model.array("seen_readings")),
      token: model.array("reading_token"),
      usage: model.array("reading_usage"),
      sightings: model.array("reading_sightings"),
      endorsed: model.array("reading_endorsed"),
    };
    this.matchStart = offsets(model.array("seen_matches"));
    this.matches = model.array("matches");
    this.strayCost = constants.steps("stray cost");
    this.#repeatCost = constants.steps("repeat cost");
    this.#stretchCost = constants.steps("stretch cost");
  }

  /**
   * The cost of a plain spelling in real comments, and its commonest token there.
   * @param {string} typed
   */
  usualReading(typed) {
    const { spellings, cost, token, start } = this.seen;
    const index = spellings.find(typed);
    return index < 0 ? { cost: UNSEEN, token: AS_TYPED } : { cost: cost[index], token: token[start[index]] };
  }

  /**
   * @param {string} letters
   * @returns {Keyed}
   */
  findKeys(letters) {
    const size = letters.length;
    const keys = [];
    const skips = [];
    for (let position = 0; position <= size; position++) {
      keys.push(0);
      for (let end = position, code = 0; end < position + MAX_KEYS; end++) {
        if (end < size) code = code * ALPHABET + letters.charCodeAt(end) - BEFORE_A;
        keys.push(this.#keysOfCode[code]);
      }
    }
    for (let position = 0; position < size; position++) {
      const letter = letters[position];
      const stretched = letters.charAt(position - 2) === letter || letters.charAt(position + 1) === letter;
      const repeated = letters.charAt(position - 1) === letter;
      skips.push(!repeated ? this.strayCost : stretched ? this.#stretchCost : this.#repeatCost);
    }
    return { size, keys, skips };
  }
}

/**
 * Under a letter n-gram model, whose costs are indexed by base-27 numbers.
 * @param {Numbers} table
 * @param {string} letters
 */
export function lettersCost(table, letters) {
  let total = 0;
  for (let position = 0, code = 0; position <= letters.length; position++) {
    code = (code * ALPHABET + (position < letters.length ? letters.charCodeAt(position) - BEFORE_A : 0)) % LETTER_GRAMS;
    total += table[code];
  }
  return total;
}
