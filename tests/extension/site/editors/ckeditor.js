import { Bold } from "@ckeditor/ckeditor5-basic-styles";
import { DecoupledEditor } from "@ckeditor/ckeditor5-editor-decoupled";
import { Essentials } from "@ckeditor/ckeditor5-essentials";
import { Paragraph } from "@ckeditor/ckeditor5-paragraph";
import { add, describe, filled, sendOnEnter } from "../page.js";

export default async function ckeditor() {
  const field = add("div", {});
  const initialData = filled ? "<p>mama <b>gedara</b> yanawa 😀</p><p>oyata</p>" : "";
  const editor = await DecoupledEditor.create(field, {
    licenseKey: "GPL",
    plugins: [Essentials, Paragraph, Bold],
    initialData,
  });
  editor.editing.view.change((writer) => writer.setAttribute("id", "field", editor.editing.view.document.getRoot()));
  const line = (block) =>
    [...block.getChildren()].map((node) => describe(node.data ?? "\n", { bold: node.hasAttribute("bold") })).join("");
  window.state = () => [...editor.model.document.getRoot().getChildren()].map(line).join("\n");
  sendOnEnter(field, () => editor.setData(""));
}
