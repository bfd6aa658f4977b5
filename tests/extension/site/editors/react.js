import { createElement, useState } from "react";
import { holder, sendOnEnter } from "../page.js";
import { render } from "./render.js";

export default function react() {
  let clear;
  render(function Box() {
    const [value, setValue] = useState("");
    window.state = () => value;
    clear = () => setValue("");
    return createElement("textarea", { id: "field", value, onChange: (event) => setValue(event.target.value) });
  });
  sendOnEnter(holder.firstChild, () => clear());
}
