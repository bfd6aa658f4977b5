/** @import { Connection, Conversion, Detection, Engine, EngineName, EngineOptions, EnglishMode } from "./types.js" */
/** @import { Offer, Segment } from "./types.js" */
import { requireSafe } from "./address.js";
import { Problem } from "./problem.js";

/** @type {EngineName[]} */
const ENGINES = ["hybrid", "exact", "gru", "lstm"];
/** @type {EnglishMode[]} */
export const ENGLISH_MODES = ["keep", "spell", "translate"];
const OFFER_KEPT_MS = 60_000;
const DEFAULT_RETRY_SECONDS = 5;

/**
 * Converts on a Liyanna server. This is the only code that sends text anywhere.
 * @implements {Engine}
 */
export class ServerEngine {
  /** @type {{offer: Offer, until: number} | undefined} */
  #described;

  /** @param {Connection} connection */
  constructor({ server, key }) {
    this.server = server;
    this.key = key;
  }

  /**
   * What both the server and this release know.
   * @param {AbortSignal} [signal]
   */
  async describe(signal) {
    if (!this.#described || this.#described.until < Date.now()) {
      const { engines, english_modes: modes } = await this.#call("/v1/models", undefined, signal);
      this.#require(Array.isArray(engines) && Array.isArray(modes));
      const offer = {
        engines: ENGINES.filter((engine) => engines.includes(engine)),
        englishModes: ENGLISH_MODES.filter((mode) => modes.includes(mode)),
      };
      this.#described = { offer, until: Date.now() + OFFER_KEPT_MS };
    }
    return this.#described.offer;
  }

  /**
   * @param {string} text
   * @param {EngineOptions} [options]
   * @param {AbortSignal} [signal]
   * @returns {Promise<Conversion>}
   */
  async convert(text, options, signal) {
    const answer = await this.#call("/v1/convert", { ...options, text }, signal);
    const { segments, suggestions = [] } = answer;
    /** @param {unknown} list */
    const areTexts = (list) => Array.isArray(list) && list.every((item) => typeof item === "string");
    this.#require(Array.isArray(segments) && areTexts(suggestions));
    // Offsets are counted from the sources, so an answer that does not partition the text must not be used.
    let offset = 0;
    for (const segment of segments) {
      this.#require(areTexts([segment?.source, segment?.text]) && areTexts(segment.alternatives));
      const typed = text.slice(offset, (offset += segment.source.length));
      this.#require(typed.toWellFormed() === segment.source);
      // Half of a surrogate pair was sent as U+FFFD, and comes back as it was typed.
      if (segment.text === segment.source) segment.text = typed;
      segment.source = typed;
    }
    this.#require(offset === text.length);
    return { ...answer, text: answer.segments.map((/** @type {Segment} */ { text }) => text).join("") };
  }

  /**
   * @param {string} text
   * @param {AbortSignal} [signal]
   * @returns {Promise<Detection>}
   */
  async detect(text, signal) {
    const detection = (await this.#call("/v1/detect", { texts: [text] }, signal)).results?.[0];
    this.#require(typeof detection?.singlish === "boolean");
    return detection;
  }

  /** @param {boolean} wellFormed */
  #require(wellFormed) {
    if (!wellFormed) throw new Problem("notLiyanna", { server: this.server });
  }

  /**
   * @param {string} path
   * @param {object | undefined} body
   * @param {AbortSignal | undefined} signal
   * @returns {Promise<any>}
   */
  async #call(path, body, signal) {
    const { server, key } = this;
    requireSafe(server);
    const response = await fetch(server + path, {
      method: body ? "POST" : "GET",
      headers: { ...(body && { "Content-Type": "application/json" }), ...(key && { Authorization: `Bearer ${key}` }) },
      // The server refuses half of a surrogate pair.
      body: body && JSON.stringify(body, (_, value) => (typeof value === "string" ? value.toWellFormed() : value)),
      credentials: "omit",
      referrerPolicy: "strict-origin",
      // A redirect would carry the text to a server that the user never chose.
      redirect: "error",
      signal,
    }).catch(() => null);
    const answer = await response?.json().catch(() => null);
    if (signal?.aborted) throw new Problem("slow");
    if (!response) throw new Problem("unreachable", { server });
    if (response.ok && answer) return answer;
    if (response.status === 401) throw new Problem("needsKey");
    if (response.status === 413) throw new Problem("tooLong");
    if (response.status === 429 || response.status === 503) {
      throw new Problem("busy", { seconds: Number(response.headers.get("Retry-After")) || DEFAULT_RETRY_SECONDS });
    }
    if (answer?.error?.message) throw new Problem("refused", { reason: String(answer.error.message) });
    throw new Problem(response.status >= 500 ? "unreachable" : "notLiyanna", { server });
  }
}
