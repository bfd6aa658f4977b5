import { createEmptyHistoryState, registerHistory } from "@lexical/history";
import { registerRichText } from "@lexical/rich-text";
import * as Lexical from "lexical";
import { add, filled } from "../page.js";

class MentionNode extends Lexical.TextNode {
  static getType() {
    return "mention";
  }
  static clone(node) {
    return new MentionNode(node.__text, node.__key);
  }
  createDOM(config) {
    return Object.assign(super.createDOM(config), { spellcheck: false, className: "x1fey0fg" });
  }
  isTextEntity() {
    return true;
  }
  canInsertTextBefore() {
    return false;
  }
  canInsertTextAfter() {
    return false;
  }
}

/** As on Facebook: Lexical with mentions, where Enter posts. */
export default function lexical() {
  const { $createParagraphNode: paragraph, $createTextNode: text, $getRoot: root } = Lexical;
  const field = add("div", { id: "field", contentEditable: "true", role: "textbox" });
  const editor = Lexical.createEditor({
    nodes: [MentionNode],
    onError(error) {
      throw error;
    },
  });
  editor.setRootElement(field);
  registerRichText(editor);
  registerHistory(editor, createEmptyHistoryState(), 300);
  const describe = (node) => {
    if (node instanceof MentionNode) return `[${node.getTextContent()}]`;
    return node.hasFormat?.("bold") ? `*${node.getTextContent()}*` : node.getTextContent();
  };
  const content = () =>
    root()
      .getChildren()
      .map((block) => block.getChildren().map(describe).join(""))
      .join("\n");
  editor.registerCommand(
    Lexical.KEY_ENTER_COMMAND,
    (event) => {
      if (event.shiftKey) return false;
      event.preventDefault();
      window.posted.push(content());
      root().clear().append(paragraph()).selectEnd();
      return true;
    },
    Lexical.COMMAND_PRIORITY_HIGH,
  );
  editor.update(() => {
    if (!filled) return void root().append(paragraph());
    const mention = new MentionNode("Amma Perera").setMode("segmented");
    root().append(
      paragraph().append(mention, text(" mama "), text("gedara").setFormat("bold"), text(" yanawa 😀")),
      paragraph().append(text("oyata")),
    );
  });
  window.state = () => editor.getEditorState().read(content);
}
