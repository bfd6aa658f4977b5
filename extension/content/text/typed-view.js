/* global overlap, shifted, spliced */
/* exported TypedView */

/**
 * A field's text as it was typed: each word that was converted, and not chosen by the user, is its Latin again.
 * Converting changes nothing here, so an answer about this text stays good while earlier answers are being applied.
 */
class TypedView {
  /** @type {(Span & {word: Word})[]} The converted words, at their places in the view. */
  #marks;

  /** @param {TrackedText} tracked */
  constructor({ text, words }) {
    const automatic = words.filter((word) => !word.chosen);
    let growth = 0;
    this.#marks = automatic.map((word) => {
      const start = word.start + growth;
      growth += word.source.length - word.text.length;
      return { start, end: word.end + growth, word };
    });
    this.text = spliced(
      text,
      automatic.map(({ start, end, source }) => ({ start, end, text: source })),
    );
  }

  /** @param {number} offset In the field, and not inside a word. */
  fromField(offset) {
    const mark = this.#marks.findLast(({ word }) => word.end <= offset);
    return mark ? offset + mark.end - mark.word.end : offset;
  }

  /** @param {number} offset In the view, and not inside a word. */
  toField(offset) {
    const mark = this.#marks.findLast(({ end }) => end <= offset);
    return mark ? offset - mark.end + mark.word.end : offset;
  }

  /** @param {number} offset */
  isInsideWord(offset) {
    return this.#marks.some(({ start, end }) => start < offset && offset < end);
  }

  /**
   * The changes to the field that make a stretch read as these words. They may join or split the old ones, and an old
   * word that none of them covers goes back to its Latin, as "www." does when it turns out to begin a link.
   * @param {Word[]} words In order, at their places in the view.
   * @param {Span} stretch
   * @returns {Change[]}
   */
  changesFor(words, stretch) {
    const spans = [...words, ...this.#marks.filter((mark) => overlap(mark, stretch))].sort((a, b) => a.start - b.start);
    /** @type {Span[]} */
    const groups = [];
    for (const { start, end } of spans) {
      const last = groups.at(-1);
      if (last && start < last.end) last.end = Math.max(last.end, end);
      else groups.push({ start, end });
    }
    return groups.map((group) => {
      const inside = words.filter((word) => overlap(word, group));
      let growth = -group.start;
      const placed = inside.map((word) => {
        const { start } = shifted(word, growth);
        growth += word.text.length - word.source.length;
        return { ...word, start, end: start + word.text.length };
      });
      const text = spliced(this.text, inside, group);
      return { start: this.toField(group.start), end: this.toField(group.end), text, words: placed };
    });
  }
}
