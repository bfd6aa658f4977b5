import Quill from "quill";
import { add, describe, filled, sendOnEnter } from "../page.js";

export default function quill() {
  const editor = new Quill(add("div", {}));
  const first = [
    { insert: "mama " },
    { insert: "gedara", attributes: { bold: true } },
    { insert: " yanawa 😀\noyata\n" },
  ];
  if (filled) editor.setContents(first);
  editor.root.id = "field";
  window.state = () =>
    editor
      .getContents()
      .ops.map(({ insert, attributes = {} }) => describe(insert, attributes))
      .join("")
      .slice(0, -1);
  sendOnEnter(editor.root, () => editor.setText(""));
}
