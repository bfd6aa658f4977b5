/**
 * Words that the lexicon lacks, names above all: the spelling model, searched under a model of Sinhala syllables.
 * Every typed consonant becomes a sound, and only a vowel after a consonant may go untyped.
 */

/** @import { Models } from "../models/index.js" */
/** @import { Keyed } from "../models/spelling.js" */
/** @import { Syllables } from "../models/syllables.js" */
/** @import { Query } from "./query.js" */
import { isWellFormed, joinConjuncts } from "../../text/sinhala.js";
import { NEVER } from "../constants.js";
import { CONTEXT, FINAL, FIRST_VOWEL, INHERENT_SOUND, PLACED_SOUNDS, PLACES, written } from "../models/sounds.js";
import { MAX_KEYS, lettersCost } from "../models/spelling.js";
import { PLAIN } from "../passages.js";
import { Candidate } from "./query.js";

/** A path is four numbers in a row. */
const COST = 0,
  NODE = 1,
  SOUND = 2,
  BACK = 3,
  PATH = 4;

export class NewWordSource {
  #models;
  #beam;
  /** The numbers that `new word width` paths take. */
  #width;
  #paths;
  #nextCost = new Int32Array(PLACED_SOUNDS);
  #nextNode = new Int32Array(PLACED_SOUNDS);
  /** @type {number[][][]} [keys] → the sounds that they may spell inside a word, and at its end. */
  #sounds = [];

  /** @param {Models} models */
  constructor(models) {
    const { constants } = (this.#models = models);
    this.#beam = constants.steps("new word beam");
    this.#width = (PATH * constants.number("new word width")) | 0;
    this.#paths = new Int32Array((constants.number("longest new word") + 2) * 2 * this.#width);
  }

  /**
   * Only for the words that the sources before it explain badly.
   * @param {Query} query
   */
  propose({ letters, keyed, best, capitals }) {
    const { constants, language, spelling } = this.#models;
    if (best === 0 || keyed.size < constants.number("new word letters")) return [];
    if (keyed.size > constants.number("longest new word")) return [];
    const margin = constants.steps("new word margin");
    const lead = lettersCost(spelling.singlishLetters, letters) - best;
    if (lead >= (capitals === PLAIN ? margin : constants.steps("new name margin"))) return [];
    /** @type {Map<string, string>} Sounds → their letters. */
    const readings = new Map();
    const mayBeName = capitals !== PLAIN || lead < -margin;
    for (const syllables of mayBeName ? [language.wordSyllables, language.nameSyllables] : [language.wordSyllables]) {
      const [finished, paths] = [this.#spell(syllables, keyed), this.#paths];
      const most = readings.size + constants.number("new word matches");
      const limit = Math.min(paths[finished + COST] + constants.steps("new word spread"), NEVER);
      for (let last = finished; last < finished + this.#width; last += PATH) {
        if (paths[last + COST] >= limit || readings.size === most) break;
        const sounds = [];
        for (let slot = last; slot >= 0; slot = paths[slot + BACK]) {
          if (paths[slot + SOUND]) sounds.unshift(paths[slot + SOUND]);
        }
        readings.set(sounds.join(), sounds.map(written).join(""));
      }
    }
    return [...readings.values()].map(joinConjuncts).flatMap((text) => {
      const token = language.vocabulary.find(text);
      if (token >= 0) return new Candidate(token);
      return isWellFormed(text) ? Object.assign(new Candidate(language.unknown), { text }) : [];
    });
  }

  /**
   * Each position has two rows of paths, cheapest first: those that reached it by a letter, and those that went on
   * by an untyped vowel. Returns where the finished words begin.
   * @param {Syllables} syllables
   * @param {Keyed} keyed
   */
  #spell(syllables, { size, keys, skips }) {
    const { strayCost } = this.#models.spelling;
    const [paths, beam, width, room] = [this.#paths, this.#beam, this.#width, 2 * this.#width];
    const finished = (size + 1) * room;
    /** [position] → the cost of passing over the rest, which only repeated letters allow. */
    const rests = new Int32Array(size + 1);
    for (let at = size - 1; at >= 0; at--) rests[at] = rests[at + 1] + (skips[at] < strayCost ? skips[at] : NEVER);
    paths.fill(NEVER, 0, finished + room);
    this.#offer(0, 0, 1, 0, -1);
    for (let position = 0; position <= size; position++) {
      const low = position * room;
      for (let slot = low; slot < low + room; slot += PATH) {
        const cost = paths[slot + COST],
          node = paths[slot + NODE];
        if (cost >= Math.min(paths[low] + beam, NEVER)) continue;
        if (position < size && skips[position] < strayCost)
          this.#offer(low + room, cost + skips[position], node, 0, slot);
        const shortest = slot >= low + width ? 1 : 0;
        if (position + shortest > size) continue;
        this.#foresee(syllables, node, cost);
        for (let length = shortest; length <= Math.min(MAX_KEYS, size - position); length++) {
          const typed = keys[position * (MAX_KEYS + 1) + length];
          const [inner, final] = (this.#sounds[typed] ??= this.#soundsOf(typed));
          const [context, end] = [CONTEXT[syllables.sound[node]], position + length];
          this.#extend(slot, context, typed, inner, end * room + (length ? 0 : width), 0);
          if (rests[end] < NEVER) this.#extend(slot, context, typed, final, finished, rests[end]);
        }
      }
    }
    return finished;
  }

  /**
   * Note every sound that may come next, by its longest n-gram. It is quicker than asking for each in turn.
   * @param {Syllables} syllables
   * @param {number} node
   * @param {number} spent
   */
  #foresee({ sound, cost, backoff, firstChild, shorter }, node, spent) {
    const [nextCost, nextNode] = [this.#nextCost.fill(NEVER), this.#nextNode];
    for (; node; spent += backoff[node], node = shorter[node]) {
      for (let child = firstChild[node], end = firstChild[node + 1]; child < end; child++) {
        if (nextCost[sound[child]] < NEVER) continue;
        nextCost[sound[child]] = spent + cost[child];
        nextNode[sound[child]] = child;
      }
    }
  }

  /**
   * Offer the row at `target` the foreseen path at `slot`, with each of the sounds added.
   * @param {number} slot
   * @param {number} context
   * @param {number} keys What they are typed as.
   * @param {number[]} sounds
   * @param {number} target
   * @param {number} extra A cost.
   */
  #extend(slot, context, keys, sounds, target, extra) {
    const { rowOfState, cost } = this.#models.spelling;
    const limit = this.#limit(target);
    for (let index = 0; index < sounds.length; index++) {
      const sound = sounds[index];
      const spent = this.#nextCost[sound] + extra;
      if (spent >= limit) continue;
      this.#offer(target, spent + cost[rowOfState[context + sound] + keys], this.#nextNode[sound], sound, slot);
    }
  }

  /**
   * Only a cheaper path enters the row.
   * @param {number} low
   */
  #limit(low) {
    return Math.min(this.#paths[low + this.#width - PATH + COST], this.#paths[low + COST] + this.#beam);
  }

  /**
   * @param {number} low
   * @param {number} cost
   * @param {number} node
   * @param {number} sound
   * @param {number} back
   */
  #offer(low, cost, node, sound, back) {
    const paths = this.#paths;
    let at = low + this.#width - PATH;
    if (cost >= this.#limit(low)) return;
    for (; at > low && paths[at - PATH + COST] > cost; at -= PATH) {
      for (let column = 0; column < PATH; column++) paths[at + column] = paths[at - PATH + column];
    }
    paths[at + COST] = cost;
    paths[at + NODE] = node;
    paths[at + SOUND] = sound;
    paths[at + BACK] = back;
  }

  /** @param {number} keys */
  #soundsOf(keys) {
    const { constants, spelling } = this.#models;
    const [low, high] = keys ? [0, PLACED_SOUNDS] : [INHERENT_SOUND * PLACES, FIRST_VOWEL * PLACES];
    const sounds = Array.from({ length: high - low }, (_, at) => low + at);
    const dearest = constants.steps("new word keys");
    const likely = sounds.filter((sound) => spelling.cost[sound * spelling.keyCount + keys] < dearest);
    return [false, true].map((final) => likely.filter((sound) => (sound % PLACES === FINAL) === final));
  }
}
