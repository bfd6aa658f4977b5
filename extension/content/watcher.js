/* global BUTTONS, Overlay, Session, fieldOf, focusedElement, isPrivate, swallow, watchPasswords */
/* exported Watcher */

/** @type {Record<string, Command>} Each with Ctrl+Shift. */
const SHORTCUTS = { Period: "convert", Comma: "restore", Slash: "open", Semicolon: "check", Space: "toggle" };
const TYPING_INPUT = /^(insert(Text|CompositionText|FromComposition|ReplacementText)|delete(Content|Word|Composition))/;

/**
 * Hides a key from the page, on its way up too: some sites post when Enter is released.
 * @param {KeyboardEvent} down
 */
function swallowKey(down) {
  swallow(down);
  /** @param {KeyboardEvent} up */
  const release = (up) => {
    if (up.code !== down.code || !up.isTrusted) return;
    up.stopImmediatePropagation();
    window.removeEventListener("keyup", release, { capture: true });
  };
  if (!down.repeat) window.addEventListener("keyup", release, { capture: true });
}

/** @param {Event} event */
const isOnButton = (event) => event.composedPath().some((node) => node instanceof Element && node.matches(BUTTONS));

/**
 * Listens to a document, and hands the user's own events to the session of the focused field. Its listeners capture
 * on the window, so they run before any editor's, and fields that appear later need no set-up.
 */
class Watcher {
  /** @type {PageSettings} */
  settings = { enabled: false, english: "keep", asYouType: false, language: "auto", remote: false };
  /** @type {Session | null} */
  session = null;
  /** Whether the user works with a finger. */
  touch = matchMedia("(pointer: coarse)").matches;
  /** @type {Session | null} The last session, whose last word may still be on its way. */
  #left = null;
  /** @type {WeakMap<Element, Session>} */
  #sessions = new WeakMap();
  /** @type {Overlay | undefined} */
  #overlay;
  /** Whether the click that a double click began with was on the chip. */
  #clickedChip = false;
  #deaf = false;

  /**
   * @param {Backend} backend
   * @param {(field: HTMLElement) => boolean} accepts
   * @param {AbortSignal} signal Stops it.
   * @param {{strip?: Element, onChange?: () => void}} [page] What a page that is built around a field gives.
   */
  constructor(backend, accepts, signal, { strip, onChange } = {}) {
    this.backend = backend;
    this.accepts = accepts;
    this.stripPlace = strip;
    this.onChange = onChange;
    watchPasswords(signal);
    signal.addEventListener("abort", () => {
      this.configure({ ...this.settings, enabled: false });
      this.leave();
      this.#overlay?.remove();
    });

    const options = { capture: true, signal };
    /** @type {<Type extends keyof DocumentEventMap>(type: Type, handle: (event: DocumentEventMap[Type]) => unknown) => void} */
    const on = (type, handle) => {
      /** @param {any} event Chromium marks even a real `compositionend` as untrusted. */
      const listener = (event) => (event.isTrusted || type === "compositionend") && !this.#deaf && handle(event);
      window.addEventListener(type, listener, options);
    };
    on("focusin", () => this.#isWriting() || this.#follow());
    on("focusout", () => this.#isWriting() || this.leave());
    on("keydown", (event) => this.#keyDown(event) && swallowKey(event));
    on("beforeinput", (event) => this.#beforeInput(event) && swallow(event));
    on("paste", () => this.session?.expect("editing"));
    on("input", () => this.session?.sync());
    on("compositionstart", () => this.#follow()?.compose(true));
    on("compositionend", () => this.session?.compose(false));
    on("pointerdown", (event) => this.#pointerDown(event));
    on("mousedown", (event) => this.#isSecondClick(event) || this.#overlay?.owns(event) || this.#finishNow());
    on("click", (event) => this.#isSecondClick(event) || this.#click(event));
    on("submit", () => this.#finishNow());
    on("selectionchange", () => {
      if (this.#isWriting()) return;
      if (this.session?.tracked.drafts.length) this.session.typing.caretMoved();
      else if (this.session?.offer.preview) this.session.chip.render();
    });
    for (const type of ["scroll", "resize"]) {
      for (const target of [window, visualViewport])
        target?.addEventListener(type, () => this.session?.moved(), options);
    }
  }

  get overlay() {
    return (this.#overlay ??= new Overlay(this.stripPlace));
  }

  /** @param {PageSettings} settings */
  configure(settings) {
    const turnedOff = this.settings.enabled && !settings.enabled;
    this.settings = settings;
    this.session?.typing.answers.forget();
    this.session?.applySettings();
    if (turnedOff) {
      this.leave();
      this.#left = null;
      this.#sessions = new WeakMap();
    } else if (!this.session && document.hasFocus()) this.#follow();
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

  /** @param {HTMLElement} field */
  sessionOf(field) {
    const session = this.#sessions.get(field) ?? new Session(field, this);
    this.#sessions.set(field, session);
    return session;
  }

  leave() {
    this.#switchTo(null);
  }

  /**
   * @template Result
   * @param {() => Result} action Its events are Liyanna's own.
   */
  unheard(action) {
    const deaf = this.#deaf;
    this.#deaf = true;
    try {
      return action();
    } finally {
      this.#deaf = deaf;
    }
  }

  #isWriting() {
    return this.session?.tracked.writing || this.#left?.tracked.writing;
  }

  /**
   * Makes the session that of the focused field.
   * @param {boolean} asked
   */
  #follow(asked = false) {
    const focused = focusedElement();
    if (focused === this.#overlay?.host) return this.session;
    if (focused === this.session?.field && !isPrivate(this.session.field)) return this.session;
    // On a site that is off, a field that the user had converted keeps its Undo.
    const field = this.settings.enabled || asked || (focused && this.#sessions.has(focused)) ? fieldOf(focused) : null;
    return this.#switchTo(field && this.accepts(field) ? this.sessionOf(field) : null);
  }

  /** @param {Session | null} session */
  #switchTo(session) {
    const left = this.session;
    if (session === left) return session;
    this.session = session;
    left?.deactivate();
    session?.activate();
    if (!left) return session;
    this.#left = left;
    // Going to another window leaves the field as it is. A rich editor cannot be given the focus while it is losing it.
    if (left.convertsAsTyped && left.field.isConnected && focusedElement() !== left.field) {
      if (left.tracked.editor.needsFocus || !left.typing.finishNow()) setTimeout(() => left.typing.finish());
    }
    return session;
  }

  #finishNow() {
    return !this.session?.convertsAsTyped || this.session.typing.finishNow();
  }

  /** @param {PointerEvent} event */
  #pointerDown(event) {
    if (this.#overlay?.owns(event)) return;
    this.touch = event.pointerType !== "mouse" || matchMedia("(pointer: coarse)").matches;
    // A finger anywhere else may only be scrolling. A tap is followed by `mousedown`.
    if (isOnButton(event)) this.#finishNow();
  }

  /**
   * The chip changes at the first click of two, so the second would land on Undo, or on the page.
   * @param {MouseEvent} event
   */
  #isSecondClick(event) {
    if (event.detail < 2) this.#clickedChip = this.#overlay?.owns(event) ?? false;
    else if (this.#clickedChip) swallow(event);
    return event.detail > 1 && this.#clickedChip;
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const session = this.session ?? this.#left;
    const path = event.composedPath();
    if (!session || this.#overlay?.owns(event)) return;
    if (path.includes(session.field)) return session.clicked();
    const waiting = session.convertsAsTyped && (session.tracked.drafts.length || session.tracked.writing);
    if (!waiting || !isOnButton(event) || session.typing.finishNow()) return;
    // It may be Post, so it waits for the last word.
    swallow(event);
    session.typing.finish().then(() => path[0].dispatchEvent(new MouseEvent("click", event)));
  }

  /**
   * @param {InputEvent} event
   * @returns {boolean} Whether the input is used up.
   */
  #beforeInput(event) {
    const { inputType, data } = event;
    if (this.#isWriting()) return false;
    const session = this.#follow();
    if (!session) return false;
    if (event.cancelable && session.typing.sending.input(inputType, data)) return true;
    if (inputType === "historyUndo" && session.undo()) return true;
    if (inputType === "insertText" && /^\p{L}$/u.test(data ?? "")) session.tracked.editor.lastLetter = event;
    session.expect(TYPING_INPUT.test(inputType) ? "typing" : "editing");
    return false;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key is used up.
   */
  #keyDown(event) {
    const { key, ctrlKey, shiftKey, altKey } = event;
    const session = this.#follow();
    // Autofill sends key events with no key.
    if (!session || !key || (event.isComposing && key !== "Enter")) return false;
    const command = ctrlKey && shiftKey && !altKey && SHORTCUTS[event.code];
    if (command) {
      session.run(command, true);
      return true;
    }
    if (this.#overlay?.owns(event)) return session.chip.keyDown(event);
    session.sync();
    const shortcut = ctrlKey || event.metaKey;
    if (shortcut && !shiftKey && !altKey && key.toLowerCase() === "z" && session.undo()) return true;
    if (session.convertsAsTyped && session.typing.keyDown(event)) return true;
    if (key === "Escape" && session.chip.isOpen() && !session.tracked.editor.menuIsOpen()) {
      session.dismiss();
      return true;
    }
    // Editors act on some keys themselves, and no `beforeinput` follows.
    if (key.length === 1 || key === "Backspace" || key === "Delete") {
      if (!shortcut || /^[xyz]$/i.test(key)) session.expect(shortcut ? "editing" : "typing");
      if (!shortcut && /^\p{L}$/u.test(key)) session.tracked.editor.lastLetter = event;
    } else if (key === "Enter" && shiftKey) session.expect("typing");
    return false;
  }
}
