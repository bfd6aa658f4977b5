/* global ATOM, Problem */
/* exported LATIN, TrackedText, overlap, spliced, wordsOf */

const LATIN = /\p{Script=Latin}/u;

/** @type {(a: Span, b: Span) => boolean} */
const overlap = (a, b) => a.start < b.end && b.start < a.end;

/**
 * The words of an answer, with their places.
 * @param {Segment[]} segments
 * @param {number} offset Where the text that was sent begins.
 * @returns {Word[]}
 */
function wordsOf(segments, offset) {
  return segments.flatMap(({ source, text, kind, alternatives }) => {
    const start = offset;
    offset += source.length;
    if (kind === "other" || !text || source.includes("\n") || source.includes(ATOM)) return [];
    const readings = [...new Set([text, ...alternatives, source])];
    return [{ start, end: offset, source, text, english: kind === "english", readings }];
  });
}

/**
 * A stretch of a text, with replacements made.
 * @param {string} text
 * @param {Replacement[]} replacements In order, and all inside the stretch.
 * @param {Span} span
 */
function spliced(text, replacements, { start, end } = { start: 0, end: text.length }) {
  let result = "";
  for (const replacement of replacements) {
    result += text.slice(start, replacement.start) + replacement.text;
    start = replacement.end;
  }
  return result + text.slice(start, end);
}

/**
 * The one replacement that turns a text into another. In "aa" → "aaa" only the caret tells which letter is new.
 * @param {string} before
 * @param {string} after
 * @param {number} caret
 * @returns {Replacement}
 */
function difference(before, after, caret) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  /** @param {number} limit */
  const growTail = (limit) => {
    while (tail < limit && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  };
  growTail(Math.min(shorter, after.length - caret));
  while (head < shorter - tail && before[head] === after[head]) head++;
  growTail(shorter - head);
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}

/**
 * A field's text, with marks that follow it through edits. A mark lasts only while its own characters are untouched,
 * which is what keeps a late answer, a swap or an undo from landing on the wrong text.
 */
class TrackedText {
  /** @type {Word[]} Converted, or deliberately kept. In order. */
  words = [];
  /** @type {Draft[]} In order. */
  drafts = [];
  /** True while Liyanna itself is editing. */
  writing = false;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.text = editor.read();
  }

  /**
   * Catches up with the field.
   * @returns {{edit: Replacement, removed: string, hitDraft: boolean} | null}
   */
  sync() {
    const [before, after] = [this.text, this.editor.read()];
    if (before === after) return null;
    const edit = difference(before, after, this.editor.selection().end);
    const hitDraft = this.drafts.some(({ start, end }) => start <= edit.end && edit.start <= end);
    this.text = after;
    this.#follow(edit);
    return { edit, removed: before.slice(edit.start, edit.end), hitDraft };
  }

  /** @param {Span} span */
  isSettled(span) {
    return this.words.some((word) => overlap(word, span));
  }

  /**
   * Puts words into the field, and keeps the caret where it was in the text.
   * @param {Word[]} words In order. Each span is what the word replaces.
   * @param {boolean} remember Whether to mark them as settled.
   */
  async write(words, remember = true) {
    const { editor } = this;
    const changes = words.filter(({ start, end, text }) => this.text.slice(start, end) !== text).reverse();
    const selection = { ...editor.selection() };
    this.writing = true;
    try {
      if (changes.length) editor.field.focus({ preventScroll: true });
      const made = changes.length ? await editor.replace(changes) : 0;
      const done = words.filter(({ start }) => made === changes.length || start > changes[made].start);
      this.#record(done, remember, selection);
      this.sync();
      if (changes.length) editor.select(selection);
      if (made < changes.length) throw new Problem("rejected");
    } finally {
      this.writing = false;
    }
  }

  /**
   * Brings back what was typed.
   * @param {Word[]} words In order.
   * @returns {Promise<Span>} The stretch that they cover afterwards.
   */
  async restore(words) {
    const { start } = words[0];
    const after = this.text.length - words[words.length - 1].end;
    await this.write(
      words.map((word) => ({ ...word, text: word.source })),
      false,
    );
    return { start, end: this.text.length - after };
  }

  /**
   * @param {Word[]} words
   * @param {boolean} remember
   * @param {Span} selection Moved along.
   */
  #record(words, remember, selection) {
    this.text = spliced(this.text, words);
    for (const word of words.toReversed()) {
      const end = word.start + word.text.length;
      for (const side of /** @type {const} */ (["start", "end"])) {
        if (selection[side] > word.start) selection[side] = end + Math.max(0, selection[side] - word.end);
      }
      this.#follow(word);
      if (remember) this.words.push({ ...word, end });
    }
    this.words.sort((a, b) => a.start - b.start);
  }

  /** @param {Replacement} edit */
  #follow(edit) {
    const growth = edit.text.length - (edit.end - edit.start);
    /** @param {Span} mark */
    const survives = (mark) => {
      if (mark.start < edit.end) return mark.end <= edit.start;
      mark.start += growth;
      mark.end += growth;
      return true;
    };
    this.words = this.words.filter(survives);
    this.drafts = this.drafts.filter(survives);
  }
}
