// `chrome.i18n` would not do: it follows the browser's own language, Chrome has no Sinhala interface, and web pages
// run without it.

/** @import { Language, Phrases, Settings, Values } from "./types.js" */
import { PROBLEMS } from "./phrases.js";

/**
 * @param {Settings["language"]} setting
 * @returns {Language}
 */
export function languageOf(setting) {
  if (setting !== "auto") return setting;
  return /^si\b/.test(globalThis.navigator?.language ?? "") ? "si" : "en";
}

/**
 * @template {Phrases} [Own={}]
 * @param {Settings["language"]} setting
 * @param {Own} [own] Phrases beside the service's.
 * @returns {(phrase: keyof Own | keyof typeof PROBLEMS, values?: Values) => string}
 */
export function translator(setting, own) {
  const column = languageOf(setting) === "si" ? 1 : 0;
  /** @type {Record<PropertyKey, string[]>} */
  const phrases = { ...PROBLEMS, ...own };
  return (phrase, values = {}) => phrases[phrase][column].replace(/{(\w+)}/g, (_, name) => String(values[name]));
}
