/* global BaseEditor, DomText, EditProblem, isVisible, spliced */
/* exported RichEditor */

/** Editors bring the DOM up to date in microtasks. Awaiting only those keeps keystrokes from slipping in. */
const SETTLING_MICROTASKS = 8;
/** Words with no more than this between them are replaced in one edit. */
const SHORT_GAP = /^[,.!?]* (\S+ ){0,2}$/;

/**
 * Any `contenteditable` element. It offers each edit to the element's own editor first, as the browser would, and makes
 * it itself only if that editor leaves typing to the browser. Editors that need more extend this.
 * @extends {BaseEditor<HTMLElement>}
 */
class RichEditor extends BaseEditor {
  static selector = "*";
  needsFocus = true;
  wordsAtOnce = 100;
  /** Elements that the editor draws for itself, and that are no part of its text. */
  props = "";
  /** As last read. */
  dom = new DomText(this.field, "");
  /** @type {Span} Kept for when the focus is elsewhere. */
  #selection = { start: 0, end: 0 };

  read() {
    this.dom = new DomText(this.field, this.props);
    return this.dom.text;
  }

  atomLabels() {
    return this.dom.pieces.flatMap(({ node, start, end }) =>
      node instanceof Element && node.nodeName !== "BR" && start < end
        ? [node.getAttribute("alt") ?? node.textContent ?? ""]
        : [],
    );
  }

  menuIsOpen() {
    if (super.menuIsOpen()) return true;
    const menus = [...this.named("aria-controls"), ...this.named("aria-owns")];
    if (!menus.length) return this.field.ariaExpanded === "true";
    return menus.some((menu) => isVisible(menu?.querySelector('[role="option"], [role="menuitem"]')));
  }

  /** @returns {Span} In the text as last read. */
  selection() {
    const selection = this.#domSelection();
    const range = selection?.rangeCount ? selection.getRangeAt(0) : null;
    if (range && this.field.contains(range.commonAncestorContainer)) {
      const start = this.dom.offsetOf(range.startContainer, range.startOffset);
      const end = range.collapsed ? start : this.dom.offsetOf(range.endContainer, range.endOffset);
      this.#selection = { start, end };
    }
    return this.#selection;
  }

  /** @param {Span} span */
  select(span) {
    this.#selection = span;
    const { startContainer, startOffset, endContainer, endOffset } = this.dom.rangeOf(span);
    this.#domSelection()?.setBaseAndExtent(startContainer, startOffset, endContainer, endOffset);
    // The real event comes a task later, too late. Lexical may skip one, taking it for the echo of its own change.
    for (let i = 0; i < 2; i++) document.dispatchEvent(new Event("selectionchange"));
  }

  /**
   * Replaces one run of words at a time, so that mentions, formatting and paragraphs between runs are never touched.
   * @param {Replacement[]} replacements Last first.
   * @param {string} before The text that they are for.
   * @param {boolean} now Whether the page is about to read the field.
   * @returns {Promise<number>} How many were made. It stops at the first that the editor does not take as given.
   */
  async replace(replacements, before, now) {
    await this.prepare(now);
    if (this.read() !== before) throw new EditProblem("overtaken");
    let expected = before;
    for (const run of this.runs(replacements)) {
      expected = spliced(expected, [run]);
      if (!(await this.put(run, expected, now))) return run.done;
    }
    return replacements.length;
  }

  /** @type {(now: boolean) => Promise<void>} Lets the editor finish what it is doing. */
  prepare = () => this.settle();

  /**
   * @type {(replacement: Replacement, expected: string, now: boolean) => Promise<boolean>}
   * Makes one replacement, and tells whether the text is then as expected.
   */
  put = async (replacement, expected) => {
    await this.insert(replacement);
    await this.settle();
    return this.read() === expected;
  };

  /** @param {Replacement} replacement */
  async insert(replacement) {
    const { text } = replacement;
    this.select(replacement);
    if (this.offer(text ? "insertText" : "deleteContentBackward", text || null, replacement)) return;
    // An editor that makes its own edits would show the browser's, and post its own text.
    if (this.lastLetter?.defaultPrevented) this.paste(text);
    else await this.#type(replacement);
  }

  async breakLine() {
    this.read();
    if (!this.offer("insertParagraph", null, this.selection())) document.execCommand("insertLineBreak");
    await this.settle();
  }

  /** @param {Span[]} spans */
  rectsOf(spans) {
    return spans.flatMap((span) => {
      const { startContainer, startOffset, endContainer, endOffset } = this.dom.rangeOf(span);
      const range = document.createRange();
      range.setStart(startContainer, startOffset);
      range.setEnd(endContainer, endOffset);
      return [...range.getClientRects()];
    });
  }

  /**
   * Asks the editor to make an edit.
   * @param {string} inputType
   * @param {string | null} data
   * @param {Span} [span] By default, where the editor believes its caret to be.
   * @returns {boolean} Whether it took it on.
   */
  offer(inputType, data, span) {
    const targetRanges = span ? [new StaticRange(this.dom.rangeOf(span))] : [];
    const init = { inputType, data, targetRanges, bubbles: true, cancelable: true, composed: true };
    return !this.field.dispatchEvent(new InputEvent("beforeinput", init));
  }

  /** @param {string} text */
  paste(text) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    // Chromium reads `clipboardData`; Firefox reads `dataType` and `data`.
    const init = { clipboardData, dataType: "text/plain", data: text, bubbles: true, cancelable: true, composed: true };
    this.field.dispatchEvent(new ClipboardEvent("paste", init));
  }

  async settle() {
    for (let i = 0; i < SETTLING_MICROTASKS; i++) await null;
  }

  /**
   * Joins words that stand close together within one text node, as each edit makes the editor redraw.
   * @param {Replacement[]} replacements Last first.
   * @returns {(Replacement & {done: number})[]} Each with the number of replacements that come before it.
   */
  runs(replacements) {
    const { dom } = this;
    /** @type {(Replacement & {done: number})[]} */
    const runs = [];
    for (const [done, { start, end, text }] of replacements.entries()) {
      const run = runs.at(-1);
      const first = dom.characterAt(start);
      const sameNode = run && first && first.node === dom.characterAt(run.end - 1)?.node;
      const gap = sameNode ? dom.text.slice(end, run.start) : "";
      if (run && SHORT_GAP.test(gap)) Object.assign(run, { start, text: text + gap + run.text });
      else runs.push({ start, end, text, done });
    }
    return runs;
  }

  /**
   * Replaces a word as typing would, and keeps the browser from tidying the spaces beside it.
   * @param {Replacement} replacement
   */
  async #type({ start, end, text }) {
    const [spaceBefore, spaceAfter] = [start - 1, end].map((offset) => this.dom.characterAt(offset)?.character === " ");
    const fillsNode = this.dom.pieces.some((piece) => piece.start === start && piece.end === end);
    if (text && start < end && fillsNode && (spaceBefore || spaceAfter)) {
      // Firefox drops a neighbouring space when a node is emptied, so the new word goes in before the old goes out.
      this.select({ start: end, end });
      document.execCommand("insertText", false, text);
      await this.settle();
      this.read();
      this.select({ start, end });
      document.execCommand("delete");
    } else {
      document.execCommand(text ? "insertText" : "delete", false, text);
    }
    this.read();
    const { dom } = this;
    for (const space of [
      spaceBefore && dom.characterAt(start - 1),
      spaceAfter && dom.characterAt(start + text.length),
    ]) {
      if (!space || space.character !== "\u00a0") continue;
      space.node.replaceData(space.index, 1, " ");
      this.field.dispatchEvent(new InputEvent("input", { inputType: "insertText", bubbles: true, composed: true }));
    }
  }

  /** @returns {Selection | null} In Chromium a shadow root has a selection of its own. */
  #domSelection() {
    return /** @type {Document} */ (this.field.getRootNode()).getSelection?.() ?? document.getSelection();
  }
}
