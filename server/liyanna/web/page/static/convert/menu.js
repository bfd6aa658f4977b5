// The menu of readings under a word.
import { byId, element } from "../dom.js";

const MARGIN = 8;
const menu = byId("readings");

/** @type {HTMLElement | undefined} */
let owner;

/**
 * The item that an arrow key, Home or End moves to.
 * @param {HTMLElement[]} items
 * @param {KeyboardEvent} event
 */
export function neighbour(items, event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return undefined;
  const at = items.findIndex((item) => item === event.target);
  /** @type {Record<string, number>} */
  const moves = { ArrowRight: at + 1, ArrowDown: at + 1, ArrowLeft: at - 1, ArrowUp: at - 1, Home: 0, End: -1 };
  return event.key in moves ? items.at(moves[event.key] % items.length) : undefined;
}

export function closeMenu() {
  if (menu.matches(":popover-open")) menu.hidePopover();
}

/**
 * @param {HTMLElement} word
 * @param {string[]} readings
 * @param {(reading: string) => void} pick
 */
export function openMenu(word, readings, pick) {
  closeMenu();
  const items = readings.map((reading, index) => {
    const item = element(
      "button",
      { type: "button", role: "menuitemradio", tabindex: -1, "aria-checked": reading === word.textContent },
      element("kbd", { "aria-hidden": true }, String(index + 1)),
      element("span", { lang: "si" }, reading),
    );
    item.addEventListener("click", () => {
      closeMenu();
      pick(reading);
    });
    return item;
  });
  menu.replaceChildren(...items);
  // A popover hands the focus back to where it was when it opened.
  word.focus();
  owner = word;
  menu.showPopover();
  place(word.getBoundingClientRect());
  items.find((item) => item.ariaChecked === "true")?.focus();
}

/** @param {DOMRect} word */
function place(word) {
  menu.style.left = "0";
  const { width, height } = menu.getBoundingClientRect();
  const left = Math.min(word.left, document.documentElement.clientWidth - width - MARGIN);
  const above = word.bottom + height + MARGIN > innerHeight && word.top > height + MARGIN;
  menu.style.left = `${scrollX + Math.max(MARGIN, left)}px`;
  menu.style.top = `${scrollY + (above ? word.top - height - MARGIN / 2 : word.bottom + MARGIN / 2)}px`;
}

menu.addEventListener("beforetoggle", (event) => {
  owner?.setAttribute("aria-expanded", String(/** @type {ToggleEvent} */ (event).newState === "open"));
});

menu.addEventListener("keydown", (event) => {
  const items = [...menu.querySelectorAll("button")];
  const next = neighbour(items, event);
  const numbered = items[Number(event.key) - 1];
  if (next || numbered) event.preventDefault();
  next?.focus();
  numbered?.click();
  if (event.key === "Tab") closeMenu();
});
