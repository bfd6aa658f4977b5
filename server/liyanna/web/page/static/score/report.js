// Shows the scores, and how BLEU came to its figure.

/** @import { Scores } from "./metrics.js" */
import { byId, counted, element, saveAs } from "../dom.js";
import { showDifferences } from "./differences.js";
import { metricsIn, percent, signaturesIn } from "./metrics.js";
import { reportFile } from "./report-file.js";

const RUNS = ["Single", "Two in a row", "Three in a row", "Four in a row"];

/** @param {Scores} scores */
function metricTiles(scores) {
  return metricsIn(scores).map(({ field, name, shown, hint }) => {
    const value = element("dd", { class: "value" }, shown(scores[field]));
    return element("div", {}, element("dt", {}, name), value, element("dd", { class: "hint" }, hint));
  });
}

/** @param {Scores} scores */
function explain({ bleu, matches, totals, brevity_penalty: penalty, hypothesis_length, reference_length }) {
  if (hypothesis_length === 0) return "The output is empty, so it scores 0.";
  if (matches[0] === 0) return "No token of the output is in a reference, so it scores 0.";
  if (bleu === 0) return "No line of the output has four tokens, and sacreBLEU scores such a text 0.";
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
 * @param {boolean} raw
 */
export function showReport(pairs, scores, raw) {
  byId("metrics").replaceChildren(...metricTiles(scores));
  byId("explanation").textContent = explain(scores);
  byId("gram-rows").replaceChildren(...gramRows(scores));
  const signatures = signaturesIn(scores).map(({ name, text }) => element("p", {}, `${name}: `, element("code", {}, text)));
  byId("signatures").replaceChildren(...signatures);
  byId("comparable").textContent = raw
    ? "BLEU, chrF and TER are what sacreBLEU gives with the signatures below."
    : "To compare with a published figure, tick “The same as sacreBLEU”: its defaults give other scores.";
  byId("save-report").onclick = () => saveAs("liyanna-scores.txt", reportFile(pairs, scores));
  showDifferences(
    pairs.map(({ line, hypothesis, references }, index) => {
      const { bleu, reference } = scores.pairs[index];
      return { line, bleu, hypothesis, reference: references[reference] };
    }),
  );
  byId("report").hidden = false;
  byId("report").focus();
}
