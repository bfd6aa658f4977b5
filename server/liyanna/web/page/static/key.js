// The API key: asked for when the server wants one, and kept in the browser.
import { byId, report } from "./dom.js";
import { say } from "./language.js";

const KEY = "liyanna.v1.key";
/**
 * No tab can clear another's `sessionStorage`, and one that is asleep hears no message. So forgetting changes this
 * mark in `localStorage`, and a tab's key counts only while the tab's own copy of the mark matches.
 */
const FORGOTTEN = "liyanna.v1.forgotten";

const form = byId("key-form", HTMLFormElement);
const input = byId("key", HTMLInputElement);
const forget = byId("forget-key");

/** Where the user blocks site data, the key lasts until the page closes. */
let unstored = "";
/** @type {Element | null} */
let lastFocused = null;

/**
 * @template T
 * @param {() => T} use
 */
function withStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function currentKey() {
  const stored = withStorage(() => {
    if ((sessionStorage[FORGOTTEN] ?? "") !== (localStorage[FORGOTTEN] ?? "")) sessionStorage.removeItem(KEY);
    return sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
  });
  return stored ?? unstored;
}

function showButton() {
  forget.hidden = !currentKey();
}

function clearKey() {
  unstored = "";
  withStorage(() => [sessionStorage, localStorage].forEach((storage) => storage.removeItem(KEY)));
  showButton();
}

/** Drop the key that the server refused, and resolve once the user has given another. */
export function askForKey() {
  if (form.hidden) {
    report(byId("key-status"), currentKey() && new Error(say("wrongKey")));
    clearKey();
    form.hidden = false;
    lastFocused = document.activeElement;
    // Taking the focus from someone who is typing would put the rest of their sentence in the key field.
    if (lastFocused instanceof HTMLTextAreaElement && lastFocused.value) form.scrollIntoView({ block: "nearest" });
    else input.focus();
  }
  return new Promise((resolve) => form.addEventListener("submit", resolve, { once: true }));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  unstored = input.value.trim();
  withStorage(() => {
    sessionStorage[FORGOTTEN] = localStorage[FORGOTTEN] ?? "";
    (byId("key-remember", HTMLInputElement).checked ? localStorage : sessionStorage).setItem(KEY, unstored);
    unstored = "";
  });
  input.value = "";
  form.hidden = true;
  showButton();
  if (lastFocused instanceof HTMLTextAreaElement) lastFocused.focus();
  else ["box", "source"].map((id) => byId(id)).find((box) => box.checkVisibility())?.focus();
});

forget.addEventListener("click", () => {
  clearKey();
  withStorage(() => localStorage.setItem(FORGOTTEN, String(Date.now())));
});

for (const type of ["storage", "pageshow"]) addEventListener(type, showButton);
showButton();
