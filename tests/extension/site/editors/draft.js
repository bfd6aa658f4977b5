import Draft from "draft-js";
import { createElement, useState } from "react";
import { add, filled, holder, sendOnEnter } from "../page.js";
import { render } from "./render.js";

/** As on X, whose box names an option at all times. `window.openMenu()` shows it. */
export default function draft() {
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
  let clear;
  render(function Box() {
    const [editorState, onChange] = useState(() =>
      EditorState.createWithContent(convertFromRaw({ blocks: filled ? blocks : [{ text: "" }], entityMap }), decorator),
    );
    window.state = () => editorState.getCurrentContent().getBlocksAsArray().map(describe).join("\n");
    clear = () => onChange(EditorState.moveFocusToEnd(EditorState.createEmpty(decorator)));
    return createElement(Editor, { editorState, onChange, ariaActiveDescendantID: "option", ariaControls: "menu" });
  });
  const field = Object.assign(holder.querySelector("[contenteditable]"), { id: "field" });
  const menu = add("div", { id: "menu" }, document.body);
  window.openMenu = () => add("div", { id: "option", role: "option", textContent: "Amma Perera" }, menu);
  sendOnEnter(field, () => clear());
}
