// Starts the content scripts in tabs, and talks to them.

/** @import { Settings } from "../service/types.js" */
import { DEFAULT_SITES, isOn, patternsOf, wantedSites } from "./permissions.js";

const GRANT_TRIES = 5;
const GRANT_WAIT_MS = 100;

/** Firefox reports these as full URLs, and then accepts only paths. */
export const CONTENT_FILES = (chrome.runtime.getManifest().content_scripts?.[0].js ?? []).map((file) =>
  file.replace(chrome.runtime.getURL(""), ""),
);

/**
 * @param {number} tabId
 * @param {object} message
 * @param {number} [frameId]
 */
function tell(tabId, message, frameId) {
  // Most tabs have no content script, and so no receiver.
  chrome.tabs.sendMessage(tabId, message, { frameId }).catch(() => {});
}

export async function announceSettings() {
  for (const { id } of await chrome.tabs.query({})) if (id) tell(id, { type: "settingsChanged" });
}

/**
 * Passes on a shortcut or a menu item. These work on any site, as using them grants `activeTab`.
 * @param {chrome.tabs.Tab | undefined} tab
 * @param {object} message
 * @param {number} [frameId]
 */
export async function command(tab, message, frameId) {
  if (!tab?.id) return;
  // Chromium can deliver a menu click a moment before the permission that it grants.
  for (let tries = GRANT_TRIES; tries && !(await inject(tab.id)); tries--) {
    await new Promise((resume) => setTimeout(resume, GRANT_WAIT_MS));
  }
  tell(tab.id, message, frameId);
}

/**
 * Starts the content scripts in the frames of a tab that have none, or only those of before an update.
 * @param {number} tabId
 * @returns {Promise<boolean>} False if the tab has closed, or its page is closed to the extension.
 */
async function inject(tabId) {
  try {
    // Between the look and the injection, another call must not inject too.
    await navigator.locks.request(`tab ${tabId}`, async () => {
      const frames = await chrome.scripting.executeScript({
        target: { tabId, allFrames: true },
        func: () => /** @type {any} */ (globalThis).liyannaIsAlive?.() === true,
      });
      const frameIds = frames.filter(({ result }) => result === false).map(({ frameId }) => frameId);
      if (frameIds.length) await chrome.scripting.executeScript({ target: { tabId, frameIds }, files: CONTENT_FILES });
    });
    return true;
  } catch {
    return false;
  }
}

/**
 * Makes the registered scripts match the sites that are on, and starts them in those sites' open tabs. The manifest
 * registers the default sites.
 * @param {() => Promise<Settings>} readSettings
 */
export async function registerSites(readSettings) {
  await navigator.locks.request("sites", async () => {
    const settings = await readSettings();
    const sites = [];
    for (const site of wantedSites(settings)) if (await isOn(site, settings)) sites.push(site);
    const matches = sites.filter((site) => !DEFAULT_SITES.includes(site)).flatMap(patternsOf);
    await chrome.scripting.unregisterContentScripts();
    if (matches.length) {
      const everywhere = { allFrames: true, matchOriginAsFallback: true };
      await chrome.scripting.registerContentScripts([
        { id: "sites", matches, js: CONTENT_FILES, runAt: "document_start", ...everywhere },
      ]);
    }
    const tabs = sites.length ? await chrome.tabs.query({ url: sites.flatMap(patternsOf) }) : [];
    // Not awaited: a sleeping tab answers only when it wakes.
    for (const { id } of tabs) if (id) inject(id);
  });
}
