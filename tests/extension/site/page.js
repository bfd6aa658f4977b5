export const query = new URLSearchParams(location.search);
export const holder = document.querySelector("#holder");
export const filled = query.has("filled");

export function add(tag, properties, parent = holder) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/** A Post button, which posts the editor's state. */
export function addPostButton(parent = holder) {
  add(
    "button",
    { id: "post", type: "button", textContent: "Post", onclick: () => window.posted.push(window.state()) },
    parent,
  );
}

/** With `?chat`, Enter sends the text and empties the box. With `?chat=trusted`, only a real Enter does. */
export function sendOnEnter(field, clear) {
  if (!query.has("chat")) return;
  const send = (event) => {
    if (event.key !== "Enter" || event.shiftKey || (query.get("chat") === "trusted" && !event.isTrusted)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    window.posted.push(window.state());
    if (query.get("chat") === "late") setTimeout(clear, 100);
    else clear();
  };
  field.addEventListener("keydown", send, { capture: true });
}

/** Marks a run of text as the tests write it. */
export const describe = (text, { bold, mention }) => (mention ? `[${text}]` : bold ? `*${text}*` : text);
