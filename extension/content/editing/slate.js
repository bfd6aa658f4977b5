/* global RichEditor, focusedElement, nextTask, swallow, waitUntil */
/* exported SlateEditor */

const REDRAW_MS = 1000;

/**
 * Slate, as on Discord. It redraws a task after an edit, and until then it ignores an edit's target and writes at the
 * caret. So each edit waits for the redraw, and keys that come meanwhile are kept back and typed afterwards.
 */
class SlateEditor extends RichEditor {
  static selector = '[data-slate-editor="true"]';
  props = "[data-slate-placeholder], [data-slate-zero-width]";
  needsFocus = false;
  composingLagMs = 50;
  /** @type {InputEvent[]} */
  #kept = [];

  /** @param {InputEvent} event */
  #keep = (event) => {
    if (!event.isTrusted || !event.cancelable || event.dataTransfer || !event.composedPath().includes(this.field))
      return;
    swallow(event);
    this.#kept.push(event);
  };

  /** @param {Replacement[]} replacements */
  isInstant = (replacements) => this.runs(replacements).length < 2;

  /** @param {boolean} now */
  prepare = async (now) => {
    this.holdsKeys = true;
    window.addEventListener("beforeinput", this.#keep, { capture: true });
    if (now) return;
    // Slate takes note of the caret at most ten times a second, and at any edit, even an empty one.
    this.offer("", null);
    await this.#redrawn();
  };

  /** @type {RichEditor["put"]} */
  put = async (replacement, expected, now) => {
    const { start, end, text } = replacement;
    const before = this.dom.text;
    const taken = this.offer(
      text ? "insertReplacementText" : "deleteByCut",
      text,
      start < end ? replacement : undefined,
    );
    await this.#redrawn();
    const changed = taken && (await waitUntil(() => this.read() !== before, performance.now() + REDRAW_MS));
    // If the page was about to read the field, it may well have emptied it by now.
    return changed && (now || this.read() === expected);
  };

  /** @param {Span} span Slate moves its own caret along with an edit, which is nearly always right. */
  select(span) {
    const { start, end } = this.selection();
    const astray = (start !== span.start || end !== span.end) && span.end <= this.dom.text.length;
    if (astray && focusedElement() === this.field) super.select(span);
  }

  async breakLine() {
    this.offer("insertParagraph", null);
    await this.#redrawn();
  }

  async releaseKeys() {
    while (this.#kept.length) {
      for (const { inputType, data } of this.#kept.splice(0)) {
        // Slate leaves a plain letter for the browser to insert.
        this.offer(inputType === "insertText" ? "insertReplacementText" : inputType, data);
      }
      await this.#redrawn();
    }
    window.removeEventListener("beforeinput", this.#keep, { capture: true });
    this.holdsKeys = false;
  }

  async #redrawn() {
    await this.settle();
    await nextTask();
    await nextTask();
  }
}
