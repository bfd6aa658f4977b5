// Converts a file. The server takes it apart and puts it together again, with the same code as the command line.
import { call } from "./api.js";
import { convertInBatches } from "./batches.js";
import { byId, checkSize, element, onFiles, say } from "./dom.js";
import { currentSettings, onSettingsChange } from "./options.js";

/** As MAX_FILE_BYTES in files.py, which enforces it. */
const MAX_FILE_BYTES = 1e6;

const status = byId("file-status");
const progress = byId("progress", HTMLProgressElement);
const download = byId("download", HTMLAnchorElement);
const start = byId("start");
const cancel = byId("cancel");
const columns = byId("columns");
const header = byId("header", HTMLInputElement);

/** @type {File} */
let file;
/** @type {number | null} The row whose names the user was shown. */
let headerRow = null;
let job = new AbortController();

/** @returns {Promise<string>} */
function readBase64() {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("The file cannot be read, or has changed. Choose it again."));
    reader.readAsDataURL(file);
  });
}

/** @param {{label: string, value: string}[]} choices */
function showColumns(choices) {
  const boxes = choices.map(({ label, value }) =>
    element("label", { class: "plain" }, element("input", { type: "checkbox", value }), label),
  );
  columns.replaceChildren(...boxes);
  byId("columns-box").hidden = boxes.length === 0;
}

/**
 * @param {string[]} texts
 * @param {AbortSignal} signal
 */
async function convertTexts(texts, signal) {
  /** @type {string[]} */
  const converted = [];
  for await (const conversions of convertInBatches(texts, await currentSettings(), 0, signal)) {
    converted.push(...conversions.map((conversion) => conversion.text));
    progress.value = converted.length / texts.length;
    say(status, `Converting: ${Math.floor(100 * progress.value)}%`);
  }
  return converted;
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<string>} What to tell the user.
 */
async function convertFile(signal) {
  checkSize(file, MAX_FILE_BYTES);
  const ticked = [...columns.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);
  const upload = { name: file.name, content: await readBase64(), columns: ticked, header: header.checked, header_row: headerRow };
  const parts = await call("page/files/split", upload, signal);
  if (parts.ask === "sheet") throw new Error("This workbook has several sheets. Save the one to convert by itself.");
  headerRow = parts.header_row ?? headerRow;
  if (parts.columns.length > 0) {
    showColumns(parts.columns);
    columns.querySelector("input")?.focus();
    return "Tick a column, then choose Convert.";
  }
  if (parts.texts.length === 0) throw new Error("There is no text to convert in this file.");

  const texts = await convertTexts(parts.texts, signal);
  const { content, base64 } = await call("page/files/join", { ...upload, texts }, signal);
  const data = content ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  download.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  download.download = file.name.replace(/(\.[^.]*)?$/, ".si$1");
  download.hidden = false;
  return `${download.download} is ready.`;
}

/**
 * @param {boolean} running
 * @param {unknown} message
 */
function showState(running, message) {
  const hadFocus = start === document.activeElement || cancel === document.activeElement;
  progress.hidden = cancel.hidden = !running;
  start.hidden = running;
  start.textContent = download.hidden ? "Convert" : "Convert again";
  say(status, message);
  if (hadFocus) [cancel, download, start].find((control) => !control.hidden)?.focus();
}

async function run() {
  job.abort();
  const { signal } = (job = new AbortController());
  URL.revokeObjectURL(download.href);
  download.hidden = true;
  progress.removeAttribute("value");
  showState(true, "Converting…");
  const outcome = await convertFile(signal).catch((error) => error);
  if (!signal.aborted) showState(false, outcome);
}

/** @param {File[]} files */
function take(files) {
  [file] = files;
  byId("file-name").textContent = files.length > 1 ? `${file.name} (one file at a time)` : file.name;
  byId("header-box").hidden = !/\.([ct]sv|xlsx)$/i.test(file.name);
  header.checked = true;
  headerRow = null;
  showColumns([]);
  byId("job").hidden = false;
  run();
  byId("job").scrollIntoView({ block: "nearest" });
}

function noteChange() {
  if (!download.hidden) say(status, `${download.download} was made before your last change. Convert again to apply it.`);
}

onFiles("file", take);
onSettingsChange(noteChange);
columns.addEventListener("change", noteChange);

byId("job").addEventListener("submit", (event) => {
  event.preventDefault();
  run();
});

header.addEventListener("change", run);

cancel.addEventListener("click", () => {
  job.abort();
  showState(false, "Cancelled.");
});

// The whole page takes drops: left to the browser, a near miss would open the file in place of the page.
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    byId("drop").classList.toggle("ready", type === "dragover");
    if (type === "drop" && event.dataTransfer.files.length > 0) take([...event.dataTransfer.files]);
  });
}
