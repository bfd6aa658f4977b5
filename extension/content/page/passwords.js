/* global shadowRootsIn */
/* exported wasPassword, watchPasswords */

// A "show password" button turns a password field into a text field, and no browser tells afterwards what it was.

/** @type {WeakSet<Node>} */
const passwords = new WeakSet();

/** @param {HTMLInputElement} field */
function wasPassword(field) {
  // A component such as <sl-input type="password"> keeps its own type while the field inside it changes.
  const { host } = /** @type {ShadowRoot} */ (field.getRootNode());
  if (field.type === "password" || host?.matches?.('[type="password" i]')) passwords.add(field);
  return passwords.has(field);
}

/**
 * An observer does not see into shadow roots, so each is watched from when it is found: as its host is added, or at
 * the latest just before the click that would reveal anything.
 * @param {AbortSignal} signal
 */
function watchPasswords(signal) {
  const changes = { subtree: true, childList: true, attributeFilter: ["type"], attributeOldValue: true };
  /** @type {WeakSet<Node>} */
  const watched = new WeakSet();
  /** @param {ParentNode} node */
  const explore = (node) => {
    for (const root of shadowRootsIn(node)) {
      if (!watched.has(root)) observer.observe(root, changes);
      watched.add(root);
    }
  };
  const observer = new MutationObserver((records) => {
    for (const { target, oldValue, addedNodes } of records) {
      if (oldValue?.toLowerCase() === "password") passwords.add(target);
      for (const node of addedNodes) if (node instanceof Element) explore(node);
    }
  });
  observer.observe(document, changes);
  explore(document);
  for (const type of ["DOMContentLoaded", "pointerdown", "click"]) {
    window.addEventListener(type, () => explore(document), { capture: true, signal });
  }
  signal.addEventListener("abort", () => observer.disconnect());
}
