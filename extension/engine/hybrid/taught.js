/** Applies what a user has taught: their dictionary, and the readings that they have chosen before. */

/** @import { Options } from "../options.js" */
/** @import { Segment } from "../result.js" */
/** @import { Span } from "../text/spans.js" */
/** @import { Parts } from "./engine.js" */
import { segment } from "../result.js";
import { isAscii, wordsOf } from "../text/latin.js";
import { Role } from "../text/spans.js";

const LONGEST_ENDING = 12;
/** @type {number[]} */
const TEACHABLE = [Role.WORD, Role.ENDING, Role.ENGLISH, Role.CODE];

/**
 * Finds an entry with the same case first, and then with any: phones capitalise.
 * @template T
 */
class ByTypedWord {
  #exact;

  /** @param {Record<string, T>} entries */
  constructor(entries) {
    this.#exact = new Map(Object.entries(entries).map(([typed, entry]) => [wordsOf(typed).join(" "), entry]));
    this.lowered = new Map([...this.#exact].map(([typed, entry]) => [typed.toLowerCase(), entry]));
  }

  /** @param {string} typed */
  get(typed) {
    return this.#exact.size ? (this.#exact.get(typed) ?? this.lowered.get(typed.toLowerCase())) : undefined;
  }
}

export class Taught {
  #dictionary;
  #prefer;
  #endsIn;
  #parts;
  /** @type {Set<string>} How the dictionary's phrases begin. */
  #heads = new Set();

  /**
   * @param {Options} options
   * @param {Parts} parts
   * @param {(typed: string, ending: string) => boolean} endsIn Whether a word may be read as a stem with that ending.
   */
  constructor(options, parts, endsIn) {
    this.#dictionary = new ByTypedWord(options.dictionary);
    this.#prefer = new ByTypedWord(options.prefer);
    this.#parts = parts;
    this.#endsIn = endsIn;
    for (const typed of this.#dictionary.lowered.keys()) {
      for (const { index } of typed.matchAll(/ /g)) this.#heads.add(typed.slice(0, index));
    }
    /** Words that the user has named as English. */
    this.english = new Set(options.translate.flatMap((entry) => wordsOf(entry.toLowerCase())));
  }

  /**
   * The spans, with each phrase of the dictionary as one, and a segment for each.
   * That of a word to be converted still has its typed text. Links, mentions and tags are never looked up.
   * @param {Span[]} spans
   */
  settle(spans) {
    /** @type {{spans: Span[], segments: Segment[]}} */
    const result = { spans: [], segments: [] };
    for (let index = 0; index < spans.length; index++) {
      const { text, role } = spans[index];
      const entry = this.#dictionary.lowered.size ? this.#longestEntry(spans, index) : undefined;
      if (entry) {
        const source = spans
          .slice(index, entry.last + 1)
          .map((span) => span.text)
          .join("");
        result.spans.push({ text: source, role });
        result.segments.push({
          ...segment(source, entry.wanted, isAscii(entry.wanted) ? "english" : "sinhala"),
          pinned: true,
        });
        index = entry.last;
        continue;
      }
      result.spans.push(spans[index]);
      if (role === Role.ENDING) result.segments.push(segment(text, this.#parts.endings.read(text) ?? text, "sinhala"));
      else result.segments.push(segment(text, text, role === Role.ENGLISH ? "english" : "other"));
    }
    return result;
  }

  /**
   * The readings chosen for this spelling, each with how often.
   * @param {string} typed
   */
  choices(typed) {
    return Object.entries(this.#prefer.get(typed) ?? {}).filter(([text, times]) => text && times);
  }

  /**
   * The texts taught for longer spellings that begin so.
   * @param {string} prefix
   */
  *beginningWith(prefix) {
    for (const [typed, wanted] of this.#dictionary.lowered) {
      if (wanted && typed !== prefix && typed.startsWith(prefix)) yield wanted;
    }
    for (const typed of this.#prefer.lowered.keys()) {
      const choices = typed !== prefix && typed.startsWith(prefix) ? this.choices(typed) : [];
      if (choices.length) yield choices.sort((a, b) => b[1] - a[1])[0][0];
    }
  }

  /**
   * @param {Span[]} spans
   * @param {number} index
   */
  #longestEntry(spans, index) {
    let found;
    for (let head = ""; index < spans.length; head += " ", index += 2) {
      const { text, role } = spans[index];
      if (!TEACHABLE.includes(role) && !(head && role === Role.NUMBER)) break;
      const wanted = this.#entry(head, spans[index]);
      if (wanted !== undefined) found = { last: index, wanted };
      head += text;
      if (!this.#heads.has(head.toLowerCase()) || !/^[ \xa0]+$/.test(spans[index + 1]?.text ?? "")) break;
    }
    return found;
  }

  /**
   * The text for a word or a phrase, or for one with an ending typed onto it.
   * @param {string} head
   * @param {Span} last
   */
  #entry(head, { text: word, role }) {
    const whole = this.#dictionary.get(head + word);
    if (whole !== undefined || role !== Role.WORD) return whole;
    const shortest = Math.max(this.#parts.models.constants.number("stem letters"), word.length - LONGEST_ENDING);
    for (let cut = word.length - 1; cut >= shortest; cut--) {
      const wanted = this.#dictionary.get(head + word.slice(0, cut));
      const ending = wanted && this.#parts.endings.read(word.slice(cut), true);
      if (ending && this.#endsIn(word, ending)) return wanted + ending;
    }
    return undefined;
  }
}
