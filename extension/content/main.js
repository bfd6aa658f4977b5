/* global Reader, Watcher, isMarked, shadowRootsIn */

/** Takes away what a script from before an update has left in this frame. */
function retirePredecessor() {
  // Chromium leaves it running, cut off from the extension. It notices that at this event.
  window.dispatchEvent(new Event("focusin"));
  // Firefox stops it without warning.
  if (document.documentElement.hasAttribute("data-liyanna-embed")) return;
  for (const root of [document, ...shadowRootsIn(document)]) {
    for (const overlay of root.querySelectorAll("liyanna-overlay")) overlay.remove();
  }
}

/** Connects this frame to the extension's background, which alone converts, or talks to a server. */
function startContentScript() {
  if (document.readyState !== "loading") retirePredecessor();
  const running = new AbortController();
  const isAlive = () => Boolean(chrome.runtime?.id);
  Object.assign(globalThis, { liyannaIsAlive: isAlive });
  // Before the watcher's own listeners, so that a script that is cut off never holds a key.
  for (const type of ["focusin", "keydown", "pointerdown"]) {
    window.addEventListener(type, () => isAlive() || running.abort(), { capture: true, signal: running.signal });
  }

  /** @param {object} message */
  const send = async (message) =>
    isAlive() ? chrome.runtime.sendMessage(message).catch(() => undefined) : running.abort();

  /** @type {Backend} */
  const backend = {
    convert: async (text, options) =>
      (await send({ type: "convert", text, options })) ?? { problem: { phrase: "reload" } },
    detect: async (text) => (await send({ type: "detect", text })) ?? { singlish: false },
    warm: () => send({ type: "warm" }),
    learn: (typed, text) => send({ type: "learn", typed, text }),
    setModes: (modes) => send({ type: "setModes", modes }),
    openSettings: () => send({ type: "openSettings" }),
  };

  const onOwnPage = location.href.startsWith(chrome.runtime.getURL(""));
  /** @param {HTMLElement} field */
  const accepts = (field) => {
    const marked = isMarked(field);
    // A field that the site's own embed script serves would otherwise be converted twice.
    return onOwnPage ? marked : !(marked && document.documentElement.hasAttribute("data-liyanna-embed"));
  };
  const watcher = new Watcher(backend, accepts, running.signal);
  const reader = new Reader(backend, running.signal);

  const refresh = async () => {
    const settings = await send({ type: "pageSettings" });
    if (!settings) return;
    watcher.configure(settings);
    reader.turn(Boolean(settings.read) && !onOwnPage);
  };
  let ready = refresh();
  window.addEventListener("pageshow", ({ persisted }) => persisted && refresh());

  chrome.runtime.onMessage.addListener(({ type, everyFrame }) => {
    if (type === "settingsChanged") ready = refresh();
    if (type === "convertField" && (!everyFrame || document.hasFocus())) ready.then(() => watcher.convertField());
    if (type === "readSelection") reader.readSelection();
  });
}

startContentScript();
