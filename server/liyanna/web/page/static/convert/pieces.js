// Converts the text box piece by piece, so that a keystroke in a long text sends only the piece that it changed.

/** @import { Segment } from "../../extension/service/types.js" */
import { watch } from "../settings.js";
import { batchLimit, convertInBatches } from "./batches.js";

const ALTERNATIVES = 6;
/** Typing into a piece this long stays under the default rate limit. */
const PIECE_CHARACTERS = 400;

/** @type {Map<string, Segment[]>} */
const known = new Map();
let knownFor = "";
watch(["dictionary", "device"], () => known.clear());

/**
 * Lines; then, where a line is long, sentences; then runs of whole words. The pieces join to the text.
 * @param {string} text
 * @param {number} most The length at which even a run with no spaces is cut.
 */
export function cut(text, most) {
  const longest = Math.min(PIECE_CHARACTERS, most);
  const wholeWords = new RegExp(String.raw`\S.{0,${longest - 1}}(?!\S)|\S{1,${most}}|\s{1,${most}}`, "gsu");
  return text
    .split(/(\n+)/)
    .flatMap((line) => (line.length > longest ? line.split(/(?<=[.!?])(?=\s)/) : line))
    .flatMap((sentence) => sentence.match(wholeWords) ?? []);
}

/**
 * @param {string} text
 * @param {import("./options.js").Job} job
 * @param {AbortSignal} signal
 * @returns {Promise<Segment[]>}
 */
export async function convertPieces(text, job, signal) {
  signal.throwIfAborted();
  const pieces = cut(text, batchLimit(job));
  const wanted = new Set(pieces.filter((piece) => piece.trim()));
  const options = JSON.stringify(job.options);
  for (const piece of known.keys()) if (options !== knownFor || !wanted.has(piece)) known.delete(piece);
  knownFor = options;

  const missing = [...wanted].filter((piece) => !known.has(piece));
  let done = 0;
  for await (const conversions of convertInBatches(missing, job, ALTERNATIVES, signal)) {
    for (const { segments } of conversions) known.set(missing[done++], segments);
  }
  return pieces.flatMap(
    (piece) => known.get(piece) ?? { source: piece, text: piece, kind: "other", alternatives: [], confidence: 1 },
  );
}
