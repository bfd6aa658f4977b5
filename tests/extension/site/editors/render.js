import { createElement } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { holder } from "../page.js";

export function render(component) {
  flushSync(() => createRoot(holder).render(createElement(component)));
}
