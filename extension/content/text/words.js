/* exported ATOM, LATIN, changeTo, isDoubtful, overlap, shifted, spliced, wordsOf */

const LATIN = /\p{Script=Latin}/u;
/** Stands in a text for a mention, link or image, whose content is neither sent nor changed. */
const ATOM = "\ufffc";
/** About one word in ten of real comments has less confidence than this. */
const DOUBT = 0.8;

/** @type {(a: Span, b: Span) => boolean} */
const overlap = (a, b) => a.start < b.end && b.start < a.end;

/** @type {<Mark extends Span>(mark: Mark, by: number) => Mark} */
const shifted = (mark, by) => ({ ...mark, start: mark.start + by, end: mark.end + by });

/** @type {(word: Word) => boolean} */
const isDoubtful = (word) => !word.chosen && word.confidence < DOUBT;

/**
 * The words of an answer, with their places.
 * @param {Segment[]} segments
 * @param {number} offset Where the text that was sent begins.
 * @returns {Word[]}
 */
function wordsOf(segments, offset) {
  return segments.flatMap(({ source, text, kind, alternatives, confidence = 1 }) => {
    const start = offset;
    offset += source.length;
    if (kind === "other" || !text || source.includes("\n") || source.includes(ATOM)) return [];
    return [{ start, end: offset, source, text, confidence, readings: [...new Set([text, ...alternatives, source])] }];
  });
}

/**
 * A stretch of a text, with replacements made.
 * @param {string} text
 * @param {Replacement[]} replacements In order, and all inside the stretch.
 * @param {Span} span
 */
function spliced(text, replacements, { start, end } = { start: 0, end: text.length }) {
  let result = "";
  for (const replacement of replacements) {
    result += text.slice(start, replacement.start) + replacement.text;
    start = replacement.end;
  }
  return result + text.slice(start, end);
}

/**
 * The change that puts a word in place of its span.
 * @param {Word} word
 * @returns {Change}
 */
function changeTo(word) {
  return { start: word.start, end: word.end, text: word.text, words: [{ ...word, start: 0, end: word.text.length }] };
}
