// Converts a file. The server takes it apart and puts it together again.
import { Refusal } from "../api.js";
import { batchLimit, convertInBatches } from "../convert/batches.js";
import { currentJob, OPTIONS } from "../convert/options.js";
import { cut } from "../convert/pieces.js";
import { byId, element, onDrop, onFiles, report, sleep } from "../dom.js";
import { watch } from "../settings.js";
import { Questions } from "./questions.js";
import { upload } from "./uploads.js";

/** A list of words is changed a key at a time. */
const RESTART_MS = 300;

const form = byId("job");
const status = byId("file-status");
const notes = byId("file-notes");
const progress = byId("progress", HTMLProgressElement);
const download = byId("download", HTMLAnchorElement);
const start = byId("start");
const cancel = byId("cancel");
const asText = byId("as-text");
const addColumn = byId("add-column", HTMLInputElement);
const questions = new Questions(
  byId("file-questions"),
  "Which columns hold Singlish?",
  ({ label, value }) => element("label", { class: "plain" }, element("input", { type: "checkbox", value }), label),
  () => run(),
);

/** @type {File} */
let file;
/** @type {"text" | null} */
let format = null;
let job = new AbortController();

/**
 * @param {string[]} texts
 * @param {AbortSignal} signal
 */
async function convertTexts(texts, signal) {
  const settings = await currentJob(true);
  const most = batchLimit(settings);
  const cuts = texts.map((text) => (text.length > most ? cut(text, most) : [text]));
  const pieces = cuts.flat();
  /** @type {string[]} */
  const converted = [];
  for await (const conversions of convertInBatches(pieces, settings, 0, signal)) {
    converted.push(...conversions.map((conversion) => conversion.text));
    progress.value = converted.length / pieces.length;
    report(status, `Converting: ${Math.floor(100 * progress.value)}%`);
  }
  let next = 0;
  return cuts.map(({ length }) => converted.slice(next, (next += length)).join(""));
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<string>} What to tell the user.
 */
async function convertFile(signal) {
  signal.throwIfAborted();
  const ticked = /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(".columns :checked"));
  const choices = { ...questions.answers, columns: [...ticked].map((box) => box.value), add_column: addColumn.checked, format };
  const parts = await upload("split", file, choices, signal);
  const question = questions.show(parts);
  byId("add-column-box").hidden = parts.ask === "sheet" || !parts.options.includes("add_column");
  if (parts.ask) return question || "Tick a column, then choose Convert.";
  if (parts.texts.length === 0) throw new Error("There is no text to convert in this file.");

  const texts = await convertTexts(parts.texts, signal);
  const { content, base64, notes: remarks } = await upload("join", file, { ...choices, texts }, signal);
  const data = content ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  download.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  download.download = file.name.replace(/(\.[^.]*)?$/, ".si$1");
  download.hidden = false;
  const said = remarks.map((/** @type {{message: string}} */ { message }) => message);
  if (parts.format === "whatsapp") said.push("This is a WhatsApp export, so its dates and names are left alone.");
  notes.append(` ${said.join(" ")}`);
  return `${download.download} is ready.`;
}

/**
 * @param {boolean} running
 * @param {unknown} message
 */
function showState(running, message) {
  const hadFocus = [start, cancel, asText].some((control) => control === document.activeElement);
  progress.hidden = cancel.hidden = !running;
  start.hidden = running;
  start.textContent = download.hidden ? "Convert" : "Convert again";
  report(status, message);
  if (hadFocus) [cancel, download, start].find((control) => !control.hidden)?.focus();
}

/** @param {unknown} outcome */
async function mayBePlainText(outcome) {
  if (format || !(outcome instanceof Refusal) || !["format", "damaged"].includes(outcome.details.cause ?? "")) return false;
  return !/[\0\ufffd]/.test(await file.slice(0, 4096).text().then((start) => start.slice(0, -1)));
}

async function run(restarted = false) {
  job.abort();
  const { signal } = (job = new AbortController());
  URL.revokeObjectURL(download.href);
  progress.removeAttribute("value");
  download.hidden = true;
  showState(true, "Converting…");
  asText.hidden = true;
  report(notes, restarted ? "A setting changed, so the conversion started again with it." : "");
  if (restarted) await sleep(RESTART_MS);
  const outcome = await convertFile(signal).catch((error) => error);
  const offersText = await mayBePlainText(outcome);
  if (signal.aborted) return;
  asText.hidden = !offersText;
  showState(false, outcome);
}

/** @param {File[]} files */
function take(files) {
  [file] = files;
  format = null;
  byId("file-name").textContent = files.length > 1 ? `${file.name} (one file at a time)` : file.name;
  questions.reset();
  addColumn.checked = false;
  byId("add-column-box").hidden = true;
  form.hidden = false;
  run();
  if (!form.checkVisibility()) location.hash = "files";
  form.scrollIntoView({ block: "nearest" });
}

function noteChange() {
  if (!cancel.hidden) run(true);
  else if (!download.hidden) report(status, `${download.download} was made before your last change. Convert again to apply it.`);
}

onFiles(byId("file", HTMLInputElement), take);
// The whole page takes drops: left to the browser, a near miss would open the file in place of the page.
onDrop(document.documentElement, take, byId("drop"));
watch(OPTIONS, noteChange);

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "checkbox") noteChange();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  run();
});

asText.addEventListener("click", () => {
  format = "text";
  run();
});

cancel.addEventListener("click", () => {
  job.abort();
  showState(false, "Cancelled.");
});
