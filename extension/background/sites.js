/* global storedSettings */
/* exported DEFAULT_SITES, siteOf, patternsOf, isOn, inject, registerSites */

// Which sites the extension works on. The manifest covers the default ones; others are registered when the user
// turns them on and grants the permission.

const DEFAULT_SITES = ["facebook.com", "youtube.com"];
// Firefox reports these as full URLs, and then accepts only paths.
const CONTENT_FILES = (chrome.runtime.getManifest().content_scripts?.[0].js ?? []).map((file) =>
  file.replace(chrome.runtime.getURL(""), ""),
);

/**
 * The name under which a page is turned on or off, or null where no extension can work.
 * @param {string | undefined} address
 */
function siteOf(address) {
  if (!address || !/^https?:/.test(address)) return null;
  const { hostname } = new URL(address);
  return DEFAULT_SITES.find((site) => `.${hostname}`.endsWith(`.${site}`)) ?? hostname;
}

/** @param {string} site */
function patternsOf(site) {
  return DEFAULT_SITES.includes(site) ? [`https://*.${site}/*`] : [`http://${site}/*`, `https://${site}/*`];
}

/**
 * The browser's own settings can take a permission back at any time, so the user's choice alone does not decide.
 * @param {string} site
 * @param {Settings} settings
 */
async function isOn(site, { sites }) {
  const wanted = Object.hasOwn(sites, site) ? sites[site] : DEFAULT_SITES.includes(site);
  return wanted && chrome.permissions.contains({ origins: patternsOf(site) });
}

/**
 * Starts the content scripts in the frames of a tab that lack them.
 * @param {number} tabId
 * @returns {Promise<boolean>} False if the tab has closed, or its page is closed to the extension.
 */
async function inject(tabId) {
  try {
    const frames = await chrome.scripting.executeScript({
      target: { tabId, allFrames: true },
      func: () => "startContentScript" in globalThis,
    });
    const frameIds = frames.filter(({ result }) => result === false).map(({ frameId }) => frameId);
    if (frameIds.length) await chrome.scripting.executeScript({ target: { tabId, frameIds }, files: CONTENT_FILES });
    return true;
  } catch {
    return false;
  }
}

/** Makes the registered scripts match the sites that are on, and starts them in those sites' open tabs. */
async function registerSites() {
  await navigator.locks.request("sites", async () => {
    const settings = await storedSettings.read();
    const sites = [];
    for (const site of new Set([...DEFAULT_SITES, ...Object.keys(settings.sites)])) {
      if (await isOn(site, settings)) sites.push(site);
    }
    const matches = sites.filter((site) => !DEFAULT_SITES.includes(site)).flatMap(patternsOf);
    await chrome.scripting.unregisterContentScripts();
    if (matches.length) {
      await chrome.scripting.registerContentScripts([
        {
          id: "sites",
          matches,
          js: CONTENT_FILES,
          runAt: "document_start",
          allFrames: true,
          matchOriginAsFallback: true,
        },
      ]);
    }
    const tabs = sites.length ? await chrome.tabs.query({ url: sites.flatMap(patternsOf) }) : [];
    // Not awaited: a sleeping tab answers only when it wakes.
    for (const { id } of tabs) if (id) inject(id);
  });
}
