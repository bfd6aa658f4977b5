/* global BaseEditor, EditProblem, element, focusedElement, spliced */
/* exported PlainEditor */

/** The styles that decide where text falls in a box. */
const LAYOUT_STYLES = `font-family font-size font-style font-weight letter-spacing word-spacing line-height tab-size
  text-align text-indent text-transform direction padding-top padding-right padding-bottom padding-left`.split(/\s+/);

/**
 * An `<input>` or a `<textarea>`.
 * @extends {BaseEditor<HTMLInputElement | HTMLTextAreaElement>}
 */
class PlainEditor extends BaseEditor {
  static selector = "input, textarea";
  undoesAtOnce = true;

  read() {
    return this.field.value;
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
   * @param {string} before
   * @returns {Promise<number>} How many were made.
   */
  async replace(replacements, before) {
    const { field } = this;
    const span = { start: replacements[replacements.length - 1].start, end: replacements[0].end };
    const text = spliced(before, replacements.toReversed(), span);
    const after = spliced(before, [{ ...span, text }]);
    // The browser would cut the text short without a word.
    if (field.maxLength >= 0 && after.length > field.maxLength) throw new EditProblem("noRoom");
    const { scrollTop } = field;
    if (focusedElement() === field) {
      this.select(span);
      document.execCommand(text ? "insertText" : "delete", false, text);
    } else {
      field.setRangeText(text, span.start, span.end);
      field.dispatchEvent(
        new InputEvent("input", { inputType: "insertReplacementText", bubbles: true, composed: true }),
      );
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }
    field.scrollTop = scrollTop;
    return field.value === after ? replacements.length : 0;
  }

  /** Does what the browser does at a real Enter. A one-line field with no form gets a space, to keep two texts apart. */
  async breakLine() {
    const { field } = this;
    const oneLine = field instanceof HTMLInputElement;
    if (!oneLine || !field.form) return void document.execCommand("insertText", false, oneLine ? " " : "\n");
    const button = [...field.form.elements].find((control) => "type" in control && control.type === "submit");
    if (button instanceof HTMLElement) button.click();
    else field.form.requestSubmit();
  }

  /**
   * Where spans are on the screen. No browser tells, so the text is laid out again in a hidden copy of the box.
   * @param {Span[]} spans In order.
   * @param {ParentNode} workspace Out of the page's sight.
   */
  rectsOf(spans, workspace) {
    const { field } = this;
    const { value } = field;
    const markers = spans.map(({ start, end }) => element("span", {}, value.slice(start, end)));
    const parts = markers.flatMap((marker, i) => [value.slice(spans[i - 1]?.end ?? 0, spans[i].start), marker]);
    const copy = element("div", { class: "copy" }, ...parts, value.slice(spans.at(-1)?.end).match(/^\S*/)?.[0]);
    const style = getComputedStyle(field);
    for (const name of LAYOUT_STYLES) copy.style.setProperty(name, style.getPropertyValue(name));
    copy.style.width = `${field.clientWidth}px`;
    const oneLine = field instanceof HTMLInputElement;
    copy.style.whiteSpace = oneLine ? "pre" : style.whiteSpace;
    workspace.append(copy);
    const [box, origin] = [field, copy].map((node) => node.getBoundingClientRect());
    const left = box.left + field.clientLeft - field.scrollLeft - origin.left;
    // A one-line field centres its text.
    const top = box.top - origin.top + (oneLine ? (box.height - origin.height) / 2 : field.clientTop - field.scrollTop);
    const rects = markers.flatMap((marker) => [...marker.getClientRects()]);
    copy.remove();
    return rects.map(({ x, y, width, height }) => new DOMRect(x + left, y + top, width, height));
  }
}
