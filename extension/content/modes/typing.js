/* global Answers, Choices, EditProblem, Sending, changeTo, markDrafts, waitUntil */
/* exported DEADLINE_MS, Typing */

/** The longest that a key or a click waits for an answer. */
const DEADLINE_MS = 2000;
/** So long before the deadline, the device is asked in a slow server's place. */
const DEVICE_MS = 500;

/**
 * As-you-type mode. Keys go into the field as usual, and words are replaced afterwards, so typing never waits for
 * an answer and no key is lost.
 */
class Typing {
  /** @type {Choices | undefined} For the word at the caret. While the next letter's answer is on its way, the last. */
  choices;
  /** @type {{words: Word[], text: string, caret: number} | null} The conversion that Backspace would take back. */
  #last = null;
  /** @type {(() => Change[]) | null} An edit that the user's last one calls for. */
  #due = null;
  /** Where the caret is after a space that came with a pick. */
  #spaceAdded = -1;
  /** @type {Word[]} Picks that are learned once the user goes on, as one that is taken back was a slip. */
  #lessons = [];
  #timer = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.tracked = session.tracked;
    this.answers = new Answers(session, () => this.#answered());
    /** @type {Sending} */
    this.sending = new Sending(session);
  }

  /**
   * @param {NonNullable<ReturnType<TrackedText["sync"]>>} change
   * @param {Cause} cause
   */
  changed({ edit: { start, end, text }, removed, hitDraft, hitWord }, cause) {
    const { tracked } = this;
    const [last, spaceAdded] = [this.#last, this.#spaceAdded];
    this.#spaceAdded = -1;
    // "mama, " is still straight after the conversion.
    const trailing = last && start === last.caret && /^[ .,!?]$/.test(text);
    this.#last = trailing ? { ...last, text: tracked.text, caret: start + 1 } : null;
    if (!this.sending.changed()) return;

    const snapshot = tracked.text;
    if (cause === "typing" && last && !text && end === last.caret && removed.length === 1) {
      // Backspace, from a keyboard that names no keys. It has deleted the space already, which is put back.
      this.#due = () => [
        ...this.#takenBack(last.words),
        ...(tracked.text === snapshot ? [{ start, end: start, text: removed }] : []),
      ];
    } else if (cause === "typing" && start === spaceAdded && /^[ .,!?;:…]$/.test(text)) {
      this.#due = () =>
        tracked.text.startsWith(snapshot.slice(0, start + 1)) ? [{ start: start - 1, end: start + 1, text }] : [];
    } else if (!trailing) this.#teach();
    if ((cause === "typing" && (text.trim() || hitWord)) || (hitDraft && cause !== "page")) {
      markDrafts(tracked, { start, end: cause === "typing" ? start + text.length : start });
    }
    this.schedule();
    // At once, as Chromium runs no timer after a key until it has drawn a frame.
    this.answers.request(false);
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
    if (this.tracked.drafts[0] !== this.#current()) this.schedule();
  }

  stop() {
    this.tracked.drafts = [];
    this.choices = undefined;
    this.#last = this.#due = null;
    this.answers.forget();
  }

  /** Whether the choices are for the word as it was a letter or two ago. */
  isStale() {
    return this.choices?.draft !== this.#current();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key is used up.
   */
  keyDown(event) {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (this.sending.isHolding() || this.tracked.writing) return this.sending.keyDown(event);
    if (this.tracked.editor.menuIsOpen()) return false;
    const draft = this.#current();
    const choices = draft && this.choices;
    const taken = choices?.takenBy(event);
    if (taken && (key === "Tab" || !this.isStale())) {
      this.pick(this.isStale() || taken, key === "Tab");
      return true;
    }
    if (key === "Enter") return this.sending.keyDown(event);
    if (altKey || ctrlKey || metaKey || event.isComposing) return false;
    if (key === "Backspace") return this.takeBack();
    if (key === "Tab") this.finishNow();
    if (!draft || shiftKey) return false;
    if (key === "Escape") {
      const readings = (!this.isStale() && choices?.word.readings) || [draft.source];
      const kept = { ...draft, text: draft.source, readings, confidence: 1, chosen: true, escaped: true };
      this.session.attempt(() => this.session.write([changeTo(kept)]));
      return true;
    }
    const step = { ArrowDown: 1, ArrowUp: -1, ...(choices?.entered && { ArrowRight: 1, ArrowLeft: -1 }) }[key];
    if (!step || !choices) return false;
    if (!this.isStale()) choices.move(step);
    this.session.render();
    return true;
  }

  /**
   * Takes a choice for the word at the caret.
   * @param {string | true} choice True for the best suggestion, when its answer is still to come.
   * @param {boolean} spaced Whether a space follows, as the pick stands for that key.
   */
  pick(choice, spaced) {
    const { session, tracked } = this;
    const draft = this.#current();
    if (!draft) return;
    draft.choice = choice;
    session.attempt(async () => {
      const { end } = draft;
      const adding = spaced && !/^[ .,!?;:…]/.test(tracked.text.slice(end, end + 1));
      if (adding) await session.write([{ start: end, end, text: " " }]);
      const after = tracked.text.length - end;
      await this.#commit(this.answers.plan(undefined, false));
      if (adding && tracked.editor.selection().end === tracked.text.length - after + 1) {
        this.#spaceAdded = tracked.editor.selection().end;
      }
      this.schedule();
    });
  }

  /** @returns {boolean} Whether there was a conversion to take back. */
  takeBack() {
    const { session, tracked } = this;
    const last = this.#last;
    this.#last = null;
    if (last?.text !== tracked.text || last.caret !== tracked.editor.selection().start) return false;
    session.attempt(() => session.write(this.#takenBack(last.words)));
    return true;
  }

  /**
   * Converts what is left within the event under way, as the user is about to post or to leave.
   * @returns {boolean} False if that has to wait for an answer or for the editor.
   */
  finishNow() {
    const { session, tracked } = this;
    if (tracked.writing) return false;
    if (tracked.drafts.length) session.endComposition();
    session.sync();
    if (tracked.drafts.length && (session.composing || !this.answers.areIn())) return false;
    const plan = session.composing ? { changes: [], drafts: [] } : this.answers.plan(undefined, true);
    if (
      !tracked.editor.isInstant(
        plan.changes.filter(({ start, end, text }) => tracked.text.slice(start, end) !== text).reverse(),
      )
    ) {
      return false;
    }
    session.attempt(() => this.#commit(plan, true)).then(() => this.#teach());
    return true;
  }

  /** Converts what is left. What has no answer by the deadline stays as it was typed. */
  async finish() {
    await this.awaitAnswers(performance.now() + DEADLINE_MS);
    await this.commitAll();
  }

  /** @param {number} deadline */
  async awaitAnswers(deadline) {
    const { answers, session, tracked } = this;
    /** @param {boolean} onDevice */
    const answered = (onDevice) => () => !tracked.writing && (answers.request(true, onDevice), answers.areIn());
    if (await waitUntil(answered(false), deadline - DEVICE_MS)) return;
    await waitUntil(answered(session.settings.remote), deadline);
  }

  async commitAll() {
    const { session, tracked } = this;
    await session.attempt(async () => {
      if (tracked.drafts.length) await session.calm();
      if (!session.composing) await this.#commit(this.answers.plan(undefined, true));
    });
    this.#teach();
  }

  /** The draft at the caret. */
  #current() {
    if (!this.tracked.drafts.length || !this.session.isActive()) return undefined;
    const { start, end } = this.tracked.editor.selection();
    return this.tracked.drafts.find((draft) => draft.start < start && end <= draft.end);
  }

  /** @param {Word[]} words */
  #takenBack(words) {
    this.#lessons = [];
    const standing = words.filter((word) => this.tracked.words.includes(word));
    return standing.map((word) => changeTo({ ...word, text: word.source, chosen: true }));
  }

  #teach() {
    if (!this.#lessons.length) return;
    for (const { source, text } of this.#lessons.splice(0)) this.session.backend.learn(source, text);
    this.answers.forget("answered");
  }

  #answered() {
    if (!this.#timer) return this.#advance();
    // The key's own event may still be under way, so the field is not changed yet.
    this.#offerChoices();
    this.session.render();
  }

  #advance() {
    const { session } = this;
    return session.attempt(async () => {
      if (this.sending.isHolding() || !session.isActive()) return;
      const due = this.#due?.();
      this.#due = null;
      if (due) await session.write(due);
      const open = this.#current();
      // A word that is picked needs no space to end it.
      if (!session.composing)
        await this.#commit(this.answers.plan(open?.choice && !this.choices?.entered ? undefined : open, false));
      this.answers.request(false);
      this.#offerChoices();
    });
  }

  #offerChoices() {
    const draft = this.#current();
    if (draft && draft === this.choices?.draft) return;
    const options = draft && this.answers.optionsFor(draft);
    if (draft && options?.word) this.choices = new Choices(draft, options.word, options.suggestions);
    // The old list stays until the next is in, or it would flicker at every key.
    else if (options || draft?.start !== this.choices?.draft.start || this.session.failed) this.choices = undefined;
  }

  /** @param {{changes: Change[], drafts: Draft[]}} plan */
  async #commit({ changes, drafts }, now = false) {
    const { session, tracked } = this;
    if (!changes.length && !drafts.length) return;
    const before = tracked.text;
    const draftEnd = drafts.at(-1)?.end ?? 0;
    const growth = changes.reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);
    try {
      await session.write(changes, now);
    } catch (error) {
      if (!(error instanceof EditProblem)) throw error;
      if (error.phrase === "overtaken") return this.schedule();
      tracked.drafts = [];
      if (error.phrase !== "rejected" || tracked.text !== before) throw error;
      return session.giveUpTyping();
    }
    tracked.drafts = tracked.drafts.filter((draft) => !drafts.includes(draft));
    if (this.choices && drafts.some(({ start }) => start === this.choices?.draft.start)) this.choices = undefined;
    // Only another reading of what was typed is learned: Space must never give a longer word.
    const picks = changes.flatMap(({ words = [] }) => words.filter((word) => word.chosen));
    this.#lessons.push(...picks.filter(({ text, readings }) => readings.indexOf(text) > 0));

    const { text } = tracked;
    const [end, caret] = [draftEnd + growth, tracked.editor.selection().end];
    const start = text.slice(0, end).search(/\S*$/);
    const words = tracked.words.filter((word) => word.end > start && word.start < end && word.text !== word.source);
    const justTyped = caret >= end && /^[.,!?;:…]* ?$/.test(text.slice(end, caret));
    this.#last = justTyped && words.length ? { words, text, caret } : null;
    if (!justTyped) this.#teach();
  }
}
