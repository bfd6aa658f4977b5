/* global RichEditor */
/* exported LexicalEditor */

/** Lexical, as on Facebook. Only a paste keeps its paragraphs, and a mention that touches the word. */
class LexicalEditor extends RichEditor {
  static selector = '[data-lexical-editor="true"]';

  /** @param {Replacement} replacement */
  async insert(replacement) {
    if (!replacement.text) return super.insert(replacement);
    this.select(replacement);
    this.paste(replacement.text);
  }
}
