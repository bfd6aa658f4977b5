/** Leaves alone a line that is clearly in another language. */

/** @import { Segment } from "../result.js" */
/** @import { Parts } from "./engine.js" */

/**
 * @param {Segment[]} words
 * @param {number} strange How many are neither known Singlish nor English. That test is cheap, so it comes first.
 * @param {Parts} parts
 */
export function leaveIfForeign(words, strange, { models: { constants }, detector }) {
  if (words.length < constants.number("foreign words") || strange < constants.number("foreign share") * words.length)
    return;
  if (
    detector.detect(words.map(({ source }) => source).join(" ")).probability > constants.number("foreign probability")
  )
    return;
  for (const word of words) {
    if (!word.pinned) Object.assign(word, { text: word.source, kind: "other", alternatives: [], confidence: 1 });
  }
}
