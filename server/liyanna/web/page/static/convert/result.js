// Shows the Sinhala. Its words are one tab stop: the arrow keys move between them, and Enter opens their readings.

/** @import { Segment } from "../../extension/service/types.js" */
import { byId, element } from "../dom.js";
import { say } from "../language.js";
import { isDoubtful } from "../writing.js";
import { closeMenu, neighbour, openMenu } from "./menu.js";
import { pickAt, setPick } from "./picks.js";

const result = byId("result");
const check = byId("check");

/** @type {HTMLElement[]} */
let words = [];
/** The index of the word whose readings were last opened. */
let visited = -1;

export const resultText = () => result.textContent ?? "";

/** @param {() => void} listener */
export function onResultChange(listener) {
  result.addEventListener("change", listener);
}

/**
 * @param {Segment} segment
 * @param {number} start Where its source starts in the typed text.
 */
function makeWord({ source, text, alternatives, confidence }, start) {
  const word = element("span", { class: "word", role: "button", tabindex: -1, "aria-haspopup": "menu" });
  const show = () => {
    const pick = pickAt(start, source);
    const doubtful = isDoubtful({ confidence, chosen: Boolean(pick) });
    word.textContent = pick?.text ?? text;
    word.classList.toggle("picked", word.textContent !== text);
    word.classList.toggle("doubtful", doubtful);
    word.ariaLabel = doubtful ? say("doubtful", { word: text }) : null;
  };
  show();
  word.addEventListener("click", () => {
    visited = words.indexOf(word);
    const readings = new Set([text, ...alternatives, pickAt(start, source)?.text ?? text, source]);
    openMenu(word, [...readings], (reading) => {
      setPick({ start, source, text: reading === text ? undefined : reading });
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
  visited = focused;
  result.dispatchEvent(new Event("change"));
}

const doubtfulWords = () => words.filter((word) => word.classList.contains("doubtful"));

function openNextDoubtful() {
  const doubtful = doubtfulWords();
  (doubtful.find((word) => words.indexOf(word) > visited) ?? doubtful[0])?.click();
}

onResultChange(() => {
  const count = doubtfulWords().length;
  check.hidden = count === 0;
  check.textContent = say("check", { count });
  byId("result-hint").textContent = say(count ? "wavyWords" : "pickWord");
});

check.addEventListener("click", openNextDoubtful);

// The same key as in the extension.
document.addEventListener("keydown", (event) => {
  if (event.code !== "Semicolon" || !event.ctrlKey || !event.shiftKey || !result.checkVisibility()) return;
  event.preventDefault();
  openNextDoubtful();
});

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
