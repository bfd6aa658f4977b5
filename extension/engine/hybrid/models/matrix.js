/**
 * Multiplies integer vectors by a matrix of 8-bit steps, exactly, which is where most of the engine's time goes.
 *
 * JavaScript has no vector instructions, but a double holds 53 bits. So two rows share each double, LANE apart, and
 * one multiplication serves both.
 */

/** @import { FlatArray } from "../../files.js" */

const LANE = 2 ** 26;
/** Rows are taken this many at a time, in eight sums that stay in registers. */
const BLOCK = 16;

export class Matrix {
  #pairs;
  #columns;
  /** The square of the longest vector whose products cannot spill from one lane into the other. */
  #safeSquare;

  /**
   * @param {FlatArray} steps
   * @param {number} low The first of its columns to take,
   * @param {number} columns and how many.
   */
  constructor(steps, low, columns) {
    const [rows, width] = steps.shape;
    /** The length of a result, which is padded to whole blocks. */
    this.rows = Math.ceil(rows / BLOCK) * BLOCK;
    const pairs = new Float64Array((this.rows / 2) * columns);
    let largestSquare = 1;
    for (let row = 0; row < rows; row++) {
      const first = ((row - (row % BLOCK)) * columns + (row % BLOCK)) >> 1;
      const lane = row % 2 ? LANE : 1;
      let square = 0;
      for (let column = 0; column < columns; column++) {
        const step = steps[row * width + low + column];
        pairs[first + (column * BLOCK) / 2] += step * lane;
        square += step * step;
      }
      largestSquare = Math.max(largestSquare, square);
    }
    this.#pairs = pairs;
    this.#columns = columns;
    this.#safeSquare = (LANE / 2) ** 2 / largestSquare;
  }

  /**
   * Add the product to `totals`.
   * @param {Float64Array} vector Whole numbers.
   * @param {Int32Array} totals
   */
  addProduct(vector, totals) {
    const [pairs, columns] = [this.#pairs, this.#columns];
    let square = 0;
    for (let column = 0; column < columns; column++) square += vector[column] * vector[column];
    if (square >= this.#safeSquare) {
      const half = vector.map((value) => value >> 1);
      this.addProduct(half, totals);
      this.addProduct(
        vector.map((value, column) => value - half[column]),
        totals,
      );
      return;
    }
    for (let row = 0, at = 0; row < this.rows; row += BLOCK) {
      let a = 0,
        b = 0,
        c = 0,
        d = 0,
        e = 0,
        f = 0,
        g = 0,
        h = 0;
      for (let column = 0; column < columns; column++, at = (at + 8) | 0) {
        const value = vector[column];
        a += value * pairs[at];
        b += value * pairs[(at + 1) | 0];
        c += value * pairs[(at + 2) | 0];
        d += value * pairs[(at + 3) | 0];
        e += value * pairs[(at + 4) | 0];
        f += value * pairs[(at + 5) | 0];
        g += value * pairs[(at + 6) | 0];
        h += value * pairs[(at + 7) | 0];
      }
      ((SUMS[0] = a),
        (SUMS[1] = b),
        (SUMS[2] = c),
        (SUMS[3] = d),
        (SUMS[4] = e),
        (SUMS[5] = f),
        (SUMS[6] = g),
        (SUMS[7] = h));
      for (let pair = 0; pair < SUMS.length; pair++) {
        const high = Math.floor(SUMS[pair] / LANE + 0.5);
        totals[row + 2 * pair] += SUMS[pair] - high * LANE;
        totals[row + 2 * pair + 1] += high;
      }
    }
  }
}

const SUMS = new Float64Array(BLOCK / 2);
