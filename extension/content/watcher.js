/* global Overlay, Session, fieldOf, isPrivate, watchPasswords */
/* exported Watcher */

/** @type {Record<string, Command>} Each with Ctrl+Shift. */
const SHORTCUTS = { Period: "convert", Comma: "restore", Slash: "open", Space: "toggle" };
const TYPING_INPUT = /^(insert(Text|CompositionText|ReplacementText)|delete(Content|Word))/;

/**
 * Hides a key from the page, on its way up too: some sites post when Enter is released.
 * @param {KeyboardEvent} down
 */
function swallow(down) {
  down.preventDefault();
  down.stopImmediatePropagation();
  /** @param {KeyboardEvent} up */
  const release = (up) => {
    if (up.code !== down.code) return;
    up.stopImmediatePropagation();
    window.removeEventListener("keyup", release, { capture: true });
  };
  if (!down.repeat) window.addEventListener("keyup", release, { capture: true });
}

/**
 * Listens to a document, and hands the user's own events to the session of the focused field. Its listeners capture
 * on the window, so they run before any editor's, and fields that appear later need no set-up.
 */
class Watcher {
  /** @type {PageSettings} */
  settings = { enabled: false, english: "keep", asYouType: false, language: "auto" };
  /** @type {Session | null} */
  session = null;
  /** @type {WeakMap<Element, Session>} */
  #sessions = new WeakMap();
  /** @type {Overlay | undefined} */
  #overlay;

  /**
   * @param {Backend} backend
   * @param {(field: HTMLElement) => boolean} accepts
   * @param {AbortSignal} signal Stops it.
   */
  constructor(backend, accepts, signal) {
    this.backend = backend;
    this.accepts = accepts;
    watchPasswords(signal);
    signal.addEventListener("abort", () => this.leave());

    /** @type {<Type extends keyof DocumentEventMap>(type: Type, handle: (event: DocumentEventMap[Type]) => void) => void} */
    const on = (type, handle) => {
      /** @param {any} event Chromium marks even a real `compositionend` as untrusted. */
      const listener = (event) =>
        (event.isTrusted || type === "compositionend") && !this.session?.tracked.writing && handle(event);
      window.addEventListener(type, listener, { capture: true });
      signal.addEventListener("abort", () => window.removeEventListener(type, listener, { capture: true }));
    };
    on("focusin", () => this.#follow());
    on("focusout", ({ relatedTarget }) => {
      if (relatedTarget !== this.#overlay?.host && relatedTarget !== this.session?.field) this.leave();
    });
    on("keydown", (event) => this.#keyDown(event) && swallow(event));
    on("beforeinput", ({ inputType }) => this.#follow()?.expect(TYPING_INPUT.test(inputType) ? "typing" : "editing"));
    on("paste", () => this.session?.expect("editing"));
    on("input", () => this.session?.sync());
    on("compositionstart", () => this.#compose(true));
    on("compositionend", () => this.#compose(false));
    on("pointerdown", ({ target }) => target !== this.#overlay?.host && this.session?.typing.finish());
    on("click", (event) => this.session && event.composedPath().includes(this.session.field) && this.session.clicked());
    on("selectionchange", () => {
      if (this.session?.tracked.drafts.length) this.session.typing.caretMoved();
      else if (this.session?.offer.preview) this.session.chip.render();
    });
    on("scroll", () => this.session?.place());
    on("resize", () => this.session?.place());
  }

  get overlay() {
    return (this.#overlay ??= new Overlay());
  }

  /** @param {PageSettings} settings */
  configure(settings) {
    const turnedOff = this.settings.enabled && !settings.enabled;
    this.settings = settings;
    this.session?.applySettings();
    if (!turnedOff) return;
    this.leave();
    this.#sessions = new WeakMap();
  }

  /** @param {Partial<Modes>} modes */
  setModes(modes) {
    this.configure({ ...this.settings, ...modes });
    return this.backend.setModes(modes);
  }

  /** Converts the focused field on the user's request, even on a site that is turned off. */
  convertField() {
    this.#follow(true)?.run("convert");
  }

  leave() {
    this.#switchTo(null);
  }

  /**
   * Makes the session that of the focused field.
   * @param {boolean} asked
   */
  #follow(asked = false) {
    let focused = document.activeElement;
    if (focused === this.#overlay?.host) return this.session;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    if (focused === this.session?.field && !isPrivate(this.session.field)) return this.session;
    // On a site that is off, a field that the user had converted keeps its Undo.
    const field = this.settings.enabled || asked || (focused && this.#sessions.has(focused)) ? fieldOf(focused) : null;
    if (!field || !this.accepts(field)) return this.#switchTo(null);
    if (!this.#sessions.has(field)) this.#sessions.set(field, new Session(field, this));
    return this.#switchTo(this.#sessions.get(field) ?? null);
  }

  /** @param {Session | null} session */
  #switchTo(session) {
    if (session === this.session) return session;
    this.session?.deactivate();
    this.session = session;
    session?.activate();
    return session;
  }

  /** @param {boolean} composing */
  #compose(composing) {
    if (!this.session) return;
    this.session.composing = composing;
    if (!composing) this.session.typing.schedule();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key is used up.
   */
  #keyDown(event) {
    const session = this.#follow();
    // Autofill sends key events with no key.
    if (!session || event.isComposing || !event.key) return false;
    const command = event.ctrlKey && event.shiftKey && !event.altKey && SHORTCUTS[event.code];
    if (command) {
      session.run(command);
      return true;
    }
    if (event.target === this.#overlay?.host) return session.chip.keyDown(event);
    session.sync();
    if (this.settings.asYouType && session.typing.keyDown(event)) return true;
    if (event.key === "Escape" && session.chip.isOpen() && !session.tracked.editor.menuIsOpen()) {
      session.dismiss();
      return true;
    }
    // Editors act on some keys themselves, and no `beforeinput` follows.
    if (event.key.length === 1 || event.key === "Backspace" || event.key === "Delete") {
      const shortcut = event.ctrlKey || event.metaKey;
      if (!shortcut || /^[xyz]$/i.test(event.key)) session.expect(shortcut ? "editing" : "typing");
    } else if (event.key === "Enter" && event.shiftKey) session.expect("typing");
    return false;
  }
}
