// Puts the page into English or Sinhala.
import { PHRASES as SHARED } from "../extension/pages/phrases.js";
import { languageOf, translator } from "../extension/service/index.js";
import { byId } from "./dom.js";
import { PHRASES as OWN } from "./phrases.js";
import { change, settings, watch } from "./settings.js";

const PHRASES = { ...SHARED, ...OWN };
/** @typedef {Parameters<ReturnType<typeof translator<typeof PHRASES>>>[0]} Phrase */

/** @type {(phrase: Phrase, values?: Record<string, string | number>) => string} */
export const say = (phrase, values) => translator(settings.language, PHRASES)(phrase, values);

const toggle = byId("language");

function translate() {
  const language = (document.documentElement.lang = languageOf(settings.language));
  /** @type {(node: Element, name: string) => string} */
  const phraseOf = (node, name) => say(/** @type {Phrase} */ (node.getAttribute(name)));
  for (const node of document.querySelectorAll("[data-say]")) node.textContent = phraseOf(node, "data-say");
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = phraseOf(node, "data-label");
    if (node instanceof HTMLInputElement) node.placeholder = node.ariaLabel;
  }
  [toggle.lang, toggle.textContent] = language === "si" ? ["en", "English"] : ["si", "සිංහල"];
}

toggle.addEventListener("click", () => change({ language: toggle.lang === "si" ? "si" : "en" }));
watch(["language"], translate);
translate();
