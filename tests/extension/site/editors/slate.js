import { createElement } from "react";
import { Editor, Transforms, createEditor } from "slate";
import { withHistory } from "slate-history";
import { Editable, Slate, withReact } from "slate-react";
import { describe, filled, holder, sendOnEnter } from "../page.js";
import { render } from "./render.js";

/** As on Discord, with mentions as void elements. */
export default function slate() {
  const editor = withHistory(withReact(createEditor()));
  editor.isInline = editor.isVoid = (node) => "mention" in node;
  const mention = { mention: "Amma Perera", children: [{ text: "" }] };
  const first = [{ text: "" }, mention, { text: " mama " }, { text: "gedara", bold: true }, { text: " yanawa 😀" }];
  const initialValue = (filled ? [first, [{ text: "oyata" }]] : [[{ text: "" }]]).map((children) => ({ children }));
  const renderElement = ({ attributes, children, element }) =>
    element.mention
      ? createElement(
          "span",
          { ...attributes, contentEditable: false, className: "x1fey0fg" },
          children,
          element.mention,
        )
      : createElement("div", attributes, children);
  const renderLeaf = ({ attributes, children, leaf }) => createElement(leaf.bold ? "b" : "span", attributes, children);
  const editable = createElement(Editable, { id: "field", placeholder: "Message general", renderElement, renderLeaf });
  render(() => createElement(Slate, { editor, initialValue }, editable));
  window.state = () =>
    editor.children
      .map((block) => block.children.map((node) => describe(node.mention ?? node.text, node)).join(""))
      .join("\n");
  sendOnEnter(holder.firstChild, () => Transforms.delete(editor, { at: Editor.range(editor, []) }));
}
