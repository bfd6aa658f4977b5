// What the settings need the browser to allow. The manifest asks only for the default sites.

/** @import { Settings } from "../service/types.js" */

export const DEFAULT_SITES = ["facebook.com", "youtube.com"];

/** Firefox alone asks before an add-on may send what the user writes. */
const SENDING = chrome.runtime.getManifest().browser_specific_settings?.gecko.data_collection_permissions.optional;
const CONSENT = /** @type {chrome.permissions.Permissions | false} */ (
  location.protocol === "moz-extension:" && { data_collection: SENDING }
);

/**
 * The name under which a page is turned on or off, or null where no extension can work.
 * @param {string | undefined} address
 */
export function siteOf(address) {
  if (!address || !/^https?:/.test(address)) return null;
  const { hostname } = new URL(address);
  return DEFAULT_SITES.find((site) => `.${hostname}`.endsWith(`.${site}`)) ?? hostname;
}

/** @param {string} site */
export function patternsOf(site) {
  return DEFAULT_SITES.includes(site) ? [`https://*.${site}/*`] : [`http://${site}/*`, `https://${site}/*`];
}

/** @param {Settings} settings */
export function wantedSites({ sites }) {
  const wanted = { ...Object.fromEntries(DEFAULT_SITES.map((site) => [site, true])), ...sites };
  return Object.keys(wanted).filter((site) => wanted[site]);
}

/**
 * The browser's own settings can take a permission back at any time, so the user's choice alone does not decide.
 * @param {string} site
 * @param {Settings} settings
 */
export async function isOn(site, settings) {
  return wantedSites(settings).includes(site) && chrome.permissions.contains({ origins: patternsOf(site) });
}

/** @param {string} server */
function patternOfServer(server) {
  const { protocol, hostname } = new URL(server);
  return `${protocol}//${hostname}/*`;
}

/**
 * Must be called within a click.
 * @param {string} server
 */
export function requestServer(server) {
  return chrome.permissions.request({ origins: [patternOfServer(server)], ...CONSENT });
}

export async function maySend() {
  return !CONSENT || chrome.permissions.contains(CONSENT);
}

export async function withdrawConsent() {
  if (CONSENT) await chrome.permissions.remove(CONSENT);
}

/** @param {Settings} settings */
function originsFor(settings) {
  const sites = wantedSites(settings).filter((site) => !DEFAULT_SITES.includes(site));
  return [...sites.flatMap(patternsOf), ...(settings.runtime === "server" ? [patternOfServer(settings.server)] : [])];
}

/**
 * Gives back what a change of settings has left unneeded.
 * @param {Settings} before
 * @param {Settings} after
 */
export async function giveBack(before, after) {
  const needed = originsFor(after);
  const origins = originsFor(before).filter((origin) => !needed.includes(origin));
  if (origins.length) await chrome.permissions.remove({ origins });
}
