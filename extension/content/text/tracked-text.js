/* global EditProblem, borrowFocus, overlap, shifted, spliced */
/* exported TrackedText */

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

/** @type {(edit: Replacement) => number} */
const growthOf = ({ start, end, text }) => text.length - (end - start);

/**
 * Moves marks along with edits, and drops those that an edit touches.
 * @template {Span} Mark
 * @param {Mark[]} marks In order.
 * @param {Replacement[]} edits In order.
 */
function followed(marks, edits) {
  let [next, growth] = [0, 0];
  return marks.filter((mark) => {
    while (edits[next]?.end <= mark.start) growth += growthOf(edits[next++]);
    if (edits[next]?.start < mark.end) return false;
    mark.start += growth;
    mark.end += growth;
    return true;
  });
}

/**
 * Where an offset is after edits. One that an edit reaches goes to that edit's end.
 * @param {number} offset
 * @param {Replacement[]} edits In order.
 */
function moved(offset, edits) {
  const earlier = edits.filter(({ start, end }) => start < offset || end === offset);
  return Math.max(offset, earlier.at(-1)?.end ?? 0) + earlier.reduce((sum, edit) => sum + growthOf(edit), 0);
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
   * @returns {{edit: Replacement, removed: string, hitDraft: boolean, hitWord: boolean} | null}
   */
  sync() {
    const [before, after] = [this.text, this.editor.read()];
    if (before === after) return null;
    const edit = difference(before, after, this.editor.selection().end);
    const hitDraft = this.drafts.some(({ start, end }) => start <= edit.end && edit.start <= end);
    const hitWord = this.words.some((word) => overlap(word, edit));
    this.text = after;
    this.words = followed(this.words, [edit]);
    this.drafts = followed(this.drafts, [edit]);
    return { edit, removed: before.slice(edit.start, edit.end), hitDraft, hitWord };
  }

  /**
   * Those of some words that touch no settled one.
   * @param {Word[]} words
   */
  unsettled(words) {
    let next = 0;
    return words.filter((word) => {
      while (this.words[next]?.end <= word.start) next++;
      return !(this.words[next] && overlap(word, this.words[next]));
    });
  }

  /**
   * Edits the field, and keeps the caret where it was in the text.
   * @param {Change[]} changes In order.
   * @param {boolean} now Whether the page is about to read the field, within the event under way.
   */
  async write(changes, now) {
    const { editor } = this;
    const edits = changes.filter(({ start, end, text }) => this.text.slice(start, end) !== text).reverse();
    if (!edits.length) return this.#record(changes);
    const { start, end } = editor.selection();
    this.writing = true;
    const handBack = editor.needsFocus ? borrowFocus(editor.field) : () => {};
    try {
      const made = await editor.replace(edits, this.text, now);
      const done = made < edits.length ? changes.filter((change) => change.start > edits[made].start) : changes;
      this.#record(done);
      editor.select({ start: moved(start, done), end: moved(end, done) });
      if (made < edits.length) throw new EditProblem("rejected");
    } finally {
      handBack();
      if (editor.holdsKeys) await editor.releaseKeys();
      this.writing = false;
    }
  }

  /** @param {Change[]} changes */
  #record(changes) {
    this.text = spliced(this.text, changes);
    let growth = 0;
    const added = changes.flatMap((change) => {
      const start = change.start + growth;
      growth += growthOf(change);
      return change.words?.map((word) => shifted(word, start)) ?? [];
    });
    this.words = [...followed(this.words, changes), ...added].sort((a, b) => a.start - b.start);
    this.drafts = followed(this.drafts, changes);
  }
}
