/* global ATOM, DEADLINE_MS, borrowFocus, markDrafts, shifted, waitUntil */
/* exported Sending */

/** How long a site gets to act on an Enter that it cancelled, and on one that it did not. */
const [POSTING_MS, IGNORING_MS] = [700, 40];

/** @typedef {{enter: KeyboardEventInit, deadline: number}} HeldEnter */
/** @typedef {{text: string, words?: Word[]}} HeldText */

/**
 * Enter in as-you-type mode. When the last word's answer is in, which is nearly always, the word is converted and the
 * real key goes on. Otherwise the key is held and pressed again afterwards, and what is typed meanwhile waits its turn,
 * so that two messages never run into one.
 */
class Sending {
  /** @type {(HeldEnter | HeldText)[] | null} What is waiting behind an Enter. */
  #queue = null;
  /** @type {{head: string, tail: string} | null} The text on each side of the caret at the Enter that is being held. */
  #around = null;
  /** @type {boolean | undefined} Whether a real Enter sends the text, once one has been seen. */
  #sends;
  #watching = false;
  /** @type {string | null} Text whose Enter the page ignored, as some do when a script presses it. */
  #unsent = null;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.tracked = session.tracked;
  }

  isHolding() {
    return this.#queue !== null;
  }

  /** @returns {boolean} Whether the change to the field is part of the text that is being written. */
  changed() {
    if (this.#watching) this.#sends = !this.tracked.text.trim();
    this.#watching = false;
    return !this.#around;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key is used up.
   */
  keyDown(event) {
    const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
    if (key !== "Enter") {
      if (ctrlKey || metaKey) return false;
      return key === "Backspace"
        ? this.input("deleteContentBackward", null)
        : key.length === 1 && this.input("insertText", key);
    }
    const enter = { enter: { ctrlKey, metaKey, shiftKey, altKey }, deadline: performance.now() + DEADLINE_MS };
    if (this.#queue) {
      const wait = () => event.repeat || this.#queue?.push(enter);
      if (this.#stray()) this.session.attempt(() => this.#takeStray()).then(wait);
      else wait();
      return true;
    }
    if (shiftKey || altKey || this.#resend(enter)) return false;
    if (this.session.typing.finishNow()) {
      this.#watching = !ctrlKey && !metaKey;
      return false;
    }
    this.#play([enter]);
    return true;
  }

  /**
   * @param {string} inputType
   * @param {string | null} data
   * @returns {boolean} Whether this input waits behind an Enter.
   */
  input(inputType, data) {
    const queue = this.#queue;
    if (!queue || this.#stray()) return false;
    const last = queue.at(-1);
    const typed = last && "text" in last && !last.words ? last : null;
    if (inputType === "insertText" && data) {
      if (typed) typed.text += data;
      else queue.push({ text: data });
    } else if (inputType !== "deleteContentBackward") return false;
    else if (typed) typed.text = [...typed.text].slice(0, -1).join("");
    return true;
  }

  /**
   * @param {(HeldEnter | HeldText)[]} queue
   * @param {() => Promise<unknown>} [first]
   */
  async #play(queue, first) {
    const { session } = this;
    this.#queue = queue;
    try {
      await first?.();
      for (let next; (next = queue.shift());) {
        const held = next;
        await ("text" in held ? session.attempt(() => this.#type(held)) : this.#convertAndPress(held));
      }
    } finally {
      this.#queue = this.#around = null;
      session.typing.schedule();
    }
  }

  /** @param {HeldText} held */
  async #type({ text, words }) {
    const { start, end } = this.tracked.editor.selection();
    await this.session.write([{ start, end, text, words }]);
    markDrafts(this.tracked, { start, end: start + text.length });
  }

  /** @param {HeldEnter} held */
  async #convertAndPress({ enter, deadline }) {
    const { session, tracked } = this;
    await session.attempt(async () => {
      const { end } = tracked.editor.selection();
      this.#around = { head: tracked.text.slice(0, end), tail: tracked.text.slice(end) };
    });
    session.tell({ phrase: "enterHeld" });
    await session.typing.awaitAnswers(deadline);
    if (this.#stray()) await waitUntil(() => !session.composing, deadline);
    await session.attempt(() => this.#takeStray());
    this.#around = null;
    await session.typing.commitAll();
    if (session.notice?.phrase === "enterHeld") session.tell(null);
    await session.attempt(() => this.#press(enter));
  }

  /** @param {KeyboardEventInit} modifiers */
  async #press(modifiers) {
    const { session, tracked } = this;
    const { editor, text } = tracked;
    /** @param {string} type */
    const fire = (type) => {
      const key = { key: "Enter", code: "Enter", keyCode: 13, charCode: type === "keypress" ? 13 : 0 };
      const init = { ...modifiers, ...key, bubbles: true, cancelable: true, composed: true };
      return editor.field.dispatchEvent(new KeyboardEvent(type, init));
    };
    const ignored = fire("keydown") && fire("keypress");
    fire("keyup");
    const acted = await waitUntil(
      () => editor.read() !== text,
      performance.now() + (ignored ? IGNORING_MS : POSTING_MS),
    );
    if (acted || !ignored) return session.sync();
    const command = modifiers.ctrlKey || modifiers.metaKey;
    if (this.#queue?.length || !(this.#sends || command)) {
      const handBack = borrowFocus(editor.field);
      // Firefox reports an extension's edit as the user's input, which would be queued.
      await session.watcher.unheard(() => editor.breakLine());
      handBack();
      if (this.#sends !== false && !modifiers.shiftKey) this.#unsent ??= text;
    }
    session.sync();
    if ((this.#sends || command) && !modifiers.shiftKey) session.tell({ phrase: "enterAgain" });
  }

  /**
   * Gives a real Enter to the text that is still owed one. What follows it is taken out, and typed again afterwards.
   * @param {HeldEnter} enter
   * @returns {boolean} Whether there was such a text.
   */
  #resend(enter) {
    const { session, tracked } = this;
    const { text, editor } = tracked;
    const head = this.#unsent;
    this.#unsent = null;
    if (!head || tracked.writing || !text.startsWith(head) || !/^\s/.test(text.slice(head.length))) return false;
    const start = head.length + 1;
    if (editor.selection().start < text.length || text.includes(ATOM, start)) return false;
    const words = tracked.words.filter((word) => word.start >= start).map((word) => shifted(word, -start));
    const rest = { text: text.slice(start), words };
    const queue = [rest, enter];
    this.#play(queue, async () => {
      try {
        await session.write([{ start: head.length, end: text.length, text: "" }], true);
      } catch {
        // The editor kept the text, so the real key acts on all of it.
        return queue.splice(0, 2);
      }
      await waitUntil(() => editor.read() !== head, performance.now() + POSTING_MS);
      session.sync();
      this.#sends = !tracked.text.startsWith(head);
      if (tracked.text === head) rest.text = text[head.length] + rest.text;
      if (tracked.text === head) rest.words = words.map((word) => shifted(word, 1));
      if (this.#sends) rest.text = rest.text.trimEnd();
      if (!rest.text && this.#sends) queue.splice(0, 2);
    });
    return true;
  }

  /** What has got into the field behind the held Enter. A composition or a paste cannot be kept out. */
  #stray() {
    const { head = "", tail = "" } = this.#around ?? {};
    const { text } = this.tracked;
    return this.#around && text.startsWith(head) && text.endsWith(tail)
      ? text.slice(head.length, text.length - tail.length)
      : "";
  }

  async #takeStray() {
    const text = this.#stray();
    const start = this.#around?.head.length;
    if (!text || !start || text.includes(ATOM)) return;
    const drafts = this.tracked.drafts.filter(({ end }) => end <= start);
    // Replacing the letter before it too makes this an edit that every editor takes.
    await this.session.write([{ start: start - 1, end: start + text.length, text: this.tracked.text[start - 1] }]);
    this.tracked.drafts = [...new Set([...drafts, ...this.tracked.drafts])];
    this.#queue?.push({ text });
  }
}
