// Talks to the server: supplies the key, waits when told to, and turns refusals into readable errors.
import { byId } from "./dom.js";
import { askForKey, key } from "./key.js";

const PATIENCE_MS = 120_000;

/** @type {Promise<void> | undefined} Shared, so that new requests keep to a pause that an older one was given. */
let pause;

/** @param {number} seconds */
async function countDown(seconds) {
  const end = performance.now() + 1000 * seconds;
  byId("pause").hidden = false;
  for (let left = 1000 * seconds; left > 0; left = end - performance.now()) {
    byId("pause-seconds").textContent = String(Math.ceil(left / 1000));
    await new Promise((resolve) => setTimeout(resolve, left % 1000 || 1000));
  }
  byId("pause").hidden = true;
  pause = undefined;
}

/**
 * The server refuses half an emoji, so a lone surrogate travels as U+FFFD, which has the same length.
 * @param {string} _name
 * @param {unknown} value
 */
const wellFormed = (_name, value) => (typeof value === "string" ? value.toWellFormed() : value);

/**
 * @param {string} path
 * @param {object | undefined} body
 * @param {AbortSignal | undefined} signal
 */
async function send(path, body, signal) {
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  try {
    return await fetch(path, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
      body: JSON.stringify(body, wellFormed),
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
  } catch {
    throw new Error("The server does not answer. Check your connection and try again.");
  }
}

/**
 * GET, or POST when there is a body. Once `signal` is aborted, nothing more is sent and the promise rejects.
 * @param {string} path Relative, so that the page also works under a proxy's path prefix.
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function call(path, body, signal) {
  for (;;) {
    await pause;
    const keySent = key;
    const response = await send(path, body, signal);
    const reply = await response.json().catch(() => undefined);
    signal?.throwIfAborted();
    if (response.ok && reply) return reply;

    const seconds = Number(response.headers.get("Retry-After"));
    if (seconds > 0) {
      pause ??= countDown(seconds);
    } else if (response.status !== 401) {
      throw new Error(reply?.error?.message ?? `The server could not answer (status ${response.status}). Try again.`);
    } else if (key === keySent) {
      await askForKey();
    }
  }
}
