// Shows the scores, and how BLEU came to its figure.
import { showDifferences } from "./differences.js";
import { byId, counted, element } from "./dom.js";

/**
 * @typedef {{bleu: number, chrf: number, meteor: number, wer: number, cer: number}} Metrics
 * @typedef {Metrics & {
 *   signature: string, precisions: number[], matches: number[], totals: number[], brevity_penalty: number,
 *   hypothesis_length: number, reference_length: number, pairs: (Metrics & {reference: number})[],
 * }} Scores
 */

const RUNS = ["Single", "Two in a row", "Three in a row", "Four in a row"];

/** @param {number} fraction */
const percent = (fraction) => `${(100 * fraction).toFixed(1)}%`;

/** @param {Scores} scores */
function metricTiles({ bleu, chrf, meteor, wer, cer }) {
  return [
    ["BLEU", bleu.toFixed(1), "Shared runs of tokens. 100 is best."],
    ["chrF", chrf.toFixed(1), "Shared runs of characters. 100 is best."],
    ["METEOR", meteor.toFixed(2), "Shared tokens and their order. 1 is best."],
    ["WER", percent(wer), "Words to correct. 0% is best."],
    ["CER", percent(cer), "Characters to correct. 0% is best."],
  ].map(([name, value, hint]) =>
    element("div", {}, element("dt", {}, name), element("dd", { class: "value" }, value), element("dd", { class: "hint" }, hint)),
  );
}

/** @param {Scores} scores */
function explain({ bleu, matches, totals, brevity_penalty: penalty, hypothesis_length, reference_length }) {
  if (hypothesis_length === 0) return "The output is empty, so it scores 0.";
  if (matches[0] === 0) return "No token of the output is in a reference, so it scores 0.";
  const lengths = `The output has ${counted(hypothesis_length, "token")} and the reference ${reference_length.toLocaleString("en")}`;
  return [
    "BLEU cuts the output into tokens, and checks how many of its runs of one to four are in a reference.",
    `The geometric mean of those precisions is ${(bleu / penalty).toFixed(1)}.`,
    penalty < 1
      ? `${lengths}, so a brevity penalty of ${penalty.toFixed(3)} brings it down to ${bleu.toFixed(1)}.`
      : `${lengths}, so there is no penalty for being short.`,
    totals.some((total, order) => total > 0 && matches[order] === 0) &&
      "A precision with no matches is smoothed to a small value, so that it does not make the whole score 0.",
    totals.includes(0) && "Runs longer than the output are left out.",
  ].filter(Boolean).join(" ");
}

/** @param {Scores} scores */
function gramRows({ matches, totals, precisions }) {
  return RUNS.map((run, order) => {
    const cells = [
      run,
      `${matches[order].toLocaleString("en")} of ${totals[order].toLocaleString("en")}`,
      totals[order] ? percent(precisions[order] / 100) : "none",
      element("progress", { max: 100, value: precisions[order], "aria-hidden": true }),
    ];
    return element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
  });
}

/**
 * @param {import("./pairs.js").Pair[]} pairs
 * @param {Scores} scores
 */
export function showReport(pairs, scores) {
  byId("metrics").replaceChildren(...metricTiles(scores));
  byId("explanation").textContent = explain(scores);
  byId("gram-rows").replaceChildren(...gramRows(scores));
  byId("signature").textContent = scores.signature;
  showDifferences(
    pairs.map(({ line, hypothesis, references }, index) => {
      const { bleu, reference } = scores.pairs[index];
      return { line, bleu, hypothesis, reference: references[reference] };
    }),
  );
  byId("report").hidden = false;
  byId("report").focus();
}
