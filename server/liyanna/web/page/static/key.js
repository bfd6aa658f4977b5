// The API key: asked for when the server wants one, and kept in the browser.
import { byId, say } from "./dom.js";

const STORED_AS = "liyanna.v1.key";
const form = byId("key-form", HTMLFormElement);
const input = byId("key", HTMLInputElement);
const forget = byId("forget-key");

/**
 * @template T
 * @param {() => T} use
 */
function withStorage(use) {
  try {
    return use();
  } catch {
    // The user blocks site data, so the key lasts until the page closes.
    return undefined;
  }
}

export let key = withStorage(() => sessionStorage.getItem(STORED_AS) ?? localStorage.getItem(STORED_AS)) ?? "";
forget.hidden = !key;

function clearKey() {
  key = "";
  forget.hidden = true;
  withStorage(() => [sessionStorage, localStorage].forEach((storage) => storage.removeItem(STORED_AS)));
}

/** Drop the key that the server refused, and resolve once the user has given another. */
export function askForKey() {
  if (form.hidden) {
    say(byId("key-status"), key && new Error("The server did not accept that key."));
    clearKey();
    form.hidden = false;
    // Taking the focus from someone who is typing would put the rest of their sentence in the key field.
    if (byId("source", HTMLTextAreaElement).value) form.scrollIntoView({ block: "nearest" });
    else input.focus();
  }
  return new Promise((resolve) => form.addEventListener("submit", resolve, { once: true }));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  key = input.value.trim();
  const remember = byId("key-remember", HTMLInputElement).checked;
  withStorage(() => (remember ? localStorage : sessionStorage).setItem(STORED_AS, key));
  input.value = "";
  form.hidden = true;
  forget.hidden = false;
  byId("source").focus();
});

forget.addEventListener("click", clearKey);
