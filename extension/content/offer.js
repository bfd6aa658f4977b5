/* global ATOM, LATIN, Liyanna, spliced, wordsOf */
/* exported Offer */

/** How long typing must pause before the detector looks. */
const PAUSE_MS = 150;
/** A longer field is a document rather than a comment, and is converted only on request. */
const MAX_PREVIEWED = 5000;
const SINHALA_CONTEXT = /(?:[\p{Script=Sinhala}\u200d]+ +){1,3}$/u;
const CONTEXT_LENGTH = 100;

/** Offer mode: previews Singlish when typing pauses, and converts a field or a selection on request. */
class Offer {
  /** @type {{text: string, segments: Segment[], shown: string} | null} `text` is the field's when it was asked. */
  preview = null;
  #timer = 0;
  /** Counts requests, so that only the latest one's answer is used. */
  #turn = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.tracked = session.tracked;
  }

  /** Called on the user's own edits. It takes the text now, so nothing that a page writes later is sent. */
  schedule() {
    clearTimeout(this.#timer);
    const { text } = this.tracked;
    this.#timer = setTimeout(() => this.#look(text), PAUSE_MS);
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

  /** @param {Span} [span] By default the selection, or else the whole field. */
  async convert(span) {
    const { session, tracked } = this;
    const { text } = tracked;
    const selection = tracked.editor.selection();
    const selected = !span && selection.start < selection.end;
    const { start, end } = span ?? (selected ? selection : { start: 0, end: text.length });
    if (!LATIN.test(text.slice(start, end))) return session.tell({ phrase: "nothing" });

    let segments = end - start === text.length && this.preview?.text === text ? this.preview.segments : null;
    this.cancel();
    if (!segments) {
      session.tell({ phrase: "converting" });
      // Latin text outside a selection stays in the page.
      const context = text.slice(Math.max(0, start - CONTEXT_LENGTH), start).match(SINHALA_CONTEXT)?.[0] ?? "";
      const reply = await session.ask(text.slice(start, end), context);
      if (reply.problem) return session.fail(reply.problem);
      if (tracked.text !== text || !session.canWrite()) return session.tell({ phrase: "overtaken" });
      segments = reply.segments;
    }
    // Selecting a word that was kept in Latin is the way to have it converted after all.
    const words = wordsOf(segments, start).filter((word) => selected || !tracked.isSettled(word));
    if (words.every((word) => word.text === word.source) && !words.some((word) => word.readings.length > 1)) {
      return session.tell({ phrase: "nothing" });
    }
    await tracked.write(words);
    session.showWords();
  }

  /** @param {string} text */
  async #look(text) {
    const { session, tracked } = this;
    const turn = ++this.#turn;
    const wanted = text.length <= MAX_PREVIEWED && !session.dismissed;
    const candidate = wanted ? this.unsettled() : "";
    if (!candidate || !Liyanna.detect(candidate).singlish) {
      this.preview = null;
      return session.tell(null);
    }
    const reply = await session.ask(text, "");
    if (turn !== this.#turn) return;
    if (reply.problem) {
      this.preview = null;
      return session.fail(reply.problem);
    }
    const changes = wordsOf(reply.segments, 0).filter((word) => word.text !== word.source && !tracked.isSettled(word));
    this.preview = changes.length ? { text, segments: reply.segments, shown: spliced(text, changes) } : null;
    session.tell(null);
  }
}
