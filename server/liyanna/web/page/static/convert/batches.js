// Converts any number of texts: on the device, or in requests that keep within the server's limits.

/** @import { Conversion } from "../../extension/service/types.js" */
/** @import { Job } from "./options.js" */
import { endingTest, readShipped } from "../../extension/service/endings.js";
import { call } from "../api.js";
import { device } from "../app/device.js";
import { dictionary } from "../settings.js";

/** Small enough that a progress bar moves and the server stays free for other people. */
const BATCH_CHARACTERS = 4000;
const isEnding = endingTest(readShipped);

/** @param {Job} job */
export function batchLimit({ options, limits }) {
  return Math.min(BATCH_CHARACTERS, ["gru", "lstm"].includes(options.engine) ? limits.network_characters : limits.characters);
}

/**
 * Yields the conversions in order, a request's worth at a time.
 * @param {string[]} texts
 * @param {Job} job
 * @param {number} alternatives
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Conversion[]>}
 */
export async function* convertInBatches(texts, job, alternatives, signal) {
  const most = batchLimit(job);
  const lookup = await dictionary.lookup();
  for (let start = 0, end = 0; start < texts.length; start = end) {
    let size = texts[end++].length;
    while (job.remote && end < texts.length && end - start < job.limits.texts && size + texts[end].length <= most) {
      size += texts[end++].length;
    }
    const batch = texts.slice(start, end);
    const options = { alternatives, ...job.options, ...(await lookup.optionsFor(batch.join("\n"), 0, isEnding)) };
    const results = job.remote
      ? (await call("v1/convert/batch", { texts: batch, ...options }, signal)).results
      : [await device.convert(batch[0], options)];
    signal.throwIfAborted();
    yield results;
  }
}
