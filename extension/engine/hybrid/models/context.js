/** The context network's weights. ranking/network.js runs it. */

/** @import { Files, Model } from "../../files.js" */
/** @import { LanguageModel } from "./language.js" */
import { rowsOf } from "../../files.js";
import { Matrix } from "./matrix.js";

const FORMAT_VERSION = 2;
const LEVELS = Float64Array.from({ length: 16 }, (_, level) => level - 7.5);

export class ContextNetwork {
  #parts;
  #levels;
  #scales;
  #vector;

  /**
   * @param {Files} files
   * @param {LanguageModel} language
   */
  constructor(files, language) {
    const model = files.model("context", FORMAT_VERSION);
    language.checkNumbering(model);
    this.#parts = rowsOf(model.array("vectors_parts"));
    this.#levels = model.array("vectors_levels");
    this.#scales = model.array("vectors_scales");
    const width = (this.width = 2 * this.#levels.shape[1]);
    this.#vector = new Float64Array(width);
    const size = (this.size = model.array("rightward_bias").length / 4);
    this.rightward = layer(model, "rightward", [width, size]);
    this.leftward = layer(model, "leftward", [width, size]);
    this.blend = layer(model, "blend", [size, size, width]);
    this.wanted = layer(model, "wanted", [this.blend.bias.length]);
  }

  /**
   * A word is the sum of three rows: its own, its stem's and its ending's. Two joined have the ending of the second.
   * @param {number} first
   * @param {number} second
   * @returns {Float64Array} The next call overwrites it.
   */
  embed(first, second) {
    const [parts, levels, scales, vector] = [this.#parts, this.#levels, this.#scales, this.#vector];
    const [own, stem, ending] = [parts[0][first], parts[1][first], parts[2][second >= 0 ? second : first]];
    const [x, y, z] = [scales[own], scales[stem], scales[ending]];
    // Four bits a number. The low bits hold the first half of a row, and the high bits the rest.
    for (let column = 0, half = vector.length >> 1; column < half; column++) {
      const a = levels[own * half + column];
      const b = levels[stem * half + column];
      const c = levels[ending * half + column];
      vector[column] = x * LEVELS[a & 15] + y * LEVELS[b & 15] + z * LEVELS[c & 15];
      vector[half + column] = x * LEVELS[a >> 4] + y * LEVELS[b >> 4] + z * LEVELS[c >> 4];
    }
    return vector;
  }
}

/** @typedef {ReturnType<typeof layer>} Layer */

/**
 * A layer, with a matrix for each of the vectors that it reads side by side.
 * @param {Model} model
 * @param {string} name
 * @param {number[]} widths
 */
function layer(model, name, widths) {
  let low = 0;
  const parts = widths.map((width) => new Matrix(model.array(`${name}_steps`), (low += width) - width, width));
  return { parts, scales: model.array(`${name}_scales`), bias: model.array(`${name}_bias`) };
}
