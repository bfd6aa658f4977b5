/* global LATIN, overlap, spliced, wordsOf */
/* exported Drafts */

/** What ends a draft. Dots and slashes do not, so that the server sees a link or an address whole. */
const DRAFT_BREAK = /[\s\ufffc\u200d\p{Script=Sinhala}]/u;
const DRAFT_RUN = /[^\s\ufffc\u200d\p{Script=Sinhala}]+/gu;
const COMMITTING_PUNCTUATION = ".,!?;:…";
const MAX_IN_FLIGHT = 3;
const CONTEXT_WORDS = 4;

/** Finds the words that as-you-type mode has yet to convert, and gets their answers in whatever order they come. */
class Drafts {
  #inFlight = 0;

  /**
   * @param {Session} session
   * @param {() => void} onAnswer
   */
  constructor(session, onAnswer) {
    this.session = session;
    this.tracked = session.tracked;
    this.onAnswer = onAnswer;
  }

  /**
   * Makes drafts of the words that touch a stretch of the text. One that has not changed keeps its answer.
   * @param {Span} span
   */
  mark({ start, end }) {
    const { tracked } = this;
    const { text } = tracked;
    while (start > 0 && !DRAFT_BREAK.test(text[start - 1])) start--;
    while (end < text.length && !DRAFT_BREAK.test(text[end])) end++;
    const old = tracked.drafts.filter((draft) => overlap(draft, { start, end }));
    const drafts = tracked.drafts.filter((draft) => !old.includes(draft));
    for (const { 0: run, index } of text.slice(start, end).matchAll(DRAFT_RUN)) {
      let { length } = run;
      while (length && COMMITTING_PUNCTUATION.includes(run[length - 1])) length--;
      const source = run.slice(0, length);
      const span = { start: start + index, end: start + index + length };
      const kept = tracked.words.some((word) => word.chosen && word.start === span.start);
      // A mention or a tag belongs to the site's own menu.
      if (!LATIN.test(source) || /^[@#]/.test(source) || kept) continue;
      const same = old.find((draft) => draft.start === span.start && draft.source === source);
      drafts.push(same ?? { ...span, source, state: "new", words: [] });
    }
    tracked.drafts = drafts.sort((a, b) => a.start - b.start);
  }

  /**
   * Takes back a conversion that turns out to be the start of something longer: "www." or "kamal." of an address.
   * @param {Draft} draft
   */
  async rejoin(draft) {
    const { tracked } = this;
    let { start } = draft;
    while (start > 0 && !/[\s\ufffc]/.test(tracked.text[start - 1])) start--;
    const joined = tracked.words.filter((word) => !word.chosen && overlap(word, { start, end: draft.end }));
    if (joined.length) this.mark(await tracked.restore(joined));
  }

  request() {
    for (const draft of this.tracked.drafts) {
      if (draft.state === "new" && this.#inFlight < MAX_IN_FLIGHT) this.#fetch(draft);
    }
  }

  /** @param {Draft["state"]} [state] By default, only those that failed. */
  askAgain(state = "failed") {
    for (const draft of this.tracked.drafts) if (draft.state === state) draft.state = "new";
  }

  /**
   * An answered draft's words, at their places in the field.
   * @param {Draft} draft
   */
  placed(draft) {
    return draft.words
      .map((word) => ({ ...word, start: draft.start + word.start, end: draft.start + word.end }))
      .filter((word) => word.start < draft.start || !this.tracked.isSettled(word));
  }

  /**
   * The last words of the line before an offset, as they will read once converted.
   * @param {number} offset
   */
  sentenceBefore(offset) {
    const { text, drafts } = this.tracked;
    const start = offset && text.lastIndexOf("\n", offset - 1) + 1;
    const answered = drafts.filter((draft) => draft.start >= start && draft.end <= offset && !draft.lead);
    const line = spliced(
      text,
      answered.flatMap((draft) => this.placed(draft)),
      { start, end: offset },
    );
    return line
      .slice(-200)
      .split(/(?<= )/)
      .slice(-CONTEXT_WORDS)
      .join("");
  }

  /**
   * The English word one space before a draft. Its translation may absorb the draft: "hospital ekata" → රෝහලට.
   * @param {Draft} draft
   */
  leadOf(draft) {
    const { text, words } = this.tracked;
    if (this.session.settings.english !== "translate" || text[draft.start - 1] !== " ") return undefined;
    return words.find((word) => word.end === draft.start - 1 && word.english && !word.chosen);
  }

  /** @param {Draft} draft */
  async #fetch(draft) {
    const lead = this.leadOf(draft);
    const prefix = lead ? `${lead.source} ` : "";
    draft.state = "asked";
    this.#inFlight++;
    const reply = await this.session.ask(prefix + draft.source, this.sentenceBefore((lead ?? draft).start));
    this.#inFlight--;
    if (reply.problem) {
      draft.state = "failed";
      this.session.fail(reply.problem);
    } else {
      draft.state = "answered";
      draft.words = wordsOf(reply.segments, -prefix.length).filter((word) => word.end > 0);
      draft.lead = draft.words[0]?.start < 0 ? lead : undefined;
      if (draft.lead) draft.words[0].start = -draft.lead.text.length - 1;
      // The server is back, so the words that it missed get another go.
      this.askAgain();
      this.session.recover();
    }
    this.onAnswer();
  }
}
