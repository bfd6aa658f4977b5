/** @import { RecordStorage, Settings } from "./types.js" */
import { StoredRecord } from "./records.js";

/** @type {Settings} */
export const DEFAULT_SETTINGS = {
  runtime: "device",
  server: "http://127.0.0.1:8000",
  key: "",
  engine: "hybrid",
  english: "keep",
  asYouType: false,
  read: false,
  language: "auto",
  sites: {},
};

/**
 * Format 1 always used a server. Whoever named one, or gave a key, goes on using it.
 * @param {Partial<Settings>} stored
 */
function fromFormat1(stored) {
  const { server = DEFAULT_SETTINGS.server, key } = stored;
  return key || server !== DEFAULT_SETTINGS.server ? { ...stored, runtime: "server" } : stored;
}

/**
 * @param {RecordStorage} storage
 * @param {Partial<Settings>} [defaults]
 * @returns {StoredRecord<Settings>}
 */
export function settingsRecord(storage, defaults) {
  return new StoredRecord(storage, "settings", { ...DEFAULT_SETTINGS, ...defaults }, [fromFormat1]);
}
