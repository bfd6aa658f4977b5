/* global ATOM */
/* exported DomText */

/** Editors turn spell-checking off on mentions, which on Facebook is their only lasting mark. */
const ATOMS =
  'a, img, code, pre, [contenteditable="false"], [spellcheck="false"], [data-mention], [class*="mention" i]';
const BLOCKS = /^(P|DIV|LI|UL|OL|BLOCKQUOTE|H[1-6]|TABLE|TR|TD|TH)$/;

/** @typedef {Span & {node: Node}} Piece A text node, atom or line break, and its place in the text. */

/** The text of a `contenteditable` element at one moment, and the way between its offsets and its nodes. */
class DomText {
  text = "";
  /** @type {Piece[]} */
  pieces = [];
  #lineEnded = false;

  /**
   * @param {HTMLElement} field
   * @param {string} props Elements that an editor draws for itself, and that are no part of its text.
   */
  constructor(field, props) {
    this.field = field;
    this.props = props;
    this.#walk(field);
    // Browsers swap a space and a no-break space as the text around it changes.
    this.text = this.text.replaceAll("\u00a0", " ");
  }

  /** @param {number} offset */
  characterAt(offset) {
    const piece = this.pieces.find(({ start, end }) => start <= offset && offset < end);
    if (!(piece?.node instanceof Text)) return null;
    const index = offset - piece.start;
    return { node: piece.node, index, character: piece.node.data[index] };
  }

  /**
   * @param {Node} container
   * @param {number} offset
   */
  offsetOf(container, offset) {
    const inside = this.pieces.find(({ node }) => node.contains(container));
    if (inside) return inside.node instanceof Text ? Math.min(inside.start + offset, inside.end) : inside.end;
    const point = document.createRange();
    point.setStart(container, offset);
    const before = this.pieces.findLast(({ node }) => node.isConnected && point.comparePoint(node, 0) < 0);
    // Between blocks there is a line break that no node holds, so a piece in the same element tells more.
    if (before && container.contains(before.node)) return before.end;
    return this.pieces.find(({ node }) => container.contains(node))?.start ?? before?.end ?? 0;
  }

  /**
   * @param {Span} span
   * @returns {StaticRangeInit}
   */
  rangeOf({ start, end }) {
    const [endContainer, endOffset] = this.#pointAt(end, false);
    const [startContainer, startOffset] = start === end ? [endContainer, endOffset] : this.#pointAt(start, true);
    return { startContainer, startOffset, endContainer, endOffset };
  }

  /** @param {Node} parent */
  #walk(parent) {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      const block = BLOCKS.test(node.nodeName);
      if (this.#lineEnded || (block && node.previousSibling)) this.text += "\n";
      this.#lineEnded = false;
      // Lexical ends a word that is being composed with a zero-width space.
      if (node instanceof Text) this.#add(node, node.data.replace(/\u200b$/, ""));
      else if (!(node instanceof Element)) continue;
      else if (this.props && node.matches(this.props)) this.#add(node, "");
      // A <br> at the end of a block only props its last line open.
      else if (node.nodeName === "BR") this.#add(node, node.nextSibling ? "\n" : "");
      else if (node.matches(ATOMS)) this.#add(node, ATOM);
      else this.#walk(node);
      this.#lineEnded ||= block;
    }
  }

  /**
   * @param {Node} node
   * @param {string} content
   */
  #add(node, content) {
    this.pieces.push({ node, start: this.text.length, end: this.text.length + content.length });
    this.text += content;
  }

  /**
   * @param {number} offset
   * @param {boolean} forward Between two text nodes, take the later.
   * @returns {[Node, number]}
   */
  #pointAt(offset, forward) {
    const touching = this.pieces.filter(({ start, end }) => start <= offset && offset <= end);
    const texts = touching.filter(({ node }) => node instanceof Text);
    const text = texts.at(forward ? -1 : 0);
    if (text) return [text.node, offset - text.start];
    const piece = touching.at(-1);
    const parent = piece?.node.parentNode;
    if (!piece || !parent) return [this.field, this.field.childNodes.length];
    return [parent, Array.prototype.indexOf.call(parent.childNodes, piece.node) + (offset > piece.start ? 1 : 0)];
  }
}
