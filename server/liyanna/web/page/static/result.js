// Shows the Sinhala. Its words are one tab stop: the arrow keys move between them, and Enter opens their readings.
import { byId, element } from "./dom.js";
import { closeMenu, neighbour, openMenu } from "./menu.js";
import { pickAt, setPick } from "./picks.js";

/** @typedef {import("./batches.js").Segment} Segment */

const result = byId("result");

/** @type {HTMLElement[]} */
let words = [];

export const resultText = () => result.textContent ?? "";

/** @param {() => void} listener */
export function onResultChange(listener) {
  result.addEventListener("change", listener);
}

/**
 * @param {Segment} segment
 * @param {number} start Where its source starts in the typed text.
 */
function makeWord({ source, text, alternatives }, start) {
  const word = element("span", { class: "word", role: "button", tabindex: -1, "aria-haspopup": "menu" });
  const show = () => {
    word.textContent = pickAt(start, source) ?? text;
    word.classList.toggle("picked", word.textContent !== text);
  };
  show();
  word.addEventListener("click", () => {
    const readings = new Set([text, ...alternatives, pickAt(start, source) ?? text, source]);
    openMenu(word, [...readings], (reading) => {
      setPick(start, source, reading === text ? undefined : reading);
      show();
      result.dispatchEvent(new Event("change"));
    });
  });
  return word;
}

/** @param {Segment[]} segments */
export function showResult(segments) {
  closeMenu();
  const focused = words.findIndex((word) => word === document.activeElement);
  const shown = document.createDocumentFragment();
  let start = 0;
  for (const segment of segments) {
    const fixed = segment.kind === "other" && segment.text === segment.source;
    shown.append(fixed ? segment.text : makeWord(segment, start));
    start += segment.source.length;
  }
  result.replaceChildren(shown);
  words = [...result.querySelectorAll("span")];
  if (words.length > 0) words[0].tabIndex = 0;
  words[focused]?.focus();
  result.dispatchEvent(new Event("change"));
}

result.addEventListener("focusin", ({ target }) => {
  for (const word of words) word.tabIndex = word === target ? 0 : -1;
});

result.addEventListener("keydown", (event) => {
  const next = neighbour(words, event);
  const opens = event.key === "Enter" || event.key === " ";
  if (next || opens) event.preventDefault();
  next?.focus();
  if (opens) /** @type {HTMLElement} */ (event.target).click();
});
