/** @import { Notice, Settings, Values } from "./types.js" */
import { translator } from "./language.js";

/** A failure that the user can be told about in either language. */
export class Problem extends Error {
  /**
   * @param {keyof typeof import("./phrases.js").PROBLEMS} phrase
   * @param {Values} [values] A `number` is that of the dictionary entry at fault.
   */
  constructor(phrase, values) {
    super(translator("en")(phrase, values));
    this.phrase = phrase;
    this.values = values;
  }

  /** @param {unknown} error */
  static from(error) {
    return error instanceof Problem ? error : new Problem("failed", { reason: String(error) });
  }

  /**
   * @param {unknown} error
   * @param {Settings["language"]} [language]
   * @returns {Notice}
   */
  static noticeOf(error, language = "auto") {
    const { phrase, values } = Problem.from(error);
    const say = translator(language);
    const place = values?.number ? `${say("inEntry", values)} ` : "";
    return { phrase, values, text: place + say(phrase, values) };
  }
}
