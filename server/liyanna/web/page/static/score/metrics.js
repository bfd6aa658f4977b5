// The scores that the server gives, and how each is shown.

/**
 * @typedef {"bleu" | "chrf" | "chrf_pp" | "ter" | "meteor" | "wer" | "cer"} Metric
 * @typedef {Record<Metric, number>} Metrics `chrf_pp` and `ter` are null unless they were asked for.
 * @typedef {Metrics & Record<`${"" | "chrf_" | "chrf_pp_" | "ter_"}signature`, string | null> & {
 *   precisions: number[], matches: number[], totals: number[], brevity_penalty: number,
 *   hypothesis_length: number, reference_length: number, pairs: (Metrics & {reference: number})[],
 * }} Scores
 */

/** @param {number} fraction */
export const percent = (fraction) => `${(100 * fraction).toFixed(1)}%`;
/** @param {number} score */
const points = (score) => score.toFixed(1);

/** @type {{field: Metric, name: string, shown: (value: number) => string, digits: number, hint: string}[]} */
const METRICS = [
  { field: "bleu", name: "BLEU", shown: points, digits: 2, hint: "Shared runs of tokens. 100 is best." },
  { field: "chrf", name: "chrF", shown: points, digits: 2, hint: "Shared runs of characters. 100 is best." },
  { field: "chrf_pp", name: "chrF++", shown: points, digits: 2, hint: "Characters and words. 100 is best." },
  { field: "ter", name: "TER", shown: points, digits: 2, hint: "Edits and shifts for 100 words. 0 is best." },
  { field: "meteor", name: "METEOR", shown: (value) => value.toFixed(2), digits: 4, hint: "Shared tokens and their order. 1 is best." },
  { field: "wer", name: "WER", shown: percent, digits: 4, hint: "Words to correct. 0% is best." },
  { field: "cer", name: "CER", shown: percent, digits: 4, hint: "Characters to correct. 0% is best." },
];

/** @param {Scores} scores */
export const metricsIn = (scores) => METRICS.filter(({ field }) => scores[field] !== null);

/** @param {Scores} scores */
export function signaturesIn({ signature, chrf_signature, chrf_pp_signature, ter_signature }) {
  const all = { BLEU: signature, chrF: chrf_signature, "chrF++": chrf_pp_signature, TER: ter_signature };
  return Object.entries(all).flatMap(([name, text]) => (text ? { name: `${name} signature`, text } : []));
}
