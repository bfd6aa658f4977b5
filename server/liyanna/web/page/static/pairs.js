// Lines up an output with its references.
import { counted } from "./dom.js";

/** @typedef {{line: number, hypothesis: string, references: string[]}} Pair */

/** @param {string} text */
const linesOf = (text) => text.replace(/\n$/, "").split("\n");

/** @param {string[]} lines */
const withoutBlankEnd = (lines) => lines.findLastIndex((line) => line.trim()) + 1;

/**
 * One pair for each line. Lines that are blank on every side, and empty reference boxes, are left out.
 * @param {string} output
 * @param {string[]} references
 * @returns {Pair[]}
 */
export function makePairs(output, references) {
  const hypotheses = linesOf(output);
  const given = references.map((text, index) => ({ number: index + 1, lines: linesOf(text) }));
  const filled = given.filter(({ lines }) => withoutBlankEnd(lines) > 0);
  if (filled.length === 0) throw new Error("The reference is missing. Give the right Sinhala for each line.");

  const needed = Math.max(withoutBlankEnd(hypotheses), ...filled.map(({ lines }) => withoutBlankEnd(lines)));
  const uneven = filled.find(({ lines }) => lines.length !== hypotheses.length && Math.min(lines.length, hypotheses.length) < needed);
  if (uneven) {
    const counts = [hypotheses, uneven.lines].map((lines) => counted(lines.length, "line"));
    throw new Error(`The output has ${counts[0]}, and reference ${uneven.number} has ${counts[1]}.`);
  }

  return hypotheses.flatMap((hypothesis, index) => {
    const answers = filled.map(({ lines }) => lines[index]).filter((line) => line?.trim());
    if (answers.length > 0) return { line: index + 1, hypothesis, references: answers };
    if (hypothesis.trim()) throw new Error(`The reference for line ${index + 1} is missing.`);
    return [];
  });
}
