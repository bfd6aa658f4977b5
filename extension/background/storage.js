/** @type {import("../service/types.js").RecordStorage} The extension's local storage, which is not synced. */
export const storage = {
  read: async (key) => (await chrome.storage.local.get(key))[key],
  // The background, the popup and the options page share an origin, and so share its locks.
  async update(key, change) {
    await navigator.locks.request(key, async () =>
      chrome.storage.local.set({ [key]: change(await storage.read(key)) }),
    );
  },
  watch: (key, listener) => chrome.storage.local.onChanged.addListener((changes) => key in changes && listener()),
};
