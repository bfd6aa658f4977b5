// Converts any number of texts, in requests that keep within the server's limits.
import { call } from "./api.js";

/**
 * @typedef {{source: string, text: string, kind: string, alternatives: string[]}} Segment
 * @typedef {{text: string, segments: Segment[]}} Conversion
 */

/** Small enough that a progress bar moves and the server stays free for other people. */
const BATCH_CHARACTERS = 4000;

/**
 * Yields the conversions in order, a request's worth at a time.
 * @param {string[]} texts
 * @param {import("./options.js").Settings} settings
 * @param {number} alternatives
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Conversion[]>}
 */
export async function* convertInBatches(texts, { options, limits }, alternatives, signal) {
  const most = Math.min(BATCH_CHARACTERS, options.engine === "hybrid" ? limits.characters : limits.network_characters);
  for (let start = 0, end = 0; start < texts.length; start = end) {
    let size = texts[end++].length;
    while (end < texts.length && end - start < limits.texts && size + texts[end].length <= most) {
      size += texts[end++].length;
    }
    const reply = await call("v1/convert/batch", { texts: texts.slice(start, end), alternatives, ...options }, signal);
    yield reply.results;
  }
}
