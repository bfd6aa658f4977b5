/* global RichEditor */
/* exported ProseMirrorEditor */

/** ProseMirror and Tiptap. They read the browser's own edits, and put an image after a mention to hold the caret. */
class ProseMirrorEditor extends RichEditor {
  static selector = ".ProseMirror";
  props = ".ProseMirror-separator, .ProseMirror-widget";
}
