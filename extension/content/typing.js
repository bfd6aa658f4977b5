/* global Drafts */
/* exported Typing */

/** Typing this soon after a held Enter shows that the Enter was meant as a line break. */
const LINE_BREAK_WINDOW_MS = 700;

/**
 * As-you-type mode. Keys go into the field as usual, and words are replaced afterwards, so typing never waits for
 * the server and no key is lost.
 */
class Typing {
  /** @type {{start: number, text: string, caret: number} | null} The conversion that Backspace would take back. */
  #last = null;
  /** @type {{at: number, waiting: boolean} | null} An Enter that was held back. */
  #held = null;
  #timer = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.tracked = session.tracked;
    this.drafts = new Drafts(session, () => this.#advance());
  }

  /**
   * @param {Replacement} edit
   * @param {Cause} cause
   * @param {boolean} hitDraft
   */
  changed({ start, text }, cause, hitDraft) {
    const last = this.#last;
    // "mama, " is still straight after the conversion.
    const trailing = last && start === last.caret && /^[ .,!?]$/.test(text);
    this.#last = trailing ? { ...last, text: this.tracked.text, caret: start + 1 } : null;
    this.#held = null;
    const typedLetters = cause === "typing" && text.trim();
    if (typedLetters || (hitDraft && cause !== "page")) {
      this.drafts.mark({ start, end: cause === "typing" ? start + text.length : start });
    }
    this.schedule();
  }

  /** The editor has yet to see the event that is under way, so the field is changed in a later task. */
  schedule() {
    if (this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.#advance();
    });
  }

  /** The caret leaving a word commits it. */
  caretMoved() {
    if (!this.#timer && this.tracked.drafts[0] !== this.current()) this.schedule();
  }

  stop() {
    this.tracked.drafts = [];
    this.#held = this.#last = null;
  }

  /** The draft at the caret. */
  current() {
    if (!this.tracked.drafts.length) return undefined;
    const { start, end } = this.tracked.editor.selection();
    return this.tracked.drafts.find((draft) => draft.start < start && end <= draft.end);
  }

  /**
   * The word for which candidates are shown.
   * @param {Draft | undefined} draft
   */
  candidateWord(draft) {
    const word = draft?.state === "answered" ? draft.words.at(-1) : undefined;
    return word && word.end === draft?.source.length && word.readings.length > 1 ? word : undefined;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key is used up.
   */
  keyDown(event) {
    const { key } = event;
    if (event.altKey || this.tracked.editor.menuIsOpen()) return false;
    if (key === "Enter") return !event.shiftKey && this.#enter();
    if (event.ctrlKey || event.metaKey) return false;
    const held = this.#held;
    if (key.length === 1 && held && (held.waiting || performance.now() - held.at < LINE_BREAK_WINDOW_MS)) {
      this.#held = null;
      this.session.tell(null);
      this.session.attempt(() => this.tracked.editor.breakLine());
      return false;
    }
    if (key === "Backspace") return this.#takeBack();
    if (key === "Tab") this.finish();

    const draft = this.current();
    if (!draft) return false;
    if (key === "Escape") {
      const { start, end, source } = draft;
      const readings = this.candidateWord(draft)?.readings ?? [source];
      const kept = { start, end, source, text: source, english: false, readings, chosen: true };
      this.session.attempt(() => this.tracked.write([kept]));
      return true;
    }
    const word = this.candidateWord(draft);
    if (key === "ArrowDown" || key === "ArrowUp") {
      if (!word) return this.session.candidates.isOpen();
      const { readings } = word;
      const step = key === "ArrowDown" ? 1 : readings.length - 1;
      word.text = readings[(readings.indexOf(word.text) + step) % readings.length];
      this.session.render();
      return true;
    }
    const picked = /^[1-9]$/.test(key) && word?.readings[Number(key) - 1];
    if (picked) this.pick(picked);
    return Boolean(picked);
  }

  /** @param {string} reading */
  pick(reading) {
    const word = this.candidateWord(this.current());
    if (!word) return;
    Object.assign(word, { text: reading, chosen: true });
    this.finish();
  }

  /** Converts every answered draft at once, within the event under way: the user is about to post or to leave. */
  finish() {
    if (this.tracked.drafts.length) this.session.attempt(() => this.#commit(this.tracked.drafts));
  }

  /** @returns {boolean} Whether to hold this Enter back. */
  #enter() {
    const { drafts } = this.tracked;
    if (drafts.every((draft) => draft.state === "answered" && this.#leadStands(draft))) {
      if (this.#held) this.session.tell(null);
      this.#held = null;
      this.finish();
      return false;
    }
    if (this.#held && !this.#held.waiting) {
      // The user has been told that the server failed, and goes on regardless.
      this.stop();
      this.session.tell(null);
      return false;
    }
    this.#held = { at: performance.now(), waiting: true };
    this.drafts.askAgain();
    this.session.tell({ phrase: "enterHeld" });
    this.schedule();
    return true;
  }

  /** @returns {boolean} Whether there was a conversion to take back. */
  #takeBack() {
    const { tracked } = this;
    const last = this.#last;
    this.#last = null;
    if (last?.text !== tracked.text || last.caret !== tracked.editor.selection().start) return false;
    const words = tracked.words.filter(({ start, end }) => start >= last.start && end <= last.caret);
    if (words.every(({ source, text }) => source === text)) return false;
    this.session.attempt(() => tracked.write(words.map((word) => ({ ...word, text: word.source, chosen: true }))));
    return true;
  }

  #advance() {
    const { session, tracked } = this;
    session.attempt(async () => {
      if (session.canWrite()) {
        for (const draft of tracked.drafts.filter(({ state }) => state === "new")) await this.drafts.rejoin(draft);
        const open = this.#held ? undefined : this.current();
        await this.#commit(tracked.drafts.filter((draft) => draft !== open));
      }
      this.drafts.request();
      const held = this.#held;
      if (held?.waiting && tracked.drafts.every(({ state }) => state === "failed")) {
        held.waiting = false;
        if (!tracked.drafts.length) session.tell({ phrase: "enterAgain" });
      }
    });
  }

  /** Whether Enter was held back, and the server then failed. */
  isStuck() {
    return this.#held?.waiting === false && this.tracked.drafts.length > 0;
  }

  /** @param {Draft} draft */
  #leadStands(draft) {
    return !draft.lead || draft.lead === this.drafts.leadOf(draft);
  }

  /** @param {Draft[]} drafts Those that have no answer yet are left for later. */
  async #commit(drafts) {
    const { session, tracked } = this;
    for (const draft of drafts) {
      if (draft.state !== "answered" || !tracked.drafts.includes(draft)) continue;
      if (!this.#leadStands(draft)) {
        draft.state = "new";
        continue;
      }
      const words = this.drafts.placed(draft);
      for (const word of words.filter(({ text, readings }) => text !== readings[0])) {
        word.chosen = true;
        session.backend.learn(word.source, word.text);
      }
      const after = tracked.text.length - draft.end;
      tracked.drafts = tracked.drafts.filter((other) => other !== draft);
      await tracked.write(words);
      const { text } = tracked;
      const caret = tracked.editor.selection().end;
      const end = text.length - after;
      const justTyped = words.length > 0 && caret >= end && /^[.,!?;:…]* ?$/.test(text.slice(end, caret));
      this.#last = justTyped ? { start: words[0].start, text, caret } : null;
    }
  }
}
