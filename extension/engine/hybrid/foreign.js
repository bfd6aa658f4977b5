/** Leaves alone a line that is clearly in another language, or in English. */

/** @import { Segment } from "../result.js" */
/** @import { Parts } from "./engine.js" */

/** @type {(words: Segment[], parts: Parts) => number} */
const chanceOfSinglish = (words, { detector }) =>
  detector.detect(words.map(({ source }) => source).join(" ")).probability;

/**
 * @param {Segment[]} words
 * @param {number} strange How many are neither known Singlish nor English. That test is cheap, so it comes first.
 * @param {Parts} parts
 */
export function leaveIfForeign(words, strange, parts) {
  const { constants } = parts.models;
  if (words.length < constants.number("foreign words")) return;
  if (strange < Math.max(constants.number("foreign strangers"), constants.number("foreign share") * words.length)) return;
  if (chanceOfSinglish(words, parts) > constants.number("foreign probability")) return;
  for (const word of words) {
    if (!word.pinned) Object.assign(word, { text: word.source, kind: "other", alternatives: [], confidence: 1 });
  }
}

/**
 * Many short English words are Singlish too, and a line of two or three has little context to tell them by.
 * @param {Segment[]} words
 * @param {Parts} parts
 */
export function leaveIfEnglish(words, parts) {
  const { constants, spelling } = parts.models;
  const converted = words.filter(({ kind, pinned }) => kind === "sinhala" && !pinned);
  if (words.length < 2 || !converted.length || converted.length > constants.number("foreign words")) return;
  if (converted.some(({ source }) => spelling.english.words.find(source.toLowerCase()) < 0)) return;
  if (chanceOfSinglish(words, parts) > constants.number("english probability")) return;
  for (const word of converted) {
    const others = [word.text, ...word.alternatives.filter((other) => other !== word.source)];
    word.alternatives = others.slice(0, word.alternatives.length);
    Object.assign(word, { text: word.source, kind: "english", confidence: 0.5 });
  }
}
