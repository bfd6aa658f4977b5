// Puts the extension's pages into the user's language.

/** @import { Settings } from "../service/types.js" */
import { languageOf, Problem, translator } from "../service/index.js";
import { PHRASES } from "./phrases.js";

/** @typedef {Parameters<typeof say>[0]} Phrase */
/** @typedef {"good" | "bad" | ""} Tone */

/** @type {Settings["language"]} */
let language = "auto";
export let say = translator(language, PHRASES);
/** @type {Map<string, () => string>} Each status line's words, kept to be said again in another language. */
const reports = new Map();

/** @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * @param {string} id A status line.
 * @param {() => string} words
 * @param {Tone} [tone]
 */
export function report(id, words, tone = "") {
  reports.set(id, words);
  Object.assign(control(id), { textContent: words(), className: tone });
}

/** @param {unknown} error */
export function explain(error) {
  return Problem.noticeOf(error, language).text;
}

/** @param {Settings["language"]} chosen */
export function speak(chosen) {
  language = chosen;
  say = translator(language, PHRASES);
  document.documentElement.lang = languageOf(language);
  translate(document);
  for (const [id, words] of reports) control(id).textContent = words();
}

/** @param {ParentNode} root Its `data-say` and `data-label` attributes name phrases. */
export function translate(root) {
  for (const node of root.querySelectorAll("[data-say]")) {
    const text = say(/** @type {Phrase} */ (node.getAttribute("data-say")));
    // A click is lost if what it began on is replaced.
    if (node.textContent !== text) node.textContent = text;
  }
  for (const node of root.querySelectorAll("[data-label]")) {
    node.ariaLabel = say(/** @type {Phrase} */ (node.getAttribute("data-label")));
    if (node instanceof HTMLInputElement) node.placeholder = node.ariaLabel;
  }
}
