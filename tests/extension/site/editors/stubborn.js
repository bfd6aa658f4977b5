import { add } from "../page.js";

/** An editor with a text of its own, which only real keys change. It does not notice a change to its elements. */
export default function stubborn() {
  const field = add("div", { id: "field", contentEditable: "true" });
  let text = "";
  field.addEventListener("beforeinput", (event) => {
    if (!event.isTrusted) return;
    event.preventDefault();
    if (event.inputType === "insertText") text += event.data;
    field.textContent = text;
    getSelection().collapse(field.firstChild ?? field, text.length);
  });
  window.state = () => text;
}
