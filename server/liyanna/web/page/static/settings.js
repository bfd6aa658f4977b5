// What the user has set. It is read once, so that another tab's change does not disturb a job in this one.

/** @import { Settings as Shared } from "../extension/service/types.js" */
import { Dictionary, pageStorage } from "../extension/service/index.js";
import { StoredRecord } from "../extension/service/records.js";

/** @typedef {Pick<Shared, "english" | "engine" | "asYouType" | "language"> & {words: string}} Settings */

/** @type {Settings} */
const DEFAULTS = { english: "keep", engine: "hybrid", words: "", asYouType: true, language: "auto" };

export const storage = pageStorage();
export const dictionary = new Dictionary(storage);
const record = new StoredRecord(storage, "page", DEFAULTS);
const changes = new EventTarget();

export const settings = { ...(await record.read().catch(() => DEFAULTS)) };

/** @param {Partial<Settings>} changed */
export function change(changed) {
  Object.assign(settings, changed);
  // A browser that stores nothing keeps them until the page closes.
  record.update(() => changed).catch(() => {});
  for (const name of Object.keys(changed)) announce(name);
}

/** @param {string} topic A setting; a change of "offer", "device" or "dictionary"; or an answer that came "late". */
export const announce = (topic) => changes.dispatchEvent(new Event(topic));

/**
 * @param {string[]} topics
 * @param {() => unknown} listener
 */
export function watch(topics, listener) {
  for (const topic of topics) changes.addEventListener(topic, () => listener());
}

dictionary.watch(() => announce("dictionary"));
