import { createElement as tag, useState } from "react";
import { render } from "./render.js";

/** Other people's comments, drawn by React. `window.setComment(text)` and `window.like()` draw them again. */
export default function comments() {
  const row = (id, ...content) =>
    tag("article", { id }, tag("div", { className: "author" }, "podi malli"), tag("p", null, ...content));
  render(function Comments() {
    const [comment, setComment] = useState("mama gedara yanawa");
    const [likes, setLikes] = useState(0);
    Object.assign(window, { setComment, like: () => setLikes((count) => count + 1) });
    return [
      row("first", comment),
      row(
        "mixed",
        tag("b", null, "Sunil Perera"),
        " oyata kohomada ",
        tag("a", { href: "#link" }, "balanna"),
        " ",
        tag("code", null, "wathura"),
        " mama gedara",
      ),
      row("counted", "mama wathura bonawa ", likes % 2 ? tag("i", null, "!") : "godak ", likes),
      row("english", "Thanks for the video, I really enjoyed it"),
      tag("textarea", { id: "field", defaultValue: "mama gedara yanawa" }),
      tag("div", { id: "editable", contentEditable: true, suppressContentEditableWarning: true }, "mama gedara yanawa"),
      tag("div", { className: "far" }),
      row("last", "oyata kohomada"),
    ];
  });
}
