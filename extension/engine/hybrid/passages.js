/** Cuts a text into passages: the runs of words that are read together. */

/** @import { Segment } from "../result.js" */
/** @import { Span } from "../text/spans.js" */
/** @import { Constants } from "./constants.js" */
import { isLower, isUpper, plain } from "../text/latin.js";
import { Role } from "../text/spans.js";
import { ENGLISH, NUMBER, STOP } from "./models/language.js";

/** A word's capitals: none that hint at anything, one at the start of a sentence, one in its middle, or all. */
export const [PLAIN, INITIAL, TITLE, UPPER] = [0, 1, 2, 3];

/**
 * @typedef {object} Word One position in a passage. Equal words have the same candidates.
 * @property {string} text Its plain form; or, for a settled word, the language model's token for it.
 * @property {number} capitals
 * @property {number} lean Nats in favour of leaving it as typed.
 * @property {boolean} settled There is nothing to choose: the word is only context for its neighbours.
 */

/**
 * @typedef {object} Passage
 * @property {Word[]} words
 * @property {Segment[]} segments That of each word.
 * @property {number} context How many of the first words are only read, and not converted.
 * @property {boolean} isOpen More is to come after the last word.
 */

/** @type {(text: string) => Word} */
const settled = (text) => ({ text, capitals: PLAIN, lean: 0, settled: true });
export const END = settled(STOP);
/** @type {Record<number, Word | undefined>} */
const CLASSES = {
  [Role.STOP]: END,
  [Role.NUMBER]: settled(NUMBER),
  [Role.CODE]: settled(ENGLISH),
  [Role.LITERAL]: settled(ENGLISH),
};

/**
 * @param {Span[]} spans
 * @param {Constants} constants
 */
export function isShouted(spans, constants) {
  let letters = 0,
    capitals = 0;
  for (const { text, role } of spans) {
    if (role !== Role.WORD) continue;
    letters += text.length;
    if (isUpper(text)) capitals += text.length;
  }
  return capitals >= constants.number("shouted share") * letters;
}

/**
 * @param {Span[]} spans
 * @param {Segment[]} segments Each holds its span's text where that is settled already.
 * @param {Map<number, number>} leans
 * @param {number} context How many of the first spans are only read.
 * @param {boolean} unfinished
 * @param {Constants} constants
 */
export function passages(spans, segments, leans, context, unfinished, constants) {
  /** @type {Passage[]} */
  const found = [];
  const shouted = isShouted(spans, constants);
  let previous = END;
  spans.forEach(({ text, role }, index) => {
    if (role === Role.GAP || (text === "." && standsForSpace(spans, index))) return;
    const segment = segments[index];
    let word = segment.pinned ? undefined : CLASSES[role];
    if (role === Role.WORD && !segment.pinned) {
      const capitals = shouted || isLower(text) ? PLAIN : capitalsOf(text, previous);
      word = { text: plain(text), capitals, lean: leans.get(index) ?? 0, settled: false };
    }
    word ??= settled(
      segment.text
        .slice(segment.text.lastIndexOf(" ") + 1)
        .toLowerCase()
        .replaceAll("’", "'"),
    );
    if (word === END && previous === END) return;
    let passage = found.at(-1);
    if (
      !passage ||
      passage.words.length >= constants.number(previous === END ? "soft passage words" : "hard passage words")
    ) {
      found.push((passage = { words: [], segments: [], context: 0, isOpen: false }));
    }
    passage.words.push(word);
    passage.segments.push(segment);
    if (index < context) passage.context++;
    previous = word;
  });
  if (found.length) found[found.length - 1].isOpen = unfinished;
  return found;
}

/**
 * Dots typed for spaces come two or more in a row of words. One alone more often ends a sentence.
 * @param {Span[]} spans
 * @param {number} index
 */
function standsForSpace(spans, index) {
  /** @param {number} at */
  const betweenWords = (at) =>
    spans[at]?.text === "." && spans[at - 1]?.role === Role.WORD && spans[at + 1]?.role === Role.WORD;
  return betweenWords(index) && (betweenWords(index - 2) || betweenWords(index + 2));
}

/**
 * @param {string} text
 * @param {Word} previous
 */
function capitalsOf(text, previous) {
  if (text.length > 1 && isUpper(text)) return UPPER;
  // Phones capitalise the first word of a sentence.
  return !isUpper(text[0]) ? PLAIN : previous === END ? INITIAL : TITLE;
}
