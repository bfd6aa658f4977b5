/** @import { RecordStorage } from "./types.js" */
import { Problem } from "./problem.js";

/** @returns {RecordStorage} The site's `localStorage`, or memory alone where that is blocked or full. */
export function pageStorage() {
  const unsaved = new Map();
  const changes = new EventTarget();
  /** @param {string} key */
  const nameOf = (key) => `liyanna.${key}`;
  /** @param {string} key */
  const read = (key) => {
    try {
      return unsaved.get(key) ?? JSON.parse(localStorage.getItem(nameOf(key)) ?? "null");
    } catch {
      return null;
    }
  };
  return {
    read: async (key) => read(key),
    async update(key, change) {
      unsaved.set(key, change(read(key)));
      try {
        localStorage.setItem(nameOf(key), JSON.stringify(unsaved.get(key)));
        unsaved.delete(key);
      } catch {
        throw new Problem("notStored");
      } finally {
        changes.dispatchEvent(new Event(key));
      }
    },
    watch(key, listener) {
      changes.addEventListener(key, () => listener());
      // The browser tells only of other tabs' changes, and names no key when all were cleared.
      globalThis.addEventListener?.("storage", (event) => [null, nameOf(key)].includes(event.key) && listener());
    },
  };
}
