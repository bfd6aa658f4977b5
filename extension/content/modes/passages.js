/* global ATOM, ancestorsOf */
/* exported blockOf, isField, keptFrom, passageOf */

// Finds the text of a page that may be shown in Sinhala.

const INLINE =
  /^(SPAN|A|B|I|U|S|EM|STRONG|SMALL|MARK|FONT|BDI|BDO|Q|SUB|SUP|INS|DEL|ABBR|CITE|TIME|CODE|KBD|SAMP|VAR|BR|WBR|IMG)$/;
const FIELDS = 'textarea, select, script, style, noscript, title, [role="textbox"], liyanna-overlay';
const LINKS_AND_CODE = 'a, [role="link"], code, pre, kbd, samp, var, svg, math, [translate="no"], .notranslate';
/** Sites also put these on whole pages and comments, so they count only on a short text. */
const NAMES = `button, [role="button"], label, cite, time, address, h1, h2, h3, h4, h5, h6, [rel~="author"],
  [itemprop="author"], [itemprop="name"], [class*="author" i], [id*="author" i], [class*="name" i], [class*="user" i],
  [class*="mention" i], [data-mention], [data-testid*="name" i]`;
const NAME_LENGTH = 60;
/** Holds a comment, whatever else its class says: "user-comment", "userContent". */
const NOT_NAMES = ["comment", "content", "text", "body", "message"].map((word) => `[class*="${word}" i]`).join();
/** "Kamal Perera:" or "K. Perera", with nothing else in its node. */
const LOOKS_LIKE_NAME = /^\s*(\p{Lu}[\p{Ll}.'’-]*\s*){1,5}:?\s*$/u;

/**
 * The element that makes a line or a paragraph of a text.
 * @param {Node} node
 */
function blockOf(node) {
  let block = node.parentElement;
  while (block?.parentElement && INLINE.test(block.nodeName)) block = block.parentElement;
  return block;
}

/** @param {Element} holder */
function isField(holder) {
  return (holder instanceof HTMLElement && holder.isContentEditable) || holder.closest(FIELDS) !== null;
}

/**
 * The link, code or name that a text belongs to, if any.
 * @param {Text} node
 * @returns {Node | undefined}
 */
function keptFrom(node) {
  const holders = node.parentElement ? [node.parentElement, ...ancestorsOf(node.parentElement)] : [];
  const link = holders.find(
    (holder) => holder.matches(LINKS_AND_CODE) && holder !== document.documentElement && holder !== document.body,
  );
  if (link) return link;
  for (const holder of holders.slice(0, 4)) {
    if ((holder.textContent?.trim().length ?? 0) > NAME_LENGTH) break;
    const comment = holder.matches(NOT_NAMES) && !holder.matches('[class*="author" i], [class*="name" i]');
    if (holder.matches(NAMES) && !comment) return holder;
  }
  return LOOKS_LIKE_NAME.test(node.data) ? node : undefined;
}

/**
 * A block's own text, without that of the blocks inside it.
 * @param {Element} block
 * @param {(node: Text) => Span | null} partOf What may be converted of a node. An atom stands for the rest.
 * @returns {{text: string, pieces: (Span & {node: Text, offset: number})[]}} `offset` is where a piece starts in its node.
 */
function passageOf(block, partOf) {
  let text = "";
  /** @type {(Span & {node: Text, offset: number})[]} */
  const pieces = [];
  /** @param {Node} parent */
  const walk = (parent) => {
    for (const node of parent.childNodes) {
      if (node instanceof Text) {
        const part = partOf(node);
        const content = part ? node.data.slice(part.start, part.end) : ATOM;
        if (part) pieces.push({ node, offset: part.start, start: text.length, end: text.length + content.length });
        // The line breaks of the HTML source are spaces.
        text += content.replace(/[\n\u00a0]/g, " ");
      } else if (!(node instanceof Element)) continue;
      else if (node.nodeName === "IMG") text += ATOM;
      else if (node.nodeName === "BR" || !INLINE.test(node.nodeName)) text += "\n";
      else walk(node);
    }
  };
  walk(block);
  return { text, pieces };
}
