/* global CkEditor, DraftEditor, LexicalEditor, PlainEditor, ProseMirrorEditor, RichEditor, SlateEditor */
/* exported editorFor */

/** The first whose `selector` matches a field drives it. Quill needs no more than `RichEditor` does. */
const EDITORS = [PlainEditor, LexicalEditor, DraftEditor, SlateEditor, CkEditor, ProseMirrorEditor, RichEditor];

/**
 * @param {any} field
 * @returns {Editor}
 */
function editorFor(field) {
  return new (EDITORS.find(({ selector }) => field.matches(selector)) ?? RichEditor)(field);
}
