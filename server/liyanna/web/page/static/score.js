// The BLEU calculator's form.
import { call } from "./api.js";
import { byId, element, onFiles, readText, say } from "./dom.js";
import { makePairs } from "./pairs.js";
import { showReport } from "./report.js";
import { onResultChange, resultText } from "./result.js";

const form = byId("score-form");
const status = byId("score-status");
const hypothesis = byId("hypothesis", HTMLTextAreaElement);
const refill = byId("refill");

/** @type {HTMLTextAreaElement[]} */
const references = [];
/** The output box follows the conversion until the user puts something of their own in it. */
let following = true;
let request = new AbortController();

function dropReport() {
  request.abort();
  byId("report").hidden = true;
  say(status);
}

/** @param {boolean} follow */
function setFollowing(follow) {
  following = follow;
  refill.hidden = follow;
  if (follow && hypothesis.value !== resultText()) {
    hypothesis.value = resultText();
    dropReport();
  }
}

function addReference() {
  const placeholder = references.length ? "Another right answer for each line" : "The right Sinhala";
  const box = element("textarea", { lang: "si", spellcheck: false, placeholder });
  byId("references").append(element("label", {}, `Reference ${references.push(box)}`, box));
  return box;
}

/**
 * @param {string} id
 * @param {(texts: string[]) => void} fill
 */
function onTexts(id, fill) {
  onFiles(id, async (files) => {
    dropReport();
    await Promise.all(files.map(readText)).then(fill, (error) => say(status, error));
  });
}

async function calculate() {
  dropReport();
  const { signal } = (request = new AbortController());
  try {
    const pairs = makePairs(hypothesis.value, references.map((box) => box.value));
    say(status, "Calculating…");
    const body = {
      pairs: pairs.map(({ hypothesis, references }) => ({ hypothesis, references })),
      tokenize: byId("tokenize", HTMLSelectElement).value,
    };
    showReport(pairs, await call("v1/score", body, signal));
    say(status);
  } catch (error) {
    if (!signal.aborted) say(status, error);
  }
}

addReference();
byId("add-reference").addEventListener("click", () => addReference().focus());
onResultChange(() => setFollowing(following));
hypothesis.addEventListener("input", () => setFollowing(false));
form.addEventListener("input", dropReport);

refill.addEventListener("click", () => {
  setFollowing(true);
  hypothesis.focus();
});

onTexts("hypothesis-file", ([text]) => {
  hypothesis.value = text;
  setFollowing(false);
});

onTexts("reference-files", (texts) => {
  for (const text of texts) (references.find((box) => !box.value.trim()) ?? addReference()).value = text;
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  calculate();
});
