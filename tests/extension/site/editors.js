// The editors of the test pages. `?editor=NAME` mounts one as #field; `window.state()` gives the editor's own idea of
// its content, which is what a real site would post, and `window.posted` what it has posted.

import { add, addPostButton, holder, query, sendOnEnter } from "./page.js";

window.posted = [];
window.errors = [];
addEventListener("error", ({ message }) => window.errors.push(message));

/** `?attributes=JSON` sets the field's attributes. */
function plain(tag, parent = holder) {
  const field = add(tag, { id: "field" }, parent);
  for (const [name, value] of Object.entries(JSON.parse(query.get("attributes") ?? "{}")))
    field.setAttribute(name, value);
  window.field = field;
  window.state = () => field.value;
  sendOnEnter(field, () => (field.value = ""));
  return field;
}

function modal(parent, fill) {
  const dialog = add("dialog", {}, parent);
  fill(dialog);
  dialog.showModal();
}

const shadowOf = (host) => host.attachShadow({ mode: "open" });

const SIMPLE = {
  textarea: () => plain("textarea"),
  input: () => plain("input"),
  form() {
    const form = add("form", { onsubmit: (event) => (event.preventDefault(), window.posted.push(window.state())) });
    plain("input", form);
  },
  frame: () => add("iframe", { src: query.get("src") }),
  dialog: () => modal(holder, (dialog) => plain("textarea", dialog)),
  "shadow-input": () => plain("input", shadowOf(add("div", {}))),
  "shadow-in-dialog": () => modal(holder, (dialog) => plain("textarea", shadowOf(add("div", {}, dialog)))),
  "dialog-in-shadow": () => modal(shadowOf(add("div", {})), (dialog) => plain("textarea", dialog)),
  "slot-in-dialog"() {
    const host = add("div", {});
    plain("textarea", host);
    modal(shadowOf(host), (dialog) => add("slot", {}, dialog));
  },
  popover() {
    const popover = add("div", { popover: "auto" });
    plain("textarea", popover);
    popover.showPopover();
  },
};

const name = query.get("editor");
if (query.has("dark")) document.documentElement.className = "dark";
if (query.has("hostile")) add("link", { rel: "stylesheet", href: "hostile.css" }, document.head);
if (query.has("low")) document.body.className = "low";
if (SIMPLE[name]) SIMPLE[name]();
else await (await import(`./editors/${name}.js`)).default();
if (query.has("post")) addPostButton(add("div", { className: "buttons" }));
window.ready = true;
