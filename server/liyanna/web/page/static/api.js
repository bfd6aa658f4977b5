// Talks to the server: supplies the key, waits when told to, and turns refusals into readable errors.
import { byId, sleep } from "./dom.js";
import { askForKey, currentKey } from "./key.js";
import { say } from "./language.js";

const PATIENCE_MS = 120_000;
/** @type {Record<number, import("./language.js").Phrase>} */
const REFUSALS = { 403: "wrongAddress", 413: "tooMuch" };

/** The API's own words are for programmers. Only those about a file, which have a `cause`, are for anyone. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{message?: string, cause?: string}} [details] The reply's `error`.
   */
  constructor(status, details = {}) {
    super(details.cause ? details.message : say(REFUSALS[status] ?? (status < 500 ? "notUnderstood" : "serverFailed")));
    this.status = status;
    this.details = details;
  }
}

/** @type {Promise<void> | undefined} Shared, so that new requests keep to a pause that an older one was given. */
let pause;

/** @param {number} seconds */
async function countDown(seconds) {
  const end = performance.now() + 1000 * seconds;
  byId("pause").hidden = false;
  for (let left = 1000 * seconds; left > 0; left = end - performance.now()) {
    byId("pause-seconds").textContent = String(Math.ceil(left / 1000));
    await sleep(left % 1000 || 1000);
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
 * One attempt, which asks the user for nothing.
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 */
export async function send(path, body, signal) {
  const key = currentKey();
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  try {
    return await fetch(path, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
      body: JSON.stringify(body, wellFormed),
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
  } catch {
    throw new Error(say("noAnswer"));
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
    const keySent = currentKey();
    const response = await send(path, body, signal);
    const reply = await response.json().catch(() => undefined);
    signal?.throwIfAborted();
    if (response.ok && reply) return reply;

    const seconds = Number(response.headers.get("Retry-After"));
    if (seconds > 0) {
      pause ??= countDown(seconds);
    } else if (response.status !== 401) {
      throw new Refusal(response.status, reply?.error);
    } else if (currentKey() === keySent) {
      await askForKey();
    }
  }
}
