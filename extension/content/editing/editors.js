/* global DraftEditor, LexicalEditor, PlainEditor, ProseMirrorEditor, RichEditor, SlateEditor */
/* exported editorFor */

/** The first whose `selector` matches a field drives it. CKEditor 5 and Quill need no more than `RichEditor` does. */
const EDITORS = [PlainEditor, LexicalEditor, DraftEditor, SlateEditor, ProseMirrorEditor, RichEditor];

/**
 * @param {any} field
 * @returns {Editor}
 */
function editorFor(field) {
  return new (EDITORS.find(({ selector }) => field.matches(selector)) ?? RichEditor)(field);
}
