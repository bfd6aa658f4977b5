/* global element, isDoubtful */
/* exported Marks */

/** A longer text would have to be laid out again at every key. */
const MAX_MARKED_LENGTH = 3000;

/** Wavy lines under the doubtful words in the field. They are drawn over it, so its own elements are never touched. */
class Marks {
  #frame = 0;
  #shown = false;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.overlay = session.overlay;
    this.panel = session.overlay.marks;
  }

  hide() {
    cancelAnimationFrame(this.#frame);
    if (this.#shown) this.overlay.hide(this.panel);
    this.#frame = 0;
    this.#shown = false;
  }

  render() {
    const { words, text } = this.session.tracked;
    if (text.length > MAX_MARKED_LENGTH || !words.some(isDoubtful)) return this.hide();
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    const { overlay, panel } = this;
    const { field, tracked } = this.session;
    this.#frame = 0;
    if (tracked.writing || tracked.editor.read() !== tracked.text) return;
    overlay.show(panel, field, false);
    this.#shown = true;
    const box = field.getBoundingClientRect();
    const lines = tracked.editor.rectsOf(tracked.words.filter(isDoubtful), overlay.root).flatMap((rect) => {
      const [left, right] = [Math.max(rect.left, box.left), Math.min(rect.right, box.right)];
      if (left >= right || rect.bottom < box.top + 8 || rect.bottom > box.bottom + 2) return [];
      const line = element("i");
      Object.assign(line.style, { left: `${left}px`, top: `${rect.bottom - 1}px`, width: `${right - left}px` });
      return line;
    });
    panel.replaceChildren(...lines);
  }
}
