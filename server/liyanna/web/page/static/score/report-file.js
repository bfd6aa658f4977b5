// The report as a text file. It starts as that of `liyanna score` does, and goes on with each line's scores.
import { metricsIn, signaturesIn } from "./metrics.js";

/**
 * @param {import("./pairs.js").Pair[]} pairs
 * @param {import("./metrics.js").Scores} scores
 */
export function reportFile(pairs, scores) {
  const metrics = metricsIn(scores);
  /** @type {(name: string, text: string | number) => string} */
  const fact = (name, text) => name.padEnd(19) + text;
  /** @type {(cells: (string | number)[]) => string} */
  const row = (cells) => cells.map((cell) => String(cell).padStart(8)).join("");
  const lengths = `(${scores.hypothesis_length} tokens against ${scores.reference_length})`;
  return [
    ...metrics.map(({ field, name, digits }) => name.padEnd(7) + scores[field].toFixed(digits).padStart(8)),
    "",
    fact("Pairs", pairs.length),
    fact("n-gram precisions", scores.precisions.map((precision) => precision.toFixed(1)).join(" / ")),
    fact("Brevity penalty", `${scores.brevity_penalty.toFixed(3)} ${lengths}`),
    ...signaturesIn(scores).map(({ name, text }) => fact(name, text)),
    "",
    row(["Line", ...metrics.map(({ name }) => name)]),
    ...scores.pairs.map((pair, index) => row([pairs[index].line, ...metrics.map(({ field, digits }) => pair[field].toFixed(digits))])),
    "",
  ].join("\n");
}
