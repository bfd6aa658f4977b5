/* global ATOM, TypedView, overlap, stretchesOf, wordsOf */
/* exported Answers */

const SUGGESTIONS = 5;
const MAX_IN_FLIGHT = 3;
const MAX_KEPT = 24;
const CONTEXT_CHARACTERS = 120;
/** How long a server's user must pause before the last word is also read as the end of its sentence. */
const IDLE_MS = 250;
const SENTENCE_END = /^ *[.!?…\n]/;

/**
 * @typedef {object} Question About a stretch of the typed view.
 * @property {string} typed The view up to the stretch's end. The answer is good for as long as the view begins so.
 * @property {number} from Where the stretch starts.
 * @property {boolean} unfinished
 * @property {boolean} onDevice
 * @property {"asked" | "answered" | "failed"} state
 * @property {Word[]} words
 * @property {string[]} suggestions
 */

/** Asks about the drafts, and turns the answers, in whatever order they come, into changes to the field. */
class Answers {
  /** @type {Question[]} Oldest first. */
  #questions = [];
  #idle = 0;

  /**
   * @param {Session} session
   * @param {() => void} onAnswer
   */
  constructor(session, onAnswer) {
    this.session = session;
    this.tracked = session.tracked;
    this.onAnswer = onAnswer;
  }

  /** @param {Question["state"]} [state] By default, all. */
  forget(state) {
    clearTimeout(this.#idle);
    this.#questions = this.#questions.filter((question) => state && question.state !== state);
  }

  /**
   * Asks what has not been asked yet.
   * @param {boolean} ending Whether the user has finished.
   * @param {boolean} onDevice Whether to ask the device, as the server is too slow.
   */
  request(ending, onDevice = false) {
    clearTimeout(this.#idle);
    const view = new TypedView(this.tracked);
    for (const stretch of stretchesOf(this.tracked)) {
      const asked = this.#about(view, stretch.end).filter(
        ({ from }) => from <= view.fromField(stretch.drafts[0].start),
      );
      if (!asked.some((question) => question.onDevice || !onDevice)) {
        const free = onDevice || this.#questions.filter(({ state }) => state === "asked").length < MAX_IN_FLIGHT;
        const unfinished = stretch.drafts.at(-1)?.choice === true || !(ending || this.#endsSentence(stretch.end));
        if (free) this.#ask(view, stretch, unfinished, onDevice);
      } else if (!ending && asked.every(({ state, unfinished }) => state === "answered" && unfinished)) {
        // The next key may be Enter or a full stop, which must not wait.
        const pause = this.session.settings.remote ? IDLE_MS : 0;
        this.#idle = setTimeout(() => this.#ask(view, stretch, false, false), pause);
      }
    }
  }

  /** Whether no draft is waiting for an answer. */
  areIn() {
    const view = new TypedView(this.tracked);
    return stretchesOf(this.tracked).every(({ end }) => {
      const states = this.#about(view, end).map(({ state }) => state);
      return states.includes("answered") || (states.includes("failed") && !states.includes("asked"));
    });
  }

  /**
   * The word that a draft ends in, and what it may become. Null until the answer is in.
   * @param {Draft} draft
   * @returns {{word?: Word, suggestions: string[]} | null}
   */
  optionsFor(draft) {
    const answered = this.#about(new TypedView(this.tracked), draft.end).filter(({ state }) => state === "answered");
    const answer = answered.findLast(({ unfinished }) => unfinished) ?? answered.at(-1);
    if (!answer) return null;
    return { word: answer.words.find(({ end }) => end === answer.typed.length), suggestions: answer.suggestions };
  }

  /**
   * What the answers so far can do.
   * @param {Draft | undefined} open The draft that is still being typed.
   * @param {boolean} ending
   * @returns {{changes: Change[], drafts: Draft[]}}
   */
  plan(open, ending) {
    const view = new TypedView(this.tracked);
    const good = this.#questions.filter(
      ({ state, typed, from }) => state === "answered" && view.text.startsWith(typed) && !view.isInsideWord(from),
    );
    const plans = stretchesOf(this.tracked).flatMap(({ drafts }) => {
      const closed = open && drafts.includes(open) ? drafts.slice(0, drafts.indexOf(open)) : drafts;
      const [plan] = closed.length ? this.#ranked(view, good, closed, ending) : [];
      return plan ?? [];
    });
    if (ending && !this.tracked.drafts.length) {
      // "giya ", then Enter: the last word turns out to end its sentence.
      const answer = good.findLast(({ typed, unfinished }) => !unfinished && !view.text.slice(typed.length).trim());
      const last = this.tracked.words.at(-1);
      const standing = answer && last && !last.chosen && view.fromField(last.end) === answer.typed.length;
      if (standing) plans.push({ drafts: [], changes: this.#changes(view, answer, answer.typed.length, []) });
    }
    const changes = plans.flatMap((plan) => plan.changes);
    return {
      changes: changes.filter((change, index) => !index || changes[index - 1].end <= change.start),
      drafts: plans.flatMap((plan) => plan.drafts),
    };
  }

  /**
   * Plans for some drafts, best first: from the answer that has seen the most of what follows.
   * @param {TypedView} view
   * @param {Question[]} answers
   * @param {Draft[]} closed
   * @param {boolean} ending
   */
  *#ranked(view, answers, closed, ending) {
    const picked = closed.find((draft) => draft.choice);
    /** @param {Question} answer */
    const rank = ({ typed, unfinished }) => {
      // A choice was made from the list for exactly that text.
      if (picked && typed.length === view.fromField(picked.end) && unfinished) return Infinity;
      return 2 * typed.length + Number(unfinished !== (ending || this.#endsSentence(view.toField(typed.length))));
    };
    for (const answer of answers.toReversed().sort((a, b) => rank(b) - rank(a))) {
      if (answer.from > view.fromField(closed[0].start)) continue;
      // A word that is joined to the one being typed waits for it.
      const last = closed.findLastIndex((draft) => {
        const end = view.fromField(draft.end);
        return end <= answer.typed.length && !answer.words.some((word) => word.start < end && end < word.end);
      });
      const drafts = closed.slice(0, last + 1);
      if (last >= 0) yield { drafts, changes: this.#changes(view, answer, view.fromField(closed[last].end), drafts) };
    }
  }

  /**
   * @param {TypedView} view
   * @param {Question} answer
   * @param {number} end
   * @param {Draft[]} drafts
   */
  #changes(view, answer, end, drafts) {
    const stretch = { start: answer.from, end };
    const chosen = this.tracked.words.filter((word) => word.chosen);
    const words = answer.words.flatMap((word) => {
      const place = { start: view.toField(word.start), end: view.toField(word.end) };
      if (word.end > end || (!view.isInsideWord(word.start) && chosen.some((other) => overlap(other, place))))
        return [];
      const { choice } = drafts.find((draft) => view.fromField(draft.end) === word.end) ?? {};
      const text = choice === true ? word.end === answer.typed.length && answer.suggestions[0] : choice;
      return text ? { ...word, text, chosen: true } : word;
    });
    return view.changesFor(words, stretch);
  }

  /** @param {number} offset In the field. */
  #endsSentence(offset) {
    return SENTENCE_END.test(this.tracked.text.slice(offset, offset + 4));
  }

  /**
   * The questions about the text up to exactly here.
   * @param {TypedView} view
   * @param {number} offset In the field.
   */
  #about(view, offset) {
    const end = view.fromField(offset);
    return this.#questions.filter(({ typed }) => typed.length === end && view.text.startsWith(typed));
  }

  /**
   * @param {TypedView} view
   * @param {Span} stretch In the field.
   * @param {boolean} unfinished
   * @param {boolean} onDevice
   */
  async #ask(view, stretch, unfinished, onDevice) {
    const { session } = this;
    const from = view.fromField(stretch.start);
    const typed = view.text.slice(0, view.fromField(stretch.end));
    /** @type {Question} */
    const question = { typed, from, unfinished, onDevice, state: "asked", words: [], suggestions: [] };
    this.#questions = [...this.#questions.slice(-MAX_KEPT), question];
    const context = this.#contextOf(stretch.start);
    const reply = await session.ask(typed.slice(from), { context, unfinished, suggestions: SUGGESTIONS, onDevice });
    if (reply.problem) {
      question.state = "failed";
      if (!onDevice) session.fail(reply.problem, () => this.#retry());
    } else {
      Object.assign(question, { state: "answered", words: wordsOf(reply.segments, from) });
      // They are for the last word typed, and would swallow the word that the answer joins to it.
      if (!question.words.at(-1)?.source.includes(" ")) question.suggestions = reply.suggestions ?? [];
      // The server is back, so the words that it missed get another go.
      if (!onDevice && session.recover()) this.forget("failed");
    }
    this.onAnswer();
  }

  #retry() {
    this.forget("failed");
    this.onAnswer();
  }

  /**
   * The last whole words of the line before an offset.
   * @param {number} offset
   */
  #contextOf(offset) {
    const start = Math.max(0, offset - CONTEXT_CHARACTERS);
    const near = this.tracked.text.slice(start, offset);
    const line = near.includes("\n") || !start ? near.slice(near.lastIndexOf("\n") + 1) : near.replace(/^\S*\s*/, "");
    return line.replaceAll(ATOM, "");
  }
}
