/* global RichEditor */
/* exported CkEditor */

/** CKEditor 5. It queues text that is added at the caret, and the browser's own edit would then double it. */
class CkEditor extends RichEditor {
  static selector = ".ck-editor__editable";

  /** @param {Replacement} replacement */
  async insert(replacement) {
    if (replacement.start < replacement.end) return super.insert(replacement);
    this.select(replacement);
    this.offer("insertText", replacement.text, replacement);
    // Any further input empties the queue.
    this.offer("", null);
  }
}
