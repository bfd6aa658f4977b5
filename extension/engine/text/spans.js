/** Splits text into words, and all that must come back unchanged. The rules are in data/spans.tsv. */

import { Endings } from "./endings.js";
import { MAX_WORD_LETTERS, isAscii, plain } from "./latin.js";
import { Patterns } from "./patterns.js";

/** What a span is to the converter. liyanna/text/spans.py describes each. */
export const Role = Object.freeze({
  WORD: 1,
  ENDING: 2,
  ENGLISH: 3,
  SINHALA: 4,
  NUMBER: 5,
  CODE: 6,
  LITERAL: 7,
  STOP: 8,
  GAP: 9,
});

/** @typedef {{text: string, role: number}} Span */
/** @typedef {{pattern: RegExp, anyCase: boolean, role: number | undefined, check?: string, before?: RegExp}} Rule */

const BEYOND_ASCII = 0x80;
/** @type {Span} */
const SPACE = { text: " ", role: Role.GAP };

export class Splitter {
  /** @type {Rule[][]} The rules for a span, by its first character. */
  #rules = Array.from({ length: BEYOND_ASCII + 1 }, () => []);
  #domains;
  #endings;

  /**
   * @param {import("../files.js").Files} files
   * @param {Endings} [endings]
   */
  constructor(files, endings = new Endings(files)) {
    const patterns = new Patterns(files);
    for (const [role, firsts, letterCase, pattern, check, before] of files.table("spans")) {
      const rule = {
        pattern: patterns.compile(pattern, "y"),
        anyCase: letterCase === "any",
        role: Role[/** @type {keyof Role} */ (role.toUpperCase())],
        check,
        before: before ? patterns.compile(`(?<=${before})`, "y") : undefined,
      };
      const first = patterns.compile(`[${firsts}]`);
      this.#rules.forEach((rules, code) => first.test(String.fromCharCode(code)) && rules.push(rule));
    }
    this.#domains = Object.fromEntries(
      files.table("domains").map(([kind, names]) => [kind, new Set(names.split(" "))]),
    );
    this.#endings = endings;
  }

  /**
   * Spans whose texts join back to `text`.
   * @param {string} text
   */
  split(text) {
    const lower = isAscii(text) ? text.toLowerCase() : text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
    /** @type {Span[]} */
    const spans = [];
    for (let place = 0; place < text.length;) {
      // The last rule takes any character.
      for (const { pattern, anyCase, role, check, before } of this.#rules[
        Math.min(text.charCodeAt(place), BEYOND_ASCII)
      ]) {
        const found = matchAt(pattern, anyCase ? lower : text, place);
        if (!found || (check && !this.#passes(check, found[1].toLowerCase()))) continue;
        if (before && !matchAt(before, lower, place)) continue;
        const piece = text.slice(place, (place += found[0].length));
        if (role === undefined) {
          for (const word of piece.slice(0, -1).split(" ")) spans.push({ text: word, role: Role.WORD }, SPACE);
        } else {
          spans.push({ text: piece, role: role === Role.WORD && !isReadable(piece) ? Role.LITERAL : role });
        }
        if (check === "ending") spans.push({ text: text.slice(place, (place += found[1].length)), role: Role.ENDING });
        break;
      }
    }
    return spans;
  }

  /**
   * @param {string} check
   * @param {string} letters
   */
  #passes(check, letters) {
    if (check === "ending") return this.#endings.read(letters) !== null;
    return this.#domains.domain.has(letters) || (check === "any domain" && this.#domains.word.has(letters));
  }
}

/**
 * @param {RegExp} sticky
 * @param {string} text
 * @param {number} place
 */
function matchAt(sticky, text, place) {
  sticky.lastIndex = place;
  return sticky.exec(text);
}

/** @param {string} word */
function isReadable(word) {
  if (isAscii(word) && word.length <= MAX_WORD_LETTERS) return true;
  // Normalising takes quadratic time in a run of accents.
  if (/[\u0300-\u036f]{4}/.test(word)) return false;
  const letters = plain(word);
  return isAscii(letters) && letters.length <= MAX_WORD_LETTERS;
}
