/* global ATOM, Chip, DEADLINE_MS, EditProblem, LATIN, Marks, Offer, Strip, TrackedText, Typing */
/* global changeTo, editorFor, endComposition, isDoubtful, isPrivate, waitUntil */
/* exported Session */

/** How long after a key the change that follows still counts as the user's. */
const GESTURE_MS = 300;
/** No event tells of a script that sets a field's `value`, as sites do to clear it after posting. */
const POLL_MS = 400;
/** A browser puts an idle background to sleep, and its models would have to be read again. */
const WARM_MS = 20_000;

/** Everything Liyanna knows and does in one field. It lasts as long as the field, so Undo outlives a loss of focus. */
class Session {
  /** @type {Notice | null} */
  notice = null;
  /** Whether the notice is a failure. */
  failed = false;
  /** @type {Notice | null} Said beside the answers, such as that the device stands in for the server. */
  hint = null;
  /** The user closed the chip: nothing is previewed until the field is emptied, or they ask. */
  dismissed = false;
  /** Whether a keyboard is composing a word, or the editor is still taking one in. */
  composing = false;
  /** @type {EnglishMode[]} */
  englishModes = [];
  /** @type {Cause} Of the next change. */
  #cause = "page";
  /** The last hint's phrase, which is not said again. */
  #hinted = "";
  /** Whether the editor has refused as-you-type mode, so that offer mode stands in. */
  #refused = false;
  #timers = { cause: 0, poll: 0, warm: 0, composing: 0, retry: 0, frame: 0 };
  // Panels are placed again when their size changes. A field that is removed or hidden loses the focus without
  // an event, but its size changes.
  #sizeObserver = new ResizeObserver((entries) => {
    const moved = entries.some(({ target }) => target === this.field);
    if (moved && !this.field.getClientRects().length) return this.watcher.leave();
    if (moved || entries.some(({ target }) => target === this.overlay.chip)) this.#place();
    else this.strip.place(false);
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
    this.tracked = new TrackedText(editorFor(field));
    /** @type {Offer} */
    this.offer = new Offer(this);
    /** @type {Typing} */
    this.typing = new Typing(this);
    /** @type {Chip} */
    this.chip = new Chip(this);
    /** @type {Strip} */
    this.strip = new Strip(this);
    /** @type {Marks} */
    this.marks = new Marks(this);
  }

  get settings() {
    return this.watcher.settings;
  }

  get touch() {
    return this.watcher.touch;
  }

  get convertsAsTyped() {
    return this.settings.enabled && this.settings.asYouType && !this.#refused;
  }

  isActive() {
    return this.watcher.session === this;
  }

  activate() {
    if (this.field.isContentEditable) {
      this.#observer.observe(this.field, { subtree: true, childList: true, characterData: true });
    } else {
      this.#timers.poll = setInterval(() => this.sync(), POLL_MS);
    }
    this.backend.warm?.();
    this.#timers.warm = setInterval(() => this.backend.warm?.(), WARM_MS);
    for (const watched of [this.field, this.overlay.chip, this.overlay.strip]) this.#sizeObserver.observe(watched);
    this.applySettings();
  }

  deactivate() {
    this.#observer.disconnect();
    this.#sizeObserver.disconnect();
    clearInterval(this.#timers.poll);
    clearInterval(this.#timers.warm);
    this.compose(false);
    for (const part of [this.chip, this.strip, this.marks]) part.hide();
  }

  applySettings() {
    if (this.convertsAsTyped) this.typing.schedule();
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
    clearTimeout(this.#timers.cause);
    this.#timers.cause = setTimeout(
      () => (this.tracked.writing ? this.expect(cause) : (this.#cause = "page")),
      GESTURE_MS,
    );
  }

  /** Catches up with the field, and acts on any change. */
  sync() {
    if (this.tracked.writing || isPrivate(this.field)) return;
    const change = this.tracked.sync();
    if (!change) return;
    const cause = this.#cause;
    // A keyboard that commits a word may take it out and put it in again.
    if (!this.composing) this.#cause = "page";

    if (this.convertsAsTyped) this.typing.changed(change, cause);
    if (!this.tracked.text.trim()) {
      this.offer.cancel();
      this.dismissed = this.failed = false;
      this.hint = null;
    } else if (cause === "page") {
      // An emoji from the site's picker leaves the preview good enough to show. Other text does not.
      if (LATIN.test(change.removed + change.edit.text)) this.offer.cancel();
    } else if (this.settings.enabled && !(this.convertsAsTyped && cause === "typing")) {
      this.offer.schedule();
    } else {
      this.offer.cancel();
    }
    if (!this.failed) this.notice = null;
    this.chip.collapse();
    this.render();
    this.watcher.onChange?.();
  }

  render() {
    if (!this.isActive() || this.tracked.writing) return;
    for (const part of [this.chip, this.strip, this.marks]) part.render();
  }

  /** The field or the window may have moved. */
  moved() {
    this.#timers.frame ||= requestAnimationFrame(() => {
      this.#timers.frame = 0;
      if (this.isActive()) this.#place();
    });
  }

  /** @param {boolean} composing */
  compose(composing) {
    clearTimeout(this.#timers.composing);
    const end = () => {
      this.composing = false;
      if (this.convertsAsTyped) this.typing.schedule();
    };
    const { composingLagMs } = this.tracked.editor;
    /** @param {() => void} then */
    const after = (then) => (this.#timers.composing = setTimeout(then, composingLagMs));
    if (composing) this.composing = true;
    // On a busy page the editor's own timer fires just before the first of these, with its redraw still to come.
    else if (this.composing && composingLagMs) after(() => after(end));
    else end();
  }

  /** An edit in the middle of a composition would be undone or doubled by the keyboard. */
  endComposition() {
    if (!this.composing) return;
    this.watcher.unheard(() => endComposition(this.field));
    this.compose(false);
  }

  /** Ends any composition, and waits for the editor to take it in. */
  async calm() {
    this.endComposition();
    await waitUntil(() => !this.composing, performance.now() + DEADLINE_MS);
    this.sync();
  }

  /**
   * @param {string} text
   * @param {AskOptions} options
   */
  async ask(text, options) {
    const reply = await this.backend.convert(text, options);
    if (!reply.problem) this.englishModes = reply.englishModes;
    if (!reply.problem && !options.onDevice && (reply.notice?.phrase ?? "") !== this.#hinted) {
      this.hint = reply.notice ?? null;
      this.#hinted = reply.notice?.phrase ?? "";
    }
    this.sync();
    return reply;
  }

  /**
   * @param {Change[]} changes For the text as it stands.
   * @param {boolean} now Whether the page is about to read the field.
   */
  async write(changes, now = false) {
    const { tracked } = this;
    const { text } = tracked;
    if (this.overlay.root.activeElement) this.focusField();
    this.endComposition();
    if (this.composing) await this.calm();
    if (tracked.text !== text || tracked.writing || isPrivate(this.field)) throw new EditProblem("overtaken");
    try {
      await tracked.write(changes, now);
    } finally {
      this.sync();
      this.watcher.onChange?.();
    }
  }

  /**
   * Runs something that edits the field, and shows the outcome. It starts within the event under way, if it can.
   * @param {() => Promise<unknown>} action
   */
  async attempt(action) {
    while (this.tracked.writing) await waitUntil(() => !this.tracked.writing, Infinity);
    try {
      this.sync();
      await action();
      this.render();
    } catch (error) {
      if (error instanceof EditProblem) this.tell({ phrase: error.phrase });
      else this.fail({ phrase: "failed", values: { reason: String(error) } });
    }
  }

  /** @param {Notice | null} notice */
  tell(notice) {
    this.notice = notice;
    this.failed = false;
    if (notice) this.dismissed = false;
    this.render();
  }

  /**
   * @param {Notice} notice
   * @param {() => unknown} [again] Run when a busy server has said that it will be free.
   */
  fail(notice, again) {
    this.notice = notice;
    this.failed = true;
    this.dismissed = false;
    this.render();
    clearTimeout(this.#timers.retry);
    if (again && notice.phrase === "busy")
      this.#timers.retry = setTimeout(again, 1000 * Number(notice.values?.seconds));
  }

  /** @returns {boolean} Whether there was a failure to get over. */
  recover() {
    const { failed } = this;
    if (failed) this.tell(null);
    return failed;
  }

  dismiss() {
    this.focusField();
    // Closing a message says nothing about the previews.
    this.dismissed = !this.failed;
    this.hint = null;
    if (this.dismissed) this.offer.cancel();
    this.chip.collapse();
    this.tell(null);
  }

  giveUpTyping() {
    this.#refused = true;
    this.typing.stop();
    this.offer.schedule();
  }

  focusField() {
    if (!this.overlay.root.activeElement) return;
    const selection = this.tracked.editor.selection();
    this.watcher.unheard(() => this.field.focus({ preventScroll: true }));
    this.tracked.editor.select(selection);
  }

  /** @param {Word} [word] One to show the readings of. */
  showWords(word) {
    this.chip.wordsShown = true;
    this.chip.word = word;
    this.dismissed = false;
    this.tell(null);
  }

  /**
   * Shows mentions and emoji images as they look in the field.
   * @param {string} text
   * @param {number} offset Where it begins in the field.
   */
  withAtoms(text, offset) {
    if (!text.includes(ATOM)) return text;
    const labels = this.tracked.editor.atomLabels().slice(this.tracked.text.slice(0, offset).split(ATOM).length - 1);
    return text.replaceAll(ATOM, () => labels.shift() ?? "");
  }

  /** A click on a converted word in the field shows its readings. */
  clicked() {
    const { start, end } = this.tracked.editor.selection();
    const word = this.tracked.words.find((word) => word.start <= start && end <= word.end);
    if (word && start < word.end) return this.showWords(word);
    this.chip.word = undefined;
    this.render();
  }

  /**
   * @param {Command} command
   * @param {boolean} withKeys Whether the chip may take the focus. On a phone that would close the keyboard.
   */
  run(command, withKeys = !this.touch) {
    this.dismissed = false;
    return this.attempt(async () => {
      if (command === "convert") await this.offer.convert();
      else if (command === "restore") await this.#restore(this.tracked.words);
      else if (command === "toggle") await this.#toggle();
      else if (command === "check") this.#check(withKeys);
      else {
        this.chip.modesShown = true;
        this.showWords();
        if (withKeys) this.chip.focus();
      }
    });
  }

  /**
   * Ctrl+Z. A rich editor would undo a conversion in several steps, or take the last words typed with it.
   * @returns {boolean} Whether it is dealt with.
   */
  undo() {
    if (this.convertsAsTyped && this.typing.takeBack()) return true;
    const words = this.offer.undoable();
    if (words) this.attempt(() => this.#restore(words));
    return Boolean(words);
  }

  /**
   * @param {Word} word
   * @param {string} reading Choosing the one that stands there ends any doubt about it.
   */
  swap(word, reading) {
    return this.attempt(async () => {
      if (!this.tracked.words.includes(word)) return;
      this.focusField();
      this.chip.word = undefined;
      await this.write([changeTo({ ...word, text: reading, chosen: true })]);
      if (reading === word.text) return;
      await this.backend.learn(word.source, reading);
      this.typing.answers.forget("answered");
    });
  }

  /** @param {EnglishMode} english Applies to what has been converted too, bar the words that the user chose. */
  setEnglish(english) {
    return this.attempt(async () => {
      const { tracked, offer } = this;
      await this.watcher.setModes({ english });
      this.sync();
      offer.preview &&= { ...offer.preview, stale: true };
      const automatic = tracked.words.filter((word) => !word.chosen);
      if (!automatic.length || !this.isActive()) return offer.schedule();
      const [{ start }, after] = [automatic[0], tracked.text.length - automatic[automatic.length - 1].end];
      await this.#writeTyped(automatic);
      await offer.convert({ start, end: tracked.text.length - after });
    });
  }

  #place() {
    this.chip.place();
    this.strip.place(true);
    this.marks.render();
  }

  /**
   * Shows the readings of the next doubtful word.
   * @param {boolean} withKeys
   */
  #check(withKeys) {
    const doubtful = this.tracked.words.filter(isDoubtful);
    if (!doubtful.length) return this.tell({ phrase: "noDoubts" });
    this.showWords(doubtful.find(({ start }) => start > (this.chip.word?.start ?? -1)) ?? doubtful[0]);
    if (withKeys) this.chip.focus('.reading[aria-pressed="true"]');
  }

  /** @param {Word[]} words */
  #writeTyped(words) {
    return this.write(words.map(({ start, end, source }) => ({ start, end, text: source })));
  }

  /** @param {Word[]} words */
  async #restore(words) {
    if (!words.length) return;
    this.typing.stop();
    await this.#writeTyped(words.filter((word) => this.tracked.words.includes(word)));
    this.chip.collapse();
    this.offer.cancel();
    if (this.settings.enabled) this.offer.schedule();
    this.tell(null);
  }

  async #toggle() {
    const asYouType = !this.settings.asYouType;
    this.chip.collapse();
    this.tell({ phrase: asYouType ? "typingOn" : "typingOff" });
    await this.watcher.setModes({ asYouType });
  }
}
