/** Sorted lists of words at one byte a letter: ASCII, then U+0D80 onwards, and 255 for the joiner. */

/** @import { Numbers } from "../../files.js" */

const END = 10;
const UNITS = Uint16Array.from({ length: 256 }, (_, code) => (code < 128 ? code : code < 255 ? code + 0xd00 : 0x200d));

/** @param {number} unit A UTF-16 unit that such a list can hold. */
export function codeOf(unit) {
  return unit === 0x200d ? 255 : unit & 255;
}

/**
 * Where each of a row of stretches begins, and where the last ends.
 * @param {Numbers} sizes
 */
export function offsets(sizes, first = 0) {
  const starts = new Int32Array(sizes.length + 1);
  starts[0] = first;
  for (let index = 0; index < sizes.length; index++) starts[index + 1] = starts[index] + sizes[index];
  return starts;
}

export class Strings {
  #codes;
  #starts;

  /**
   * @param {Numbers} codes Each word ends in a line feed.
   * @param {number} size How many there are.
   */
  constructor(codes, size) {
    const starts = new Int32Array(size + 1);
    for (let at = 0, word = 0; at < codes.length; at++) if (codes[at] === END) starts[++word] = at + 1;
    this.#codes = codes;
    this.#starts = starts;
  }

  /** @param {number} index */
  at(index) {
    const units = [];
    for (let at = this.#starts[index]; at < this.#starts[index + 1] - 1; at++) units.push(UNITS[this.#codes[at]]);
    return String.fromCharCode(...units);
  }

  /**
   * The word's place, or -1.
   * @param {string} word
   */
  find(word) {
    const index = this.firstFrom(word);
    return index < this.#starts.length - 1 && this.#compare(index, word) === 0 ? index : -1;
  }

  /**
   * The place of the first word that does not sort before this one.
   * @param {string} word
   */
  firstFrom(word) {
    let low = 0;
    for (let high = this.#starts.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (this.#compare(middle, word) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /**
   * @param {number} index
   * @param {string} word
   */
  #compare(index, word) {
    const start = this.#starts[index];
    const length = this.#starts[index + 1] - 1 - start;
    for (let place = 0; place < length && place < word.length; place++) {
      const difference = UNITS[this.#codes[start + place]] - word.charCodeAt(place);
      if (difference) return difference;
    }
    return length - word.length;
  }
}
