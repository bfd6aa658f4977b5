/* global ATOM, EditProblem, LATIN, changeTo, spliced, wordsOf */
/* exported Offer */

/** How long typing must pause before the detector looks. */
const PAUSE_MS = 150;
/** After this long a pause the last word is taken to be whole. */
const LONG_PAUSE_MS = 1200;
/** A longer field is a document rather than a comment, and is converted only on request. */
const MAX_PREVIEWED = 5000;
/** Between the parts of a long conversion, for the page to lay out and draw the last. */
const BREATH_MS = 10;
const SINHALA_CONTEXT = /(?:[\p{Script=Sinhala}\u200d]+ +){1,3}$/u;
const CONTEXT_LENGTH = 100;

/** Offer mode: previews Singlish when typing pauses, and converts a field or a selection on request. */
class Offer {
  /** @type {{text: string, segments: Segment[], words: Word[], stale?: boolean} | null} For the field's `text`. */
  preview = null;
  /** @type {{text: string, words: Word[]} | null} A conversion that the editor cannot undo at once. */
  #last = null;
  #timer = 0;
  /** Counts requests, so that only the latest one's answer is used. */
  #turn = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.tracked = session.tracked;
  }

  /** Called on the user's own edits. It takes the text now, so nothing that a page writes later is sent. */
  schedule(text = this.tracked.text, pause = PAUSE_MS) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#look(text, pause >= LONG_PAUSE_MS), pause);
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#turn++;
    this.preview = null;
  }

  /** The Latin text that is neither converted nor kept on purpose. */
  unsettled() {
    const { text, words } = this.tracked;
    const rest = spliced(
      text,
      words.map(({ start, end }) => ({ start, end, text: "" })),
    );
    return LATIN.test(rest) ? rest.replace(/[\p{Script=Sinhala}\u200d]+/gu, "").replaceAll(ATOM, " ") : "";
  }

  /**
   * @param {Span} [span] By default the selection, or else the whole field.
   * @returns {Promise<void>}
   */
  async convert(span) {
    const { session, tracked } = this;
    const { text } = tracked;
    const selection = tracked.editor.selection();
    const selected = !span && selection.start < selection.end;
    const { start, end } = span ?? (selected ? selection : { start: 0, end: text.length });
    if (!LATIN.test(text.slice(start, end))) return session.tell({ phrase: "nothing" });

    const { preview } = this;
    let segments = end - start === text.length && preview?.text === text && !preview.stale ? preview.segments : null;
    this.cancel();
    if (!segments) {
      const wasActive = session.isActive();
      session.tell({ phrase: "converting" });
      // Latin text outside a selection stays in the page.
      const context = text.slice(Math.max(0, start - CONTEXT_LENGTH), start).match(SINHALA_CONTEXT)?.[0] ?? "";
      const reply = await session.ask(text.slice(start, end), { context });
      const again = () => tracked.text === text && session.isActive() && session.attempt(() => this.convert(span));
      if (reply.problem) return session.fail(reply.problem, again);
      if (tracked.text !== text || session.isActive() !== wasActive) throw new EditProblem("overtaken");
      ({ segments } = reply);
    }
    // Selecting a word that was kept in Latin is the way to have it converted after all.
    const words = selected ? wordsOf(segments, start) : tracked.unsettled(wordsOf(segments, start));
    if (words.every((word) => word.text === word.source && word.readings.length < 2)) {
      return session.tell({ phrase: "nothing" });
    }
    await this.#write(words, text);
  }

  /** @returns {Word[] | undefined} The words of the last conversion, if nothing has happened since. */
  undoable() {
    return this.#last?.text === this.tracked.text ? this.#last.words : undefined;
  }

  /**
   * @param {Word[]} words
   * @param {string} text The field's.
   */
  async #write(words, text) {
    const { session, tracked } = this;
    const earlier = new Set(tracked.words);
    try {
      // From the end, so that the places of the rest stay true.
      for (let end = words.length; end > 0; end -= tracked.editor.wordsAtOnce) {
        if (end < words.length) await new Promise((resume) => setTimeout(resume, BREATH_MS));
        session.sync();
        if (!tracked.text.startsWith(text.slice(0, words[end - 1].end))) throw new EditProblem("overtaken");
        await session.write(words.slice(Math.max(0, end - tracked.editor.wordsAtOnce), end).map(changeTo));
      }
    } catch (error) {
      if (!(error instanceof EditProblem && error.phrase === "rejected")) throw error;
      const copy = session.withAtoms(spliced(text, words), 0);
      return session.tell({ phrase: tracked.text === text ? "cannotEdit" : "rejected", copy });
    }
    const oneStep = tracked.editor.undoesAtOnce && words.length <= tracked.editor.wordsAtOnce;
    this.#last = oneStep ? null : { text: tracked.text, words: tracked.words.filter((word) => !earlier.has(word)) };
    session.showWords();
  }

  /**
   * @param {string} text
   * @param {boolean} whole Whether the last word is.
   */
  async #look(text, whole) {
    const { session, tracked } = this;
    const turn = ++this.#turn;
    const candidate = text.length <= MAX_PREVIEWED && !session.dismissed ? this.unsettled() : "";
    const singlish = candidate && (await session.backend.detect(candidate)).singlish;
    const sendable = singlish && (await this.#maySend(candidate, whole));
    if (turn !== this.#turn) return;
    if (!sendable) {
      if (singlish && !whole && text === tracked.text) this.schedule(text, LONG_PAUSE_MS);
      this.preview = null;
      return session.tell(null);
    }
    const reply = await session.ask(text, {});
    if (turn !== this.#turn) return;
    if (reply.problem) {
      this.preview = null;
      return session.fail(reply.problem, () => text === tracked.text && this.schedule(text, LONG_PAUSE_MS));
    }
    const words = tracked.unsettled(wordsOf(reply.segments, 0));
    this.preview = words.some((word) => word.text !== word.source) ? { text, segments: reply.segments, words } : null;
    session.tell(null);
  }

  /**
   * The start of an English comment can look like Singlish: "Ma", "Wa", "I am ama". A false alarm on the device costs
   * nothing, but a server is asked only on the evidence of whole words.
   * @param {string} candidate Text that the detector calls Singlish.
   * @param {boolean} whole
   */
  async #maySend(candidate, whole) {
    const { session } = this;
    if (!session.settings.remote || this.preview || this.tracked.words.length) return true;
    /** @param {string} text */
    const count = (text) => text.match(/\p{Script=Latin}{2,}/gu)?.length ?? 0;
    const finished = whole ? candidate : candidate.replace(/\p{Script=Latin}+$/u, "");
    return count(finished) > 1 && (finished === candidate || (await session.backend.detect(finished)).singlish);
  }
}
