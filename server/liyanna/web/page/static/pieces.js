// Converts the text box piece by piece, so that a keystroke in a long text sends only the piece that it changed.
import { convertInBatches } from "./batches.js";

/** @typedef {import("./batches.js").Segment} Segment */

const ALTERNATIVES = 6;
/** Typing into a piece this long stays under the default rate limit. */
const PIECE_CHARACTERS = 400;
const WHOLE_WORDS = new RegExp(String.raw`\S.{0,${PIECE_CHARACTERS}}(?!\S)|\S+|\s+`, "gs");

/** @type {Map<string, Segment[]>} */
const known = new Map();
let knownFor = "";

/**
 * Lines; then, where a line is long, sentences; then runs of whole words. The pieces join to the text.
 * @param {string} text
 */
function cut(text) {
  return text
    .split(/(\n+)/)
    .flatMap((line) => (line.length > PIECE_CHARACTERS ? line.split(/(?<=[.!?])(?=\s)/) : line))
    .flatMap((sentence) => sentence.match(WHOLE_WORDS) ?? []);
}

/**
 * @param {string} text
 * @param {import("./options.js").Settings} settings
 * @param {AbortSignal} signal
 * @returns {Promise<Segment[]>}
 */
export async function convertPieces(text, settings, signal) {
  signal.throwIfAborted();
  const pieces = cut(text);
  const wanted = new Set(pieces.filter((piece) => piece.trim()));
  const options = JSON.stringify(settings.options);
  for (const piece of known.keys()) if (options !== knownFor || !wanted.has(piece)) known.delete(piece);
  knownFor = options;

  const missing = [...wanted].filter((piece) => !known.has(piece));
  let done = 0;
  for await (const conversions of convertInBatches(missing, settings, ALTERNATIVES, signal)) {
    for (const { segments } of conversions) known.set(missing[done++], segments);
  }
  return pieces.flatMap((piece) => known.get(piece) ?? { source: piece, text: piece, kind: "other", alternatives: [] });
}
