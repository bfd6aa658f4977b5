/** @import { Conversion, Converter, Engine, EngineOptions, Offer, Segment } from "./types.js" */
import { Problem } from "./problem.js";
import { ENGLISH_MODES } from "./server-engine.js";

const MAX_CHARACTERS = 100_000;
const CONTEXT_CHARACTERS = 200;
/** Where to cut a long text, best first: after a line, a sentence, or a word. */
const CUTS = [/^.*\n/s, /^.*[.!?…]\s/s, /^.*\s/s];

/**
 * Converts in this browser.
 * @implements {Engine}
 */
export class DeviceEngine {
  /** @type {Promise<Converter> | undefined} */
  #opened;
  #open;
  #piece;

  /**
   * @param {() => Promise<Converter>} open Called on first use, and again after it has failed.
   * @param {{piece?: number}} [limits] `piece` is how many characters are converted before others get a turn.
   */
  constructor(open, { piece = 2000 } = {}) {
    this.#open = open;
    this.#piece = piece;
  }

  load() {
    return (this.#opened ??= this.#open().catch((error) => {
      this.#opened = undefined;
      throw error instanceof Problem ? error : new Problem("noModels", { reason: error?.message ?? String(error) });
    }));
  }

  /** @returns {Promise<Offer>} */
  async describe() {
    return { engines: ["hybrid", "exact"], englishModes: ENGLISH_MODES };
  }

  /**
   * @param {string} text
   * @param {EngineOptions} [options]
   * @returns {Promise<Conversion>}
   */
  async convert(text, options = {}) {
    if (text.length > MAX_CHARACTERS) throw new Problem("tooLong");
    const converter = await this.load();
    if (text.length <= this.#piece) return converter.convert(text, options);
    // The text is judged as a whole.
    if (options.only_singlish && !(await converter.detect(text)).singlish) return converter.convert(text, options);

    /** @type {Segment[]} */
    const segments = [];
    let converted = "";
    for (let rest = text; ;) {
      const piece = this.#firstPiece(rest);
      rest = rest.slice(piece.length);
      const context = ((options.context ?? "") + converted).slice(-CONTEXT_CHARACTERS);
      const inner = rest && { unfinished: false, suggestions: 0 };
      const result = await converter.convert(piece, { ...options, ...inner, context, only_singlish: false });
      segments.push(...result.segments);
      converted += result.text;
      if (!rest) return { ...result, text: converted, segments };
      await nextTask();
    }
  }

  /** @param {string} text */
  async detect(text) {
    return (await this.load()).detect(text);
  }

  /**
   * It never ends inside a word, a link or a span between backticks.
   * @param {string} text
   */
  #firstPiece(text) {
    if (text.length <= this.#piece) return text;
    const head = text.slice(0, this.#piece);
    const piece = CUTS.map((cut) => head.match(cut)?.[0]).find(Boolean) ?? text.match(/^\S*\s?/)?.[0] ?? text;
    const spans = [...text.slice(0, piece.length + CONTEXT_CHARACTERS).matchAll(/`[^`\n]*`/g)];
    const cut = spans.find(({ 0: span, index }) => index < piece.length && piece.length < index + span.length);
    return cut ? text.slice(0, cut.index + cut[0].length) : piece;
  }
}

/** Not a timer: a hidden tab runs those once a second. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  }).finally(() => port1.close());
}
