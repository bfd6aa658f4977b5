/**
 * Scores each candidate by the words on both sides of it, with a small bidirectional LSTM.
 * Products are summed as integers, which gives the same sum in any order and in any runtime.
 */

/** @import { Candidate } from "../candidates/query.js" */
/** @import { ContextNetwork, Layer } from "../models/context.js" */
/** @import { Passage } from "../passages.js" */
/** @import { Position } from "./decoder.js" */
import { F } from "./features.js";

/** Activations are rounded to 1 / UNIT, and fit 16 bits. */
const UNIT = 1024;
const LARGEST = 31;

/** @param {number} value */
function rounded(value) {
  return Math.floor((value < -LARGEST ? -LARGEST : value > LARGEST ? LARGEST : value) * UNIT + 0.5);
}

/**
 * Lambert's continued fraction, as in Python.
 * @param {number} value
 */
function tanh(value) {
  const x = value < -4.97 ? -4.97 : value > 4.97 ? 4.97 : value;
  const square = x * x;
  const above = 135135 + square * (17325 + square * (378 + square));
  return (x * above) / (135135 + square * (62370 + square * (3150 + square * 28)));
}

/** @param {number} value */
function sigmoid(value) {
  return 0.5 + 0.5 * tanh(0.5 * value);
}

/**
 * @param {Layer} layer
 * @param {Int32Array} totals
 * @param {number} row
 */
function output({ scales, bias }, totals, row) {
  return (totals[row] / UNIT) * scales[row] + bias[row];
}

/** What a word gives each layer whatever its neighbours are. Each is worked out when it is first needed, and kept. */
export class Input {
  /** @type {Map<Layer, Int32Array>} */
  #products = new Map();
  #vector;

  /**
   * The neighbours are not chosen yet, so each stands as the average of its candidates.
   * @param {ContextNetwork} network
   * @param {Pick<Candidate, "first" | "second" | "share">[]} candidates
   */
  constructor(network, candidates) {
    const average = (this.#vector = new Float64Array(network.width));
    for (const { first, second, share } of candidates) {
      const vector = network.embed(first, second);
      for (let column = 0; column < average.length; column++) average[column] += share * vector[column];
    }
    for (let column = 0; column < average.length; column++) average[column] = rounded(average[column]);
  }

  /**
   * @param {Layer} layer
   * @param {number} part Which of the layer's matrices reads the word.
   */
  product(layer, part) {
    let totals = this.#products.get(layer);
    if (!totals) {
      this.#products.set(layer, (totals = new Int32Array(layer.parts[part].rows)));
      layer.parts[part].addProduct(this.#vector, totals);
    }
    return totals;
  }
}

export class Network {
  #model;
  #stop;
  /** It follows a word that is still being typed. */
  #nothing;
  #totals;
  #rectified;
  #want;
  /** @type {Map<Layer, {input: Input, state: Float64Array, cell: Float64Array}[]>} What each LSTM last read. */
  #steps = new Map();

  /**
   * @param {ContextNetwork} model
   * @param {number} stop Its token.
   */
  constructor(model, stop) {
    this.#model = model;
    this.#stop = new Input(model, [{ first: stop, second: -1, share: 1 }]);
    this.#nothing = new Input(model, []);
    this.#totals = new Int32Array(
      Math.max(...[model.leftward, model.blend, model.wanted].map(({ parts }) => parts[0].rows)),
    );
    this.#rectified = new Float64Array(model.blend.bias.length);
    this.#want = new Float64Array(model.width);
  }

  /**
   * Give each wanted edge that has rivals the log of how much likelier the rest of its passage makes it.
   * With `completing`, returns the vector that the last position calls for, whatever has been typed there.
   * @param {Position[]} positions
   * @param {Passage} passage
   * @param {boolean} completing
   */
  score(positions, { context, isOpen }, completing) {
    const last = positions.length - 1;
    const places = [...positions.keys()].filter((place) => place >= context && positions[place].edges.length > 1);
    const inputs = positions.map(({ input }) => input);
    // Each LSTM reads only as far as the last word that needs it.
    const leftOf = inputs.slice(0, completing ? last : (places.at(-1) ?? 0));
    const rightOf = inputs.slice((places[0] ?? last) + 1).reverse();
    const before = this.#read(this.#model.rightward, [this.#stop, ...leftOf]);
    const after = this.#read(this.#model.leftward, [isOpen ? this.#nothing : this.#stop, ...rightOf]);
    for (const place of places) {
      const want = this.#wanted(before[place], after[last - place], inputs[place]);
      for (const { candidate, features } of positions[place].edges) {
        features[F.network] = this.fit(candidate.first, candidate.second, want);
      }
    }
    return completing ? this.#wanted(before[last], after[0], this.#nothing).slice() : undefined;
  }

  /**
   * How well a word answers what a position calls for.
   * @param {number} first
   * @param {number} second
   * @param {Float64Array} want
   */
  fit(first, second, want) {
    const vector = this.#model.embed(first, second);
    let total = 0;
    for (let column = 0; column < want.length; column++) total += vector[column] * want[column];
    return total;
  }

  /**
   * The LSTM's state after each word. It goes on from where these words differ from the last, as at each key.
   * @param {Layer} lstm
   * @param {Input[]} inputs
   */
  #read(lstm, inputs) {
    const [{ size }, totals] = [this.#model, this.#totals];
    const steps = this.#steps.get(lstm) ?? [];
    let same = 0;
    while (same < steps.length && steps[same].input === inputs[same]) same++;
    this.#steps.set(lstm, steps);
    steps.length = same;
    const memory = new Float64Array(2 * (inputs.length - same) * size);
    for (let at = 0; steps.length < inputs.length; at += 2 * size) {
      const [input, last] = [inputs[steps.length], steps.at(-1)];
      const [state, cell] = [memory.subarray(at, at + size), memory.subarray(at + size, at + 2 * size)];
      totals.set(input.product(lstm, 0));
      if (last) {
        lstm.parts[1].addProduct(last.state, totals);
        cell.set(last.cell);
      }
      for (let unit = 0; unit < size; unit++) {
        const take = sigmoid(output(lstm, totals, unit));
        const keep = sigmoid(output(lstm, totals, size + unit));
        cell[unit] = keep * cell[unit] + take * tanh(output(lstm, totals, 2 * size + unit));
        state[unit] = rounded(sigmoid(output(lstm, totals, 3 * size + unit)) * tanh(cell[unit]));
      }
      steps.push({ input, state, cell });
    }
    return steps.map(({ state }) => state);
  }

  /**
   * The vector that a position calls for. The next call overwrites it.
   * @param {Float64Array} before
   * @param {Float64Array} after
   * @param {Input} own
   */
  #wanted(before, after, own) {
    const [{ blend, wanted }, totals, rectified, want] = [this.#model, this.#totals, this.#rectified, this.#want];
    totals.set(own.product(blend, 2));
    blend.parts[0].addProduct(before, totals);
    blend.parts[1].addProduct(after, totals);
    for (let unit = 0; unit < rectified.length; unit++)
      rectified[unit] = rounded(Math.max(output(blend, totals, unit), 0));
    wanted.parts[0].addProduct(rectified, totals.fill(0));
    for (let unit = 0; unit < want.length; unit++) want[unit] = output(wanted, totals, unit);
    return want;
  }
}
