/** The context network's weights. ranking/network.js runs it. */

/** @import { Files, Model } from "../../files.js" */
/** @import { LanguageModel } from "./language.js" */
import { rowsOf } from "../../files.js";
import { Matrix } from "./matrix.js";

const FORMAT_VERSION = 2;
const MIDDLE_LEVEL = 7.5;
const ENDING = 2;

export class ContextNetwork {
  #parts;
  #levels;
  #scales;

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
   * @param {Float64Array} vector To fill.
   */
  embed(first, second, vector) {
    const [levels, half] = [this.#levels, this.width >> 1];
    vector.fill(0);
    for (let part = 0; part < this.#parts.length; part++) {
      const row = this.#parts[part][part === ENDING && second >= 0 ? second : first];
      const scale = this.#scales[row];
      for (let column = 0; column < half; column++) {
        const packed = levels[row * half + column];
        vector[column] += scale * ((packed & 15) - MIDDLE_LEVEL);
        vector[half + column] += scale * ((packed >> 4) - MIDDLE_LEVEL);
      }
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
