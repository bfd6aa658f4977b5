// Converts the text box as the user types.
import { copyText } from "../clipboard.js";
import { byId, report, sleep } from "../dom.js";
import { say } from "../language.js";
import { watch } from "../settings.js";
import { currentJob, OPTIONS } from "./options.js";
import { followEdit } from "./picks.js";
import { convertPieces } from "./pieces.js";
import { onResultChange, resultText, showResult } from "./result.js";

const EXAMPLE = "mama heta office ekata enne na. oyata puluwannam mata call ekak denna 🙏";
const TYPING_PAUSE_MS = 120;
/** A sign of work that came with every key would only flicker. */
const SLOW_MS = 500;

const source = byId("source", HTMLTextAreaElement);
const result = byId("result");
const copy = byId("copy", HTMLButtonElement);

let latest = new AbortController();
let settled = Promise.resolve();
let slowTimer = 0;
/** @type {[number, number] | undefined} The selection that the edit under way replaces. */
let replaced;

/** @param {AbortSignal} signal */
async function convert(signal) {
  signal.throwIfAborted();
  const job = await currentJob();
  const length = [...source.value].length;
  byId("source-length").textContent = length ? say("characters", { count: length.toLocaleString("en") }) : "";
  if (length > job.limits.characters) throw new Error(say("boxFull", { count: job.limits.characters.toLocaleString("en") }));
  const segments = await convertPieces(source.value, job, signal);
  signal.throwIfAborted();
  showResult(segments);
  if (document.activeElement === source) followScroll();
}

/** In a long text, keep the Sinhala for the part being typed in view. */
function followScroll() {
  const share = source.scrollTop / Math.max(1, source.scrollHeight - source.clientHeight);
  result.scrollTop = share * (result.scrollHeight - result.clientHeight);
}

function showSlow() {
  if (!source.value) return;
  report(byId("busy"), say("converting"));
  result.classList.add("outdated");
}

/** @param {unknown} error Nothing, if the result is up to date. */
function finish(error) {
  clearTimeout(slowTimer);
  report(byId("busy"));
  report(byId("live-status"), error);
  byId("retry").hidden = !error;
  result.classList.toggle("outdated", Boolean(error));
  result.ariaBusy = "false";
  copy.disabled = Boolean(error) || !resultText();
}

/** Drop the conversion in progress, whose reply would be for older text, and start another. */
function refresh() {
  latest.abort();
  const { signal } = (latest = new AbortController());
  followEdit(source.value, replaced);
  replaced = undefined;
  result.ariaBusy = "true";
  byId("example").hidden = source.value !== "";
  copy.disabled = source.value === "";
  clearTimeout(slowTimer);
  slowTimer = setTimeout(showSlow, SLOW_MS);
  settled = sleep(TYPING_PAUSE_MS)
    .then(() => convert(signal))
    .catch((error) => error)
    .then((error) => {
      if (!signal.aborted) finish(error);
    });
}

source.addEventListener("beforeinput", ({ inputType }) => {
  // Undo and a drop act somewhere other than the selection.
  replaced = /^history|Drop$/.test(inputType) ? undefined : [source.selectionStart, source.selectionEnd];
});
source.addEventListener("input", refresh);
source.addEventListener("scroll", followScroll);
watch([...OPTIONS, "offer", "device", "language"], refresh);
onResultChange(() => report(byId("copy-status")));
byId("retry").addEventListener("click", refresh);
// After Back, the browser refills the box without an event.
addEventListener("pageshow", refresh);

byId("example").addEventListener("click", () => {
  source.value = EXAMPLE;
  source.focus();
  refresh();
});

copy.addEventListener("click", async () => {
  while (result.ariaBusy === "true") await settled;
  if (!copy.disabled) report(byId("copy-status"), await copyText(result));
});

refresh();
