/* global Problem, element */
/* exported PlainEditor */

/** The styles that decide where text falls in a box. */
const LAYOUT_STYLES = `font-family font-size font-style font-weight letter-spacing word-spacing line-height tab-size
  text-align text-indent text-transform direction padding-top padding-right padding-bottom padding-left`.split(/\s+/);

/** Reads and changes an `<input>` or a `<textarea>`. */
class PlainEditor {
  /** @param {HTMLInputElement | HTMLTextAreaElement} field */
  constructor(field) {
    this.field = field;
  }

  read() {
    return this.field.value;
  }

  /** @returns {string[]} */
  atomLabels() {
    return [];
  }

  menuIsOpen() {
    return false;
  }

  /** @returns {Span} */
  selection() {
    return { start: this.field.selectionStart ?? 0, end: this.field.selectionEnd ?? 0 };
  }

  /** @param {Span} span */
  select({ start, end }) {
    this.field.setSelectionRange(start, end);
  }

  /**
   * Makes all the replacements as one edit, which Ctrl+Z undoes in one step and React sees as typing.
   * @param {Replacement[]} replacements Last first.
   * @returns {Promise<number>} How many were made.
   */
  async replace(replacements) {
    const { field } = this;
    const before = field.value;
    const span = { start: replacements[replacements.length - 1].start, end: replacements[0].end };
    const pieces = replacements.map(({ end, text }, i) => text + before.slice(end, replacements[i - 1]?.start ?? end));
    const inserted = pieces.reverse().join("");
    const after = before.slice(0, span.start) + inserted + before.slice(span.end);
    // The browser would cut the text short without a word.
    if (field.maxLength >= 0 && after.length > field.maxLength) throw new Problem("noRoom");
    const { scrollTop } = field;
    this.select(span);
    document.execCommand("insertText", false, inserted);
    field.scrollTop = scrollTop;
    return field.value === after ? replacements.length : 0;
  }

  async breakLine() {
    document.execCommand("insertText", false, this.field instanceof HTMLInputElement ? " " : "\n");
  }

  /**
   * Where an offset is on the screen. No browser tells, so the text is laid out again in a hidden copy of the box.
   * @param {number} offset
   * @param {ParentNode} workspace Out of the page's sight.
   */
  rectAt(offset, workspace) {
    const { field } = this;
    const marker = element("span", {}, field.value.slice(offset).match(/^\S*/)?.[0] || ".");
    const copy = element("div", { class: "copy" }, field.value.slice(0, offset), marker);
    const style = getComputedStyle(field);
    for (const name of LAYOUT_STYLES) copy.style.setProperty(name, style.getPropertyValue(name));
    copy.style.width = `${field.clientWidth}px`;
    const oneLine = field instanceof HTMLInputElement;
    copy.style.whiteSpace = oneLine ? "pre" : style.whiteSpace;
    workspace.append(copy);
    const box = field.getBoundingClientRect();
    const left = box.left + field.clientLeft + marker.offsetLeft - field.scrollLeft;
    const top = box.top + field.clientTop + marker.offsetTop - field.scrollTop;
    const rect = oneLine ? new DOMRect(left, box.top, 0, box.height) : new DOMRect(left, top, 0, marker.offsetHeight);
    copy.remove();
    return rect;
  }
}
