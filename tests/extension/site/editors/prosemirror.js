import { baseKeymap } from "prosemirror-commands";
import { history, undo } from "prosemirror-history";
import { keymap } from "prosemirror-keymap";
import { schema } from "prosemirror-schema-basic";
import { EditorState } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import { describe, filled, holder, sendOnEnter } from "../page.js";

export default function prosemirror() {
  const first = [schema.text("mama "), schema.text("gedara", [schema.mark("strong")]), schema.text(" yanawa 😀")];
  const blocks = (filled ? [first, [schema.text("oyata")]] : [[]]).map((nodes) =>
    schema.node("paragraph", null, nodes),
  );
  const plugins = [history(), keymap({ ...baseKeymap, "Mod-z": undo })];
  const state = EditorState.create({ doc: schema.node("doc", null, blocks), plugins });
  const view = new EditorView(holder, { state, attributes: { id: "field" } });
  const line = (block) =>
    block.children.map((node) => describe(node.text ?? "\n", { bold: node.marks.length })).join("");
  window.state = () => view.state.doc.children.map(line).join("\n");
  sendOnEnter(view.dom, () => view.dispatch(view.state.tr.delete(0, view.state.doc.content.size)));
}
