// Converts the text box as the user types.
import { byId, copyText, counted, say } from "./dom.js";
import { currentSettings, onSettingsChange } from "./options.js";
import { followEdit } from "./picks.js";
import { convertPieces } from "./pieces.js";
import { onResultChange, resultText, showResult } from "./result.js";

const EXAMPLE = "mama heta office ekata enne na. oyata puluwannam mata call ekak denna 🙏";
const TYPING_PAUSE_MS = 120;

const source = byId("source", HTMLTextAreaElement);
const result = byId("result");
const copy = byId("copy", HTMLButtonElement);

let latest = new AbortController();
let settled = Promise.resolve();

/** @param {AbortSignal} signal */
async function convert(signal) {
  const settings = await currentSettings();
  const length = [...source.value].length;
  byId("source-length").textContent = length ? counted(length, "character") : "";
  if (length > settings.limits.characters) {
    const most = counted(settings.limits.characters, "character");
    throw new Error(`This box converts up to ${most}. Save a longer text as a file, and convert it below.`);
  }
  const segments = await convertPieces(source.value, settings, signal);
  signal.throwIfAborted();
  showResult(segments);
  if (document.activeElement === source) followScroll();
}

/** In a long text, keep the Sinhala for the part being typed in view. */
function followScroll() {
  const share = source.scrollTop / Math.max(1, source.scrollHeight - source.clientHeight);
  result.scrollTop = share * (result.scrollHeight - result.clientHeight);
}

/** @param {unknown} error Nothing, if the result is up to date. */
function finish(error) {
  say(byId("live-status"), error);
  byId("retry").hidden = !error;
  result.classList.toggle("outdated", Boolean(error));
  result.ariaBusy = "false";
  copy.disabled = Boolean(error) || !resultText();
}

/** Drop the conversion in progress, whose reply would be for older text, and start another. */
function refresh() {
  latest.abort();
  const { signal } = (latest = new AbortController());
  followEdit(source.value);
  result.ariaBusy = "true";
  byId("example").hidden = source.value !== "";
  copy.disabled = source.value === "";
  settled = new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS))
    .then(() => convert(signal))
    .catch((error) => error)
    .then((error) => {
      if (!signal.aborted) finish(error);
    });
}

source.addEventListener("input", refresh);
source.addEventListener("scroll", followScroll);
onSettingsChange(refresh);
onResultChange(() => say(byId("copy-status")));
byId("retry").addEventListener("click", refresh);

byId("example").addEventListener("click", () => {
  source.value = EXAMPLE;
  source.focus();
  refresh();
});

copy.addEventListener("click", async () => {
  while (result.ariaBusy === "true") await settled;
  if (!copy.disabled) await copyText(result, byId("copy-status"));
});

refresh();
