/* global settingsRecord */
/* exported storedSettings */

/** @type {RecordStorage} */
const extensionStorage = {
  read: async (key) => (await chrome.storage.local.get(key))[key],
  // The background, the popup and the options page share an origin, and so share its locks.
  update: async (key, change) => {
    await navigator.locks.request(key, async () =>
      chrome.storage.local.set({ [key]: change(await extensionStorage.read(key)) }),
    );
  },
};

const storedSettings = settingsRecord(extensionStorage);
