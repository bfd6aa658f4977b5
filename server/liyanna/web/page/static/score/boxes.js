// The calculator's boxes, and the files that fill them.
import { onResultChange, resultText } from "../convert/result.js";
import { byId, element, onDrop, onFiles, report } from "../dom.js";
import { upload } from "../files/uploads.js";
import { closeTable, openTable } from "./table.js";

const TABLE = /\.(csv|tsv|xlsx)$/i;
const form = byId("score-form");
const status = byId("score-status");
const refill = byId("refill");
const list = byId("references");

export const hypothesis = byId("hypothesis", HTMLTextAreaElement);
export const referenceBoxes = () => [...list.querySelectorAll("textarea")];

/** The output box follows the conversion until the user puts something of their own in it. */
let following = true;

const announceChange = () => form.dispatchEvent(new Event("input"));

/** @param {boolean} follow */
function setFollowing(follow) {
  following = follow;
  refill.hidden = follow;
  if (follow && hypothesis.value !== resultText()) {
    hypothesis.value = resultText();
    announceChange();
  }
}

/**
 * @param {string} text
 * @param {number} index
 */
function makeReference(text, index) {
  const name = `Reference ${index + 1}`;
  const placeholder = index ? "Another right answer for each line" : "The right Sinhala";
  const box = element("textarea", { lang: "si", spellcheck: false, placeholder });
  const whole = element("div", { class: "reference-box" }, element("label", {}, name, box));
  box.value = text;
  /** @param {string[]} texts */
  const replace = (texts) => setReferences(referenceBoxes().map(({ value }) => value).toSpliced(index, 1, ...texts));
  onDrop(box, (files) => open(files, "reference", replace));
  if (index === 0) return whole;

  const input = element("input", { type: "file", "aria-label": `Open a file in ${name}` });
  const remove = element("button", { type: "button", "aria-label": `Remove ${name}` }, "Remove");
  onFiles(input, (files) => open(files, "reference", replace));
  remove.addEventListener("click", () => replace([]));
  whole.append(element("div", { class: "row" }, element("label", { class: "button" }, "Open a file…", input), remove));
  return whole;
}

/** @param {string[]} texts */
export function setReferences(texts) {
  list.replaceChildren(...texts.map(makeReference));
  announceChange();
}

/** @param {string[]} texts */
export function setOutput([text]) {
  hypothesis.value = text;
  setFollowing(false);
  announceChange();
}

/** @param {File} file */
async function readLines(file) {
  // Tabs are caught when the boxes are scored, as they are in pasted text.
  const { rows } = await upload("rows", file, { per_line: 1 }, new AbortController().signal);
  return rows.map((/** @type {string[]} */ [line]) => `${line}\n`).join("");
}

/**
 * @param {File[]} files
 * @param {"output" | "reference"} role
 * @param {(texts: string[]) => void} fill
 */
async function open(files, role, fill) {
  announceChange();
  closeTable();
  try {
    if (files.length > 1 && (role === "output" || files.some(({ name }) => TABLE.test(name)))) {
      throw new Error(role === "output" ? "Open one file of outputs." : "Open a table by itself, and then choose its columns.");
    }
    if (TABLE.test(files[0].name)) {
      return openTable(files[0], ({ output, references, note }) => {
        if (output !== undefined) setOutput([output]);
        if (references.length) (role === "reference" && output === undefined ? fill : setReferences)(references);
        report(status, note);
      });
    }
    report(status, "Opening…");
    fill(await Promise.all(files.map(readLines)));
  } catch (error) {
    report(status, error);
  }
}

for (const [role, pane, input, fill] of /** @type {const} */ ([
  ["output", "output-pane", "hypothesis-file", setOutput],
  ["reference", "reference-pane", "reference-files", setReferences],
])) {
  onFiles(byId(input, HTMLInputElement), (files) => open(files, role, fill));
  onDrop(byId(pane), (files) => open(files, role, fill));
}

byId("add-reference").addEventListener("click", () => {
  list.append(makeReference("", list.childElementCount));
  referenceBoxes().at(-1)?.focus();
});

refill.addEventListener("click", () => {
  setFollowing(true);
  hypothesis.focus();
});

hypothesis.addEventListener("input", () => setFollowing(false));
onResultChange(() => setFollowing(following));
setReferences([""]);
// After Back, the browser has put the user's own output in the box.
setFollowing(!hypothesis.value || hypothesis.value === resultText());
