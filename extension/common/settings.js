/* global Problem, StoredRecord */
/* exported settingsRecord, parseServer, parseKey */

const SETTINGS_FORMAT = 1;

/** @type {Settings} */
const DEFAULT_SETTINGS = {
  server: "http://127.0.0.1:8000",
  key: "",
  english: "keep",
  asYouType: false,
  language: "auto",
  sites: {},
};

/**
 * @param {RecordStorage} storage
 * @param {Partial<Settings>} [defaults]
 * @returns {StoredRecord<Settings>}
 */
function settingsRecord(storage, defaults) {
  return new StoredRecord(storage, "settings", SETTINGS_FORMAT, { ...DEFAULT_SETTINGS, ...defaults });
}

/**
 * A server address as typed → its base URL. With no scheme it is HTTPS, unless it names this machine.
 * @param {string} typed
 */
function parseServer(typed) {
  let address = typed.trim();
  if (!address.includes("://")) {
    address = `${/^(localhost|127\.0\.0\.1|\[::1\])(:|\/|$)/.test(address) ? "http" : "https"}://${address}`;
  }
  const url = URL.canParse(address) && !/\s/.test(address) ? new URL(address) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) throw new Problem("badAddress");
  return url.origin + url.pathname.replace(/\/+$/, "");
}

/** @param {string} typed */
function parseKey(typed) {
  const key = typed.trim();
  if (!/^[ -~]*$/.test(key)) throw new Problem("badKey");
  return key;
}
