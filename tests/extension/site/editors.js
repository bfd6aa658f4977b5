// The editors of the test pages. `?editor=NAME` mounts one as #field; `window.state()` gives the editor's own idea of
// its content, which is what a real site would post.

import { createEmptyHistoryState, registerHistory } from "@lexical/history";
import { registerRichText } from "@lexical/rich-text";
import Draft from "draft-js";
import * as Lexical from "lexical";
import { createElement, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

const query = new URLSearchParams(location.search);
const holder = document.querySelector("#holder");
const filled = query.has("filled");
window.posted = [];

function add(tag, properties, parent = holder) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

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
function lexical() {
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

/** As on X. */
function draft() {
  const { CompositeDecorator, Editor, EditorState, convertFromRaw } = Draft;
  const decorator = new CompositeDecorator([
    {
      strategy: (block, found) => block.findEntityRanges((character) => character.getEntity() !== null, found),
      component: ({ children, offsetKey }) =>
        createElement("span", { spellCheck: false, "data-offset-key": offsetKey, className: "x1fey0fg" }, children),
    },
  ]);
  const blocks = [
    {
      text: "Amma Perera mama gedara yanawa 😀",
      entityRanges: [{ offset: 0, length: 11, key: 0 }],
      inlineStyleRanges: [{ offset: 17, length: 6, style: "BOLD" }],
    },
    { text: "oyata" },
  ];
  const entityMap = { 0: { type: "mention", mutability: "IMMUTABLE", data: {} } };
  const describe = (block) => {
    const runs = [];
    block.getCharacterList().forEach((character, index) => {
      const marks = character.getEntity() ? "[]" : character.hasStyle("BOLD") ? "**" : "";
      if (runs.at(-1)?.marks !== marks) runs.push({ marks, text: "" });
      runs.at(-1).text += block.getText()[index];
    });
    return runs.map(({ marks: [open = "", close = ""], text }) => open + text + close).join("");
  };
  render(function Box() {
    const [editorState, onChange] = useState(() =>
      EditorState.createWithContent(convertFromRaw({ blocks: filled ? blocks : [{ text: "" }], entityMap }), decorator),
    );
    window.state = () => editorState.getCurrentContent().getBlocksAsArray().map(describe).join("\n");
    return createElement(Editor, { editorState, onChange });
  });
  holder.querySelector("[contenteditable]").id = "field";
}

function react() {
  render(function Box() {
    const [value, setValue] = useState("");
    window.state = () => value;
    return createElement("textarea", { id: "field", value, onChange: (event) => setValue(event.target.value) });
  });
}

function render(component) {
  flushSync(() => createRoot(holder).render(createElement(component)));
}

/** As on YouTube: made on a click, with emoji as images, and a button that wakes on `input`. */
function youtube() {
  const placeholder = add("div", { id: "placeholder", textContent: "Add a comment…" });
  placeholder.onclick = () => {
    placeholder.remove();
    const box = add("ytd-commentbox", {});
    const field = add("div", { id: "contenteditable-root", contentEditable: "true" }, box);
    const submit = add("button", { id: "submit-button", textContent: "Comment", disabled: true }, box);
    if (filled) {
      field.append("mama ");
      add("img", { alt: "😀", src: "emoji.svg" }, field);
      field.append(" gedara ");
      add("a", { href: "#link", textContent: "balanna" }, field);
      field.append(" ");
      add("b", { textContent: "yanawa" }, field);
      add("div", { textContent: "oyata" }, field);
    }
    const describe = (node) => {
      const inner = node.data ?? [...node.childNodes].map(describe).join("");
      const lineBreak = node.nextSibling ? "\n" : "";
      const marked = { IMG: `(${node.alt})`, A: `[${inner}]`, B: `*${inner}*`, BR: lineBreak, DIV: `\n${inner}` };
      return marked[node.nodeName] ?? inner;
    };
    let content = "";
    field.oninput = () => {
      content = [...field.childNodes].map(describe).join("");
      submit.disabled = false;
    };
    submit.onclick = () => window.posted.push(content);
    window.state = () => content;
    field.focus();
  };
}

/** `?attributes=JSON` sets the field's attributes. */
function plain(tag, parent = holder) {
  const field = add(tag, { id: "field" }, parent);
  for (const [name, value] of Object.entries(JSON.parse(query.get("attributes") ?? "{}")))
    field.setAttribute(name, value);
  window.state = () => field.value;
  return field;
}

const EDITORS = {
  lexical,
  draft,
  react,
  youtube,
  textarea: () => plain("textarea"),
  input: () => plain("input"),
  frame: () => add("iframe", { src: query.get("src") }),
  dialog() {
    const dialog = add("dialog", {});
    plain("textarea", dialog);
    dialog.showModal();
  },
};
EDITORS[query.get("editor")]();
if (query.has("dark")) document.documentElement.className = "dark";
if (query.has("hostile")) add("link", { rel: "stylesheet", href: "hostile.css" }, document.head);
