/* global Watcher */

/** Connects this frame to the extension's background, which alone talks to the server. */
function startContentScript() {
  /** @param {object} message */
  const send = (message) => chrome.runtime.sendMessage(message).catch(() => undefined);

  /** @type {Backend} */
  const backend = {
    convert: async (text, context) =>
      (await send({ type: "convert", text, options: { context } })) ?? { problem: { phrase: "reload" } },
    learn: (typed, text) => send({ type: "learn", typed, text }),
    setModes: (modes) => send({ type: "setModes", modes }),
    openSettings: () => send({ type: "openSettings" }),
  };

  const onOptionsPage = location.href.startsWith(chrome.runtime.getURL(""));
  /** @param {HTMLElement} field */
  const accepts = (field) => {
    const marked = field.closest("[data-liyanna]") !== null;
    // A field that the site's own embed script serves would otherwise be converted twice.
    return onOptionsPage ? marked : !(marked && document.documentElement.hasAttribute("data-liyanna-embed"));
  };

  // After an update Chromium leaves this script running, cut off, beside its successor.
  const running = new AbortController();
  window.addEventListener("focusin", () => chrome.runtime?.id || running.abort(), { capture: true });
  globalThis.liyannaIsAlive = () => Boolean(chrome.runtime?.id);
  const watcher = new Watcher(backend, accepts, running.signal);

  const refresh = async () => {
    const settings = await send({ type: "pageSettings" });
    if (settings) watcher.configure(settings);
  };
  let ready = refresh();
  window.addEventListener("pageshow", ({ persisted }) => persisted && refresh());

  chrome.runtime.onMessage.addListener(({ type, everyFrame }) => {
    if (type === "settingsChanged") ready = refresh();
    if (type === "convertField" && (!everyFrame || document.hasFocus())) ready.then(() => watcher.convertField());
  });
}

startContentScript();
