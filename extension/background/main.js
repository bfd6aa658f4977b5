// The engine, the key and the dictionary stay here. A content script gets conversions, and the few settings that it
// shows. The browser stops this script when it is idle, and runs it afresh for the next event.

import { openConverter } from "../engine/index.js";
import { readShipped } from "../service/endings.js";
import { DeviceEngine, Service } from "../service/index.js";
import { createMenu, listenToMenu } from "./menu.js";
import { giveBack, isOn, maySend, siteOf } from "./permissions.js";
import { storage } from "./storage.js";
import { announceSettings, registerSites } from "./tabs.js";

const device = new DeviceEngine(() => openConverter(readShipped));
const service = new Service({ storage, device, consent: maySend });
const readSettings = () => service.settings.read();

/** @typedef {Record<string, (message: any, sender: chrome.runtime.MessageSender) => Promise<unknown>>} Handlers */

/** @type {Handlers} */
const FROM_ANY_PAGE = {
  convert: ({ text, options }) => service.convert(text, options),
  detect: ({ text }) => service.detect(text),
  warm: () => service.warm(),
  // A private window leaves no words behind.
  learn: async ({ typed, text }, { tab }) => tab?.incognito || service.learn(typed, text),
  setModes: ({ modes }) => service.setModes(modes),
  openSettings: () => chrome.runtime.openOptionsPage(),
  async pageSettings(_, sender) {
    const settings = await readSettings();
    const { english, asYouType, language, runtime, read } = settings;
    const site = siteOf(sender.origin);
    const enabled = site ? await isOn(site, settings) : sender.origin === location.origin;
    return { enabled, english, asYouType, language, remote: runtime === "server", read: read && !!site && enabled };
  },
};

/** @type {Handlers} */
const FROM_OWN_PAGES = {
  ...FROM_ANY_PAGE,
  status: () => service.status(),
  setSite: ({ site, on }) => service.settings.update(({ sites }) => ({ sites: { ...sites, [site]: on } })),
};

chrome.runtime.onMessage.addListener((message, sender, respond) => {
  const handle = (sender.origin === location.origin ? FROM_OWN_PAGES : FROM_ANY_PAGE)[message.type];
  handle?.(message, sender).then(respond, (error) => {
    console.error(error);
    respond();
  });
  return Boolean(handle);
});

listenToMenu();

for (const event of [chrome.permissions.onAdded, chrome.permissions.onRemoved]) {
  event.addListener(() => registerSites(readSettings).then(announceSettings));
}

chrome.storage.local.onChanged.addListener(async ({ settings }) => {
  if (!settings) return;
  const [before, after] = [settings.oldValue, settings.newValue].map((stored) => service.settings.open(stored));
  if (before.language !== after.language) createMenu(after.language);
  if (JSON.stringify(before.sites) !== JSON.stringify(after.sites)) await registerSites(readSettings);
  await Promise.all([announceSettings(), giveBack(before, after)]);
});

chrome.runtime.onInstalled.addListener(async ({ reason }) => {
  if (reason === "install") await chrome.tabs.create({ url: "/pages/welcome.html" });
  if (reason !== "update") return;
  // The first release needed the default server's permission whatever the settings.
  const settings = await readSettings();
  await giveBack({ ...settings, runtime: "server", server: service.settings.defaults.server }, settings);
});

/** Acts once after an install, an update, a browser start, or being turned back on, which no event tells of. */
async function start() {
  await navigator.locks.request("start", async () => {
    if ((await chrome.storage.session.get("started")).started) return;
    await Promise.all([createMenu((await readSettings()).language), registerSites(readSettings)]);
    await chrome.storage.session.set({ started: true });
  });
}

chrome.runtime.onStartup.addListener(start);
start();
