// Lines up an output with its references.
import { counted } from "../dom.js";

/** @typedef {{line: number, hypothesis: string, references: string[]}} Pair */

/** As TER_WORDS in scoring/schema.py. */
const TER_WORDS = 500;

/** Several texts on one line, as a spreadsheet pastes them, would be scored as one. */
export class TabError extends Error {
  /**
   * @param {number} line
   * @param {number} reference 0 for the output.
   */
  constructor(line, reference) {
    const box = reference ? `reference ${reference}` : "the output";
    super(`Line ${line} of ${box} has texts with tabs between them, which would be scored as one.`);
    this.inReference = reference > 0;
  }
}

/** @param {string} text */
const linesOf = (text) => text.replace(/\n$/, "").split("\n");

/** @param {string[]} lines */
const withoutBlankEnd = (lines) => lines.findLastIndex((line) => line.trim()) + 1;

/**
 * A text for each of its columns.
 * @param {string} text
 */
export function splitAtTabs(text) {
  const rows = linesOf(text).map((line) => line.split("\t"));
  const length = rows.reduce((most, row) => Math.max(most, withoutBlankEnd(row)), 1);
  return Array.from({ length }, (_, column) => rows.map((row) => `${row[column] ?? ""}\n`).join(""));
}

/**
 * One pair for each line. Lines that are blank on every side, and empty reference boxes, are left out.
 * @param {string} output
 * @param {string[]} references
 * @param {boolean} keepsBlanks Whether a blank line counts as a reference, as it does in sacreBLEU.
 * @returns {Pair[]}
 */
export function makePairs(output, references, keepsBlanks) {
  const hypotheses = linesOf(output);
  const given = references.map((text, index) => ({ number: index + 1, lines: linesOf(text) }));
  const filled = given.filter(({ lines }) => withoutBlankEnd(lines) > 0);
  if (filled.length === 0) throw new Error("The reference is missing. Give the right Sinhala for each line.");
  for (const { number, lines } of [{ number: 0, lines: hypotheses }, ...filled]) {
    const line = lines.findIndex((text) => text.trim().includes("\t")) + 1;
    if (line) throw new TabError(line, number);
  }

  const needed = Math.max(withoutBlankEnd(hypotheses), ...filled.map(({ lines }) => withoutBlankEnd(lines)));
  const uneven = filled.find(({ lines }) => lines.length !== hypotheses.length && Math.min(lines.length, hypotheses.length) < needed);
  if (uneven) {
    const counts = [hypotheses, uneven.lines].map((lines) => counted(lines.length, "line"));
    throw new Error(`The output has ${counts[0]}, and reference ${uneven.number} has ${counts[1]}. Give each the same number.`);
  }

  return hypotheses.flatMap((hypothesis, index) => {
    const answers = filled.map(({ lines }) => lines[index] ?? "").filter((line) => keepsBlanks || line.trim());
    if (answers.some((line) => line.trim())) return { line: index + 1, hypothesis, references: answers };
    if (hypothesis.trim()) throw new Error(`The reference for line ${index + 1} is missing. Fill it in, or remove that line.`);
    return [];
  });
}

/**
 * Names the line that the server would refuse.
 * @param {Pair[]} pairs
 * @param {Record<string, number>} limits
 * @param {boolean} ter
 */
export function checkSizes(pairs, limits, ter) {
  const { score_pairs: lines, score_references: most, score_text_characters: characters } = limits;
  if (pairs.length > lines) {
    throw new Error(`The server scores up to ${counted(lines, "line")} at once. Score fewer, or use the liyanna command.`);
  }
  for (const { line, hypothesis, references } of pairs) {
    if (references.length > most) throw new Error(`The server takes up to ${counted(most, "reference")}. Remove some.`);
    for (const text of [hypothesis, ...references]) {
      if ([...text].length > characters) {
        throw new Error(`Line ${line} is longer than ${counted(characters, "character")}. Put each sentence on a line of its own.`);
      }
      if (ter && text.trim().split(/\s+/).length > TER_WORDS) {
        throw new Error(`Line ${line} has over ${TER_WORDS} words, which is too many for TER. Split it, or turn off TER.`);
      }
    }
  }
}
