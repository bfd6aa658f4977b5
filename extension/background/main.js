/* global Service, inject, isOn, registerSites, siteOf, storedSettings, translator */

// The key and the dictionary stay here. A content script gets conversions, and the few settings that it shows.

const GRANT_TRIES = 5;
const GRANT_WAIT_MS = 100;

const service = new Service(storedSettings);

/** @type {Record<string, (message: any, sender: chrome.runtime.MessageSender) => Promise<unknown>>} */
const HANDLERS = {
  convert: ({ text, context }) => service.convert(text, context),
  // A private window leaves no words behind.
  learn: async ({ typed, text }, { tab }) => tab?.incognito || service.learn(typed, text),
  setModes: ({ modes }) => service.setModes(modes),
  openSettings: () => chrome.runtime.openOptionsPage(),
  /** @returns {Promise<PageSettings>} */
  async pageSettings(_, sender) {
    const settings = await storedSettings.read();
    const site = siteOf(sender.origin);
    const enabled = site ? await isOn(site, settings) : sender.origin === location.origin;
    return { enabled, english: settings.english, asYouType: settings.asYouType, language: settings.language };
  },
};

chrome.runtime.onMessage.addListener((message, sender, respond) => {
  HANDLERS[message.type](message, sender).then(respond, (error) => {
    console.error(error);
    respond();
  });
  return true;
});

/**
 * @param {number} tabId
 * @param {object} message
 * @param {number} [frameId]
 */
function tell(tabId, message, frameId) {
  // Most tabs have no content script, and so no receiver.
  chrome.tabs.sendMessage(tabId, message, { frameId }).catch(() => {});
}

async function announceSettings() {
  for (const { id } of await chrome.tabs.query({})) if (id) tell(id, { type: "settingsChanged" });
}

/**
 * The shortcut and the menu item work on any site, as using them grants `activeTab`.
 * @param {chrome.tabs.Tab | undefined} tab
 * @param {number} [frameId]
 */
async function convertIn(tab, frameId) {
  if (!tab?.id) return;
  // Chromium can deliver a menu click a moment before the permission that it grants.
  for (let tries = GRANT_TRIES; tries && !(await inject(tab.id)); tries--) {
    await new Promise((resume) => setTimeout(resume, GRANT_WAIT_MS));
  }
  tell(tab.id, { type: "convertField", everyFrame: frameId === undefined }, frameId);
}

async function createMenu() {
  await navigator.locks.request("menu", async () => {
    const title = translator((await storedSettings.read()).language)("convertMenu");
    await new Promise((done) => chrome.contextMenus.removeAll(() => done(null)));
    chrome.contextMenus.create({ id: "convert", title, contexts: ["editable"] });
  });
}

chrome.commands.onCommand.addListener((_, tab) => convertIn(tab));
chrome.contextMenus.onClicked.addListener(({ frameId }, tab) => convertIn(tab, frameId));

chrome.runtime.onInstalled.addListener(({ reason }) => {
  createMenu();
  registerSites();
  if (reason === "install") chrome.runtime.openOptionsPage();
});
chrome.runtime.onStartup.addListener(createMenu);

for (const event of [chrome.permissions.onAdded, chrome.permissions.onRemoved]) {
  event.addListener(() => registerSites().then(announceSettings));
}

chrome.storage.local.onChanged.addListener(async ({ settings }) => {
  if (!settings) return;
  const [before, after] = /** @type {(Partial<Settings> | undefined)[]} */ ([settings.oldValue, settings.newValue]);
  if (before?.language !== after?.language) createMenu();
  if (JSON.stringify(before?.sites) !== JSON.stringify(after?.sites)) await registerSites();
  await announceSettings();
});
