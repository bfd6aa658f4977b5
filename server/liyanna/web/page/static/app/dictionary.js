// The words that the app has learned, and the file that carries them to and from the extension.

/** @import { Entry } from "../../extension/service/types.js" */
import { Problem } from "../../extension/service/index.js";
import { isRemote } from "../convert/options.js";
import { byId, element, onFiles, report, saveAs } from "../dom.js";
import { say } from "../language.js";
import { dictionary, settings, watch } from "../settings.js";

const SHOWN = 30;
const search = byId("search", HTMLInputElement);
const status = byId("dictionary-status");

/** @param {unknown} error */
const fail = (error) => report(status, new Error(Problem.noticeOf(error, settings.language).text));

/** @param {Entry} entry */
function rowOf(entry) {
  const { typed, text, always, count = 1 } = entry;
  const remove = element("button", { type: "button", "aria-label": `${say("remove")}: ${typed}` }, say("remove"));
  remove.addEventListener("click", () => dictionary.remove(entry).then(() => report(status), fail));
  const rank = element("span", { class: "hint" }, always ? say("always") : say("times", { count }));
  return element("li", {}, element("span", { lang: "si" }, `${typed} → ${text} `, rank), remove);
}

async function draw() {
  const entries = await dictionary.entries().catch((error) => (fail(error), []));
  const sought = search.value.trim().toLowerCase();
  const shown = entries.filter(({ typed, text }) => typed.includes(sought) || text.includes(sought)).slice(0, SHOWN);
  byId("dictionary-help").textContent = `${say("learnHelp")} ${say(isRemote() ? "dictionarySent" : "dictionaryStays")}`;
  byId("entries").replaceChildren(...shown.map(rowOf));
  byId("entries-count").textContent = entries.length ? `(${entries.length.toLocaleString("en")})` : "";
  byId("entries-shown").textContent = say(entries.length ? "shown" : "noEntries", { shown: shown.length, total: entries.length });
  search.hidden = entries.length <= SHOWN && !sought;
}

onFiles(byId("import", HTMLInputElement), ([file]) =>
  dictionary.import(file).then((count) => report(status, say("imported", { count })), fail),
);
byId("export").addEventListener("click", () => dictionary.export().then((text) => saveAs("liyanna-dictionary.json", text), fail));
search.addEventListener("input", draw);
watch(["dictionary", "language", "engine", "offer", "device"], draw);
draw();
