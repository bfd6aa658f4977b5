// The browser's own shortcut and context menu. Firefox for Android has neither.

/** @import { Settings } from "../service/types.js" */
import { translator } from "../service/language.js";
import { command } from "./tabs.js";

const PHRASES = {
  convertField: ["Convert to Sinhala", "සිංහලට හරවන්න"],
  readSelection: ["Read in Sinhala", "සිංහලෙන් කියවන්න"],
};

/** @param {Settings["language"]} language */
export async function createMenu(language) {
  if (!chrome.contextMenus) return;
  const say = translator(language, PHRASES);
  await navigator.locks.request("menu", async () => {
    await chrome.contextMenus.removeAll();
    chrome.contextMenus.create({ id: "convertField", title: say("convertField"), contexts: ["editable"] });
    chrome.contextMenus.create({ id: "readSelection", title: say("readSelection"), contexts: ["selection"] });
  });
}

export function listenToMenu() {
  chrome.commands?.onCommand.addListener((_, tab) => command(tab, { type: "convertField", everyFrame: true }));
  chrome.contextMenus?.onClicked.addListener(({ menuItemId, frameId }, tab) =>
    command(tab, { type: menuItemId }, frameId),
  );
}
