// Shows how the offline copy stands.

/** @import { Phrase } from "../language.js" */
import { byId } from "../dom.js";
import { say } from "../language.js";
import { watch } from "../settings.js";
import { hasServer } from "../site.js";

/** @typedef {{phrase: Phrase, button?: Phrase, done?: number, size?: number}} Notice */
/** @typedef {"none" | "making" | "kept" | "impossible"} State */

/** How long news that needs no answer stays. */
const NEWS_MS = 6000;

const notice = byId("offline");
const progress = byId("offline-progress", HTMLProgressElement);
const action = byId("offline-action");

/** @type {Notice | undefined} */
let shown;
/** @type {State} */
let state = "making";
let timer = 0;

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/**
 * A screen reader would repeat an unchanged text, and a click is lost if what it began on is replaced.
 * @param {Element} node
 * @param {string} text
 */
function put(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

function draw() {
  for (const button of document.querySelectorAll("[data-get-copy]")) {
    button.toggleAttribute("hidden", state !== "none");
    put(button, say("getCopy", { size: Math.ceil(Number(document.documentElement.dataset.bytes) / 1e6) }));
  }
  byId("remove-copy").hidden = state !== "kept" || !hasServer;
  put(byId("copy-state"), state === "kept" ? say("kept") : state === "impossible" ? say("cannotKeep") : "");
  notice.hidden = !shown;
  if (!shown) return;
  const { phrase, button, done, size = 0 } = shown;
  put(byId("offline-status"), say(phrase, { size: megabytes(size) }));
  put(byId("offline-amount"), done === undefined ? "" : say("amount", { done: megabytes(done), size: megabytes(size) }));
  put(action, button ? say(button) : "");
  action.hidden = !button;
  progress.hidden = done === undefined;
  progress.value = (done ?? 0) / (size || 1);
}

/** @param {Notice | undefined} next */
function show(next) {
  clearTimeout(timer);
  shown = next;
  draw();
}

/** @param {State} now */
export function showButtons(now) {
  state = now;
  draw();
}

/** @param {Phrase} phrase */
export function showProgress(phrase, done = shown?.done ?? 0, size = Number(document.documentElement.dataset.bytes)) {
  show({ phrase, done, size });
}

/**
 * @param {Phrase} phrase
 * @param {Phrase} [button] Without one, the notice goes by itself.
 * @param {() => unknown} [act]
 * @param {number} [size]
 */
export function showNotice(phrase, button, act = () => show(undefined), size) {
  show(phrase === "interrupted" ? { ...shown, phrase, button } : { phrase, button, size });
  action.onclick = act;
  if (!button) timer = setTimeout(act, NEWS_MS);
}

watch(["language"], draw);
