// The BLEU calculator's form.
import { call, Refusal } from "../api.js";
import { serverLimits } from "../convert/options.js";
import { byId, report } from "../dom.js";
import { hypothesis, referenceBoxes, setOutput, setReferences } from "./boxes.js";
import { checkSizes, makePairs, splitAtTabs, TabError } from "./pairs.js";
import { showReport } from "./report.js";

const form = byId("score-form");
const status = byId("score-status");
const tokenize = byId("tokenize", HTMLSelectElement);
const sacrebleu = byId("sacrebleu", HTMLInputElement);
const [splitTabs, keepTabs] = [byId("split-tabs"), byId("keep-tabs")];

let request = new AbortController();

const references = () => referenceBoxes().map((box) => box.value);
/** @param {string} id */
const isTicked = (id) => byId(id, HTMLInputElement).checked;

function dropReport() {
  request.abort();
  byId("report").hidden = splitTabs.hidden = keepTabs.hidden = true;
  status.classList.remove("busy");
  report(status);
}

/**
 * @param {Refusal} refusal
 * @param {boolean} ter
 */
function explain(refusal, ter) {
  if (refusal.status !== 413) return refusal;
  if (refusal.details.message?.includes("combining marks")) {
    return new Error("A line has a long run of vowel signs or accents with no letter between them. Mend it first.");
  }
  const lighter = ter ? "Turn off TER, score" : "Score";
  return new Error(`This is more text than the server scores at once. ${lighter} fewer lines, or use the liyanna command.`);
}

async function calculate() {
  dropReport();
  const { signal } = (request = new AbortController());
  const options = {
    tokenize: tokenize.value,
    raw: sacrebleu.checked,
    lowercase: isTicked("lowercase"),
    chrf_pp: isTicked("chrf-pp"),
    ter: isTicked("ter"),
  };
  try {
    const pairs = makePairs(hypothesis.value, references(), options.raw);
    report(status, "Calculating…");
    status.classList.add("busy");
    checkSizes(pairs, await serverLimits(), options.ter);
    const body = { pairs: pairs.map(({ hypothesis, references }) => ({ hypothesis, references })), ...options };
    const scores = await call("v1/score", body, signal);
    dropReport();
    showReport(pairs, scores, options.raw);
  } catch (error) {
    if (signal.aborted) return;
    dropReport();
    report(status, error instanceof Refusal ? explain(error, options.ter) : error);
    keepTabs.hidden = !(error instanceof TabError);
    splitTabs.hidden = !(error instanceof TabError && error.inReference);
  }
}

form.addEventListener("input", dropReport);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  calculate();
});

sacrebleu.addEventListener("change", () => {
  tokenize.value = sacrebleu.checked ? "13a" : "intl";
  for (const option of tokenize.options) option.disabled = sacrebleu.checked && "own" in option.dataset;
});

splitTabs.addEventListener("click", () => {
  setReferences(references().flatMap(splitAtTabs));
  calculate();
});

keepTabs.addEventListener("click", () => {
  if (hypothesis.value.includes("\t")) setOutput([hypothesis.value.replaceAll("\t", " ")]);
  else setReferences(references().map((text) => text.replaceAll("\t", " ")));
  calculate();
});
