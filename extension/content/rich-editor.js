/* exported ATOM, RichEditor */

/** Stands in a field's text for a mention, link or image, whose content is neither sent nor changed. */
const ATOM = "\ufffc";
/** Editors turn spell-checking off on mentions, which on Facebook is their only lasting mark. */
const ATOMS =
  'a, img, code, pre, [contenteditable="false"], [spellcheck="false"], [data-mention], [class*="mention" i]';
const BLOCKS = /^(P|DIV|LI|UL|OL|BLOCKQUOTE|H[1-6]|TABLE|TR|TD|TH)$/;
/** Lexical and Draft.js keep their own model of the text, and take a change safely only as a paste. */
const PASTING_EDITORS = '[data-lexical-editor="true"], .public-DraftEditor-content';
/** Editors bring the DOM up to date in microtasks. Awaiting only those keeps keystrokes from slipping in. */
const SETTLING_MICROTASKS = 8;

/** @typedef {Span & {node: Node}} Piece A text node, atom or line break, and its place in the text. */

/** Reads and changes a `contenteditable` element, whichever editor runs it. */
class RichEditor {
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {Span} Kept for when the focus is on the chip. */
  #selection = { start: 0, end: 0 };

  /** @param {HTMLElement} field */
  constructor(field) {
    this.field = field;
  }

  read() {
    let text = "";
    /** @type {Piece[]} */
    const pieces = [];
    /** @type {(node: Node, content: string) => void} */
    const add = (node, content) => {
      pieces.push({ node, start: text.length, end: text.length + content.length });
      text += content;
    };
    let lineEnded = false;
    /** @param {Node} parent */
    const walk = (parent) => {
      for (let node = parent.firstChild; node; node = node.nextSibling) {
        const block = BLOCKS.test(node.nodeName);
        if (lineEnded || (block && node.previousSibling)) text += "\n";
        lineEnded = false;
        if (node instanceof Text) add(node, node.data);
        else if (!(node instanceof Element)) continue;
        // A <br> at the end of a block only props its last line open.
        else if (node.nodeName === "BR") add(node, node.nextSibling ? "\n" : "");
        else if (node.matches(ATOMS)) add(node, ATOM);
        else walk(node);
        lineEnded ||= block;
      }
    };
    walk(this.field);
    this.#pieces = pieces;
    // Browsers swap a space and a no-break space as the text around it changes.
    return text.replaceAll("\u00a0", " ");
  }

  /** What each atom looks like, for the chip. */
  atomLabels() {
    return this.#pieces.flatMap(({ node }) =>
      node instanceof Element && node.nodeName !== "BR" ? [node.getAttribute("alt") ?? node.textContent ?? ""] : [],
    );
  }

  /** Whether the editor is showing a menu of its own, such as names to mention. */
  menuIsOpen() {
    return this.field.ariaExpanded === "true" || Boolean(this.field.getAttribute("aria-activedescendant"));
  }

  /** @returns {Span} In the text as last read. */
  selection() {
    const selection = this.#domSelection();
    const range = selection?.rangeCount ? selection.getRangeAt(0) : null;
    if (range && this.field.contains(range.commonAncestorContainer)) {
      const start = this.#offsetOf(range.startContainer, range.startOffset);
      this.#selection = { start, end: range.collapsed ? start : this.#offsetOf(range.endContainer, range.endOffset) };
    }
    return this.#selection;
  }

  /** @param {Span} span */
  select({ start, end }) {
    const last = this.#pointAt(end, false);
    this.#domSelection()?.setBaseAndExtent(...(start === end ? last : this.#pointAt(start, true)), ...last);
    // The real event comes a task later, too late. Lexical may skip one, taking it for the echo of its own change.
    for (let i = 0; i < 2; i++) document.dispatchEvent(new Event("selectionchange"));
  }

  /**
   * Replaces one run of words at a time, so that mentions, formatting and paragraphs between runs are never touched.
   * @param {Replacement[]} replacements Last first.
   * @returns {Promise<number>} How many were made. It stops at the first that the editor does not take as given.
   */
  async replace(replacements) {
    let expected = this.read();
    for (const { start, end, text, done } of this.#runs(replacements)) {
      if (this.field.matches(PASTING_EDITORS)) {
        this.select({ start, end });
        this.#paste(text);
      } else {
        await this.#type({ start, end, text });
      }
      await this.#settle();
      expected = expected.slice(0, start) + text + expected.slice(end);
      if (this.read() !== expected) return done;
    }
    return replacements.length;
  }

  async breakLine() {
    if (this.field.matches(PASTING_EDITORS)) this.#paste("\n");
    else document.execCommand("insertLineBreak");
    await this.#settle();
  }

  /** @param {number} offset */
  rectAt(offset) {
    const range = document.createRange();
    range.setStart(...this.#pointAt(offset, true));
    return range.getClientRects()[0] ?? this.field.getBoundingClientRect();
  }

  /**
   * Joins words that only a space and punctuation part within one text node, as each edit makes the editor redraw.
   * @param {Replacement[]} replacements Last first.
   * @returns {(Replacement & {done: number})[]} Each with the number of replacements that come before it.
   */
  #runs(replacements) {
    /** @type {(Replacement & {done: number})[]} */
    const runs = [];
    for (const [done, { start, end, text }] of replacements.entries()) {
      const run = runs.at(-1);
      const first = this.#characterAt(start);
      const sameNode = run && first && first.node === this.#characterAt(run.end - 1)?.node;
      const gap = sameNode ? first.node.substringData(first.index + end - start, run.start - end) : "";
      if (run && /^[,.!?]* $/.test(gap)) Object.assign(run, { start, text: text + gap + run.text });
      else runs.push({ start, end, text, done });
    }
    return runs;
  }

  async #settle() {
    for (let i = 0; i < SETTLING_MICROTASKS; i++) await null;
  }

  /**
   * Replaces a word as typing would, and keeps the browser from tidying the spaces beside it.
   * @param {Replacement} replacement
   */
  async #type({ start, end, text }) {
    const [spaceBefore, spaceAfter] = [start - 1, end].map((offset) => this.#characterAt(offset)?.character === " ");
    const fillsNode = this.#pieces.some((piece) => piece.start === start && piece.end === end);
    if (fillsNode && (spaceBefore || spaceAfter)) {
      // Firefox drops a neighbouring space when a node is emptied, so the new word goes in before the old goes out.
      this.select({ start: end, end });
      document.execCommand("insertText", false, text);
      await this.#settle();
      this.read();
      this.select({ start, end });
      document.execCommand("delete");
    } else {
      this.select({ start, end });
      document.execCommand("insertText", false, text);
    }
    this.read();
    const spaces = [spaceBefore && this.#characterAt(start - 1), spaceAfter && this.#characterAt(start + text.length)];
    for (const space of spaces) {
      if (!space || space.character !== "\u00a0") continue;
      space.node.replaceData(space.index, 1, " ");
      this.field.dispatchEvent(new InputEvent("input", { inputType: "insertText", bubbles: true, composed: true }));
    }
  }

  /** @param {number} offset */
  #characterAt(offset) {
    const piece = this.#pieces.find(({ start, end }) => start <= offset && offset < end);
    if (!(piece?.node instanceof Text)) return null;
    const index = offset - piece.start;
    return { node: piece.node, index, character: piece.node.data[index] };
  }

  /** @param {string} text */
  #paste(text) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    // Chromium reads `clipboardData`; Firefox reads `dataType` and `data`.
    const init = { clipboardData, dataType: "text/plain", data: text, bubbles: true, cancelable: true, composed: true };
    this.field.dispatchEvent(new ClipboardEvent("paste", init));
  }

  /** @returns {Selection | null} In Chromium a shadow root has a selection of its own. */
  #domSelection() {
    return /** @type {Document} */ (this.field.getRootNode()).getSelection?.() ?? document.getSelection();
  }

  /**
   * @param {Node} container
   * @param {number} offset
   */
  #offsetOf(container, offset) {
    const inside = this.#pieces.find(({ node }) => node.contains(container));
    if (inside) return inside.node instanceof Text ? inside.start + offset : inside.end;
    const point = document.createRange();
    point.setStart(container, offset);
    const before = this.#pieces.findLast(({ node }) => point.comparePoint(node, 0) < 0);
    // Between blocks there is a line break that no node holds, so a piece in the same element tells more.
    if (before && container.contains(before.node)) return before.end;
    return this.#pieces.find(({ node }) => container.contains(node))?.start ?? before?.end ?? 0;
  }

  /**
   * @param {number} offset
   * @param {boolean} forward Between two text nodes, take the later.
   * @returns {[Node, number]}
   */
  #pointAt(offset, forward) {
    const touching = this.#pieces.filter(({ start, end }) => start <= offset && offset <= end);
    const texts = touching.filter(({ node }) => node instanceof Text);
    const text = texts.at(forward ? -1 : 0);
    if (text) return [text.node, offset - text.start];
    const piece = touching.at(-1);
    const parent = piece?.node.parentNode;
    if (!piece || !parent) return [this.field, this.field.childNodes.length];
    return [parent, Array.prototype.indexOf.call(parent.childNodes, piece.node) + (offset > piece.start ? 1 : 0)];
  }
}
