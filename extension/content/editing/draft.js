/* global LexicalEditor */
/* exported DraftEditor */

/** Draft.js, as on X. It takes a paste as Lexical does, and reads a composed word only 20 ms after it ends. */
class DraftEditor extends LexicalEditor {
  static selector = ".public-DraftEditor-content";
  composingLagMs = 50;
}
