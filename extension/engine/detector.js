/** Decides whether a comment is Singlish, by the steps of liyanna/detection.py. */

/** @import { Numbers, Read } from "./files.js" */
import { Files } from "./files.js";

const FORMAT_VERSION = 1;
const PATHS = ["card.json", "weights.npy", "calibration.npy"].map((file) => `models/detector/${file}`);
/** How many characters are read, from the end of the text, where someone typing is at work. */
const WINDOW = 2000;
const LONGEST_GRAM = 5;
/** Taken off the logit of a single word. */
const LONE_WORD_DOUBT = 2;
const ACCENT = /[\u0300-\u036f]/g;
const SPACE = /[\t-\r \xa0\u2000-\u200a\u2028\u2029\u202f\u3000]+/;
const ADDRESS =
  /:\/\/|www\.|[@#][a-z0-9_]|\.[a-z]{2,3}\/|\.(?:com|org|net|lk|io|edu|gov|pdf|docx?|xlsx?|txt|jpe?g|png|mp[34])(?![a-z])/;
const STRETCH = /([a-z])\1\1+/g;
const WORD = /[a-z]+/g;
const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/**
 * Reads the detector's own files, and none of the engine's.
 * @param {Read} read
 */
export async function openDetector(read) {
  const buffers = await Promise.all(PATHS.map((path) => read(path)));
  return new Detector(new Files(new Map(PATHS.map((path, index) => [path, buffers[index]]))));
}

/** A logistic regression over the hashed character n-grams of a comment's words. */
export class Detector {
  #weights;
  #calibration;

  /** @param {Files} files */
  constructor(files) {
    const model = files.model("detector", FORMAT_VERSION);
    this.#weights = model.array("weights");
    this.#calibration = model.array("calibration");
  }

  /** @param {string} text */
  detect(text) {
    const words = latinWords(text);
    if (words.length === 0) return { singlish: false, probability: 0 };
    const [scale, bias] = this.#calibration;
    const total = words.reduce((sum, word) => sum + scoreWord(word, this.#weights), 0);
    const logit = bias + (scale * total) / Math.sqrt(words.length) - (words.length === 1 ? LONE_WORD_DOUBT : 0);
    const probability = Math.floor(5000 * (1 + Math.tanh(logit / 2)) + 0.5) / 10000;
    return { singlish: probability >= 0.5, probability };
  }
}

/**
 * The words in Latin letters, folded to a-z, without links, file names, mentions and tags.
 * @param {string} text
 * @returns {string[]}
 */
function latinWords(text) {
  // The window counts code points, as Python does; each takes at most two UTF-16 units.
  const end = text.length > WINDOW ? [...text.slice(-2 * WINDOW)].slice(-WINDOW).join("") : text;
  const folded = end.normalize("NFD").replace(ACCENT, "").toLowerCase();
  const prose = folded.split(SPACE).filter((chunk) => !ADDRESS.test(chunk));
  return prose.join(" ").replace(STRETCH, "$1$1").match(WORD) ?? [];
}

/**
 * The summed weights of the word's character n-grams and of the whole word, with its ends marked.
 * @param {string} word
 * @param {Numbers} weights
 */
function scoreWord(word, weights) {
  const marked = ` ${word} `;
  let total = 0;
  for (let start = 0; start < marked.length - 1; start++) {
    const longest = start ? Math.min(LONGEST_GRAM, marked.length - start) : marked.length;
    let hash = FNV_OFFSET;
    for (let length = 1; length <= longest; length++) {
      hash = Math.imul(hash ^ marked.charCodeAt(start + length - 1), FNV_PRIME) >>> 0;
      if (length <= LONGEST_GRAM || length === marked.length) total += weights[hash % weights.length];
    }
  }
  return total;
}
