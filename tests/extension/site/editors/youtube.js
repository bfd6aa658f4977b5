import { add, filled } from "../page.js";

/** As on YouTube: made on a click, with emoji as images, and a button that wakes on `input`. */
export default function youtube() {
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
      const marked = {
        IMG: `(${node.alt})`,
        A: `[${inner}]`,
        B: `*${inner}*`,
        BR: lineBreak,
        DIV: (node.previousSibling ? "\n" : "") + inner,
      };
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
