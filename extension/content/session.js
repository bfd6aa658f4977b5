/* global Candidates, Chip, LATIN, Offer, PlainEditor, Problem, RichEditor, TrackedText, Typing, isPrivate */
/* exported Session */

/** How long after a key the change that follows still counts as the user's. */
const GESTURE_MS = 300;
/** No event tells of a script that sets a field's `value`, as sites do to clear it after posting. */
const POLL_MS = 400;

/** Everything Liyanna knows and does in one field. It lasts as long as the field, so Undo outlives a loss of focus. */
class Session {
  /** @type {Notice | null} */
  notice = null;
  /** Whether the notice is a failure. */
  failed = false;
  /** The user closed the chip: nothing is previewed until the field is emptied, or they ask. */
  dismissed = false;
  composing = false;
  /** @type {EnglishMode[]} */
  englishModes = [];
  /** @type {Cause} Of the next change. */
  #cause = "page";
  #causeTimer = 0;
  #poll = 0;
  // Panels are placed again when their size changes. A field that is removed or hidden loses the focus without
  // an event, but its size changes.
  #sizeObserver = new ResizeObserver((entries) => {
    const moved = entries.some(({ target }) => target === this.field);
    if (moved && !this.field.getClientRects().length) this.watcher.leave();
    else this.place(moved);
  });
  // Lexical and Draft.js cancel the browser's edit and make their own, with no `input` event.
  #observer = new MutationObserver(() => this.sync());

  /**
   * @param {HTMLElement} field
   * @param {Watcher} watcher
   */
  constructor(field, watcher) {
    this.field = field;
    this.watcher = watcher;
    this.backend = watcher.backend;
    this.overlay = watcher.overlay;
    const plain = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
    this.tracked = new TrackedText(plain ? new PlainEditor(field) : new RichEditor(field));
    /** @type {Offer} */
    this.offer = new Offer(this);
    /** @type {Typing} */
    this.typing = new Typing(this);
    /** @type {Chip} */
    this.chip = new Chip(this);
    /** @type {Candidates} */
    this.candidates = new Candidates(this);
  }

  get settings() {
    return this.watcher.settings;
  }

  get #convertsAsTyped() {
    return this.settings.enabled && this.settings.asYouType;
  }

  activate() {
    if (this.field.isContentEditable) {
      this.#observer.observe(this.field, { subtree: true, childList: true, characterData: true });
    } else {
      this.#poll = setInterval(() => this.sync(), POLL_MS);
    }
    for (const watched of [this.field, this.overlay.chip, this.overlay.candidates]) this.#sizeObserver.observe(watched);
    this.applySettings();
  }

  deactivate() {
    this.#observer.disconnect();
    this.#sizeObserver.disconnect();
    clearInterval(this.#poll);
    this.composing = false;
    this.chip.hide();
    this.candidates.hide();
  }

  applySettings() {
    if (this.#convertsAsTyped) this.typing.schedule();
    else this.typing.stop();
    if (!this.settings.enabled) this.offer.cancel();
    this.sync();
    this.render();
  }

  /**
   * Notes a real key, paste or drop. A page can forge an `input` event, even a trusted one through `execCommand`,
   * so only a change that follows one of these counts as the user's.
   * @param {Cause} cause
   */
  expect(cause) {
    this.#cause = cause;
    // A timer rather than a time stamp: on a busy page it still fires after the editor has handled the key.
    clearTimeout(this.#causeTimer);
    this.#causeTimer = setTimeout(() => (this.#cause = "page"), GESTURE_MS);
  }

  /** Catches up with the field, and acts on any change. */
  sync() {
    if (this.tracked.writing || isPrivate(this.field)) return;
    const change = this.tracked.sync();
    if (!change) return;
    const cause = this.#cause;
    this.#cause = "page";

    if (this.#convertsAsTyped) this.typing.changed(change.edit, cause, change.hitDraft);
    if (!this.tracked.text.trim()) {
      this.offer.cancel();
      this.dismissed = this.failed = false;
    } else if (cause === "page") {
      // An emoji from the site's picker leaves the preview good enough to show. Other text does not.
      if (LATIN.test(change.removed + change.edit.text)) this.offer.cancel();
    } else if (this.settings.enabled && !(this.#convertsAsTyped && cause === "typing")) {
      this.offer.schedule();
    } else {
      this.offer.cancel();
    }
    if (!this.failed) this.notice = null;
    this.chip.collapse();
    this.render();
  }

  render() {
    if (this.watcher.session !== this || this.tracked.writing) return;
    this.chip.render();
    this.candidates.render();
  }

  /** @param {boolean} moved Whether the field may have moved. */
  place(moved = true) {
    this.chip.place();
    this.candidates.place(moved);
  }

  /**
   * @param {string} text
   * @param {string} context
   */
  async ask(text, context) {
    const reply = await this.backend.convert(text, context);
    if (!reply.problem) this.englishModes = reply.englishModes;
    this.sync();
    return reply;
  }

  /** Editing a field needs the focus, and would break an input method's composition. */
  canWrite() {
    return this.watcher.session === this && !this.composing && !this.tracked.writing && !isPrivate(this.field);
  }

  /**
   * Runs something that edits the field, and shows the outcome.
   * @param {() => Promise<unknown>} action
   */
  async attempt(action) {
    if (this.tracked.writing) return;
    try {
      this.sync();
      await action();
      this.render();
    } catch (error) {
      this.fail(Problem.noticeOf(error));
    }
  }

  /** @param {Notice | null} notice */
  tell(notice) {
    this.notice = notice;
    this.failed = false;
    if (notice) this.dismissed = false;
    this.render();
  }

  /** @param {Notice} notice */
  fail(notice) {
    this.notice = notice;
    this.failed = true;
    this.render();
  }

  recover() {
    if (this.failed) this.tell(null);
  }

  dismiss() {
    this.focusField();
    this.dismissed = true;
    this.offer.cancel();
    this.chip.collapse();
    this.tell(null);
  }

  focusField() {
    if (!this.overlay.root.activeElement) return;
    const selection = this.tracked.editor.selection();
    this.field.focus({ preventScroll: true });
    this.tracked.editor.select(selection);
  }

  /** @param {Word} [word] One to show the readings of. */
  showWords(word) {
    this.chip.wordsShown = true;
    this.chip.word = word;
    this.tell(null);
  }

  /** A click on a converted word in the field shows its readings. */
  clicked() {
    const { start, end } = this.tracked.editor.selection();
    const word = this.tracked.words.find((word) => word.start <= start && end <= word.end);
    if (word && start < word.end) this.showWords(word);
    else this.chip.word = undefined;
    this.render();
  }

  /** @param {Command} command */
  run(command) {
    this.dismissed = false;
    return this.attempt(async () => {
      if (command === "convert") await this.offer.convert();
      else if (command === "restore") await this.#restore();
      else if (command === "toggle") await this.#toggle();
      else {
        this.chip.modesShown = true;
        this.showWords();
        this.chip.focus();
      }
    });
  }

  /**
   * @param {Word} word
   * @param {string} reading
   */
  swap(word, reading) {
    return this.attempt(async () => {
      if (!this.tracked.words.includes(word)) return;
      this.focusField();
      this.chip.word = undefined;
      if (reading === word.text) return;
      await this.tracked.write([{ ...word, text: reading, chosen: true }]);
      await this.backend.learn(word.source, reading);
    });
  }

  /** @param {EnglishMode} english Applies to what has been converted too, bar the words that the user chose. */
  setEnglish(english) {
    return this.attempt(async () => {
      await this.watcher.setModes({ english });
      this.sync();
      const automatic = this.tracked.words.filter((word) => !word.chosen);
      this.offer.preview &&= { ...this.offer.preview, text: "" };
      if (automatic.length && this.canWrite()) await this.offer.convert(await this.tracked.restore(automatic));
      else this.offer.schedule();
    });
  }

  async #restore() {
    if (!this.tracked.words.length) return;
    this.focusField();
    this.typing.stop();
    await this.tracked.restore(this.tracked.words);
    this.chip.collapse();
    this.offer.cancel();
    if (this.settings.enabled) this.offer.schedule();
    this.tell(null);
  }

  async #toggle() {
    const asYouType = !this.settings.asYouType;
    this.tell({ phrase: asYouType ? "typingOn" : "typingOff" });
    await this.watcher.setModes({ asYouType });
  }
}
