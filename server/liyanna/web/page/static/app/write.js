// The one box: Singlish turns into Sinhala as it is typed, with the extension's own strip and chip.
import { StoredRecord } from "../../extension/service/records.js";
import { copyText } from "../clipboard.js";
import { chosen, isRemote, OPTIONS } from "../convert/options.js";
import { byId, report } from "../dom.js";
import { say } from "../language.js";
import { settings, storage, watch } from "../settings.js";
import { attachWriting } from "../writing.js";
import { backend, isBehind } from "./backend.js";
import { takeShared } from "./sharing.js";

const box = byId("box", HTMLTextAreaElement);
const status = byId("write-status");
const clear = byId("clear");

/** `earlier` is what Clear or a shared text took the place of. `behind` says that answers were still to come. */
const draft = new StoredRecord(storage, "draft", { text: "", earlier: "", behind: false });
const stored = await draft.read().catch(() => draft.defaults);
let { earlier } = stored;
/** Whether the box holds shared text, and nothing has been typed since. */
let arrived = false;

const modes = () => ({ ...settings, english: chosen().english, remote: isRemote() });
const writer = attachWriting(box, backend, { ...modes(), strip: byId("strip"), onChange: save });

const offersEarlier = () => Boolean(earlier) && (arrived || !box.value);

function showButton() {
  const phrase = !offersEarlier() ? "clear" : arrived ? "earlierText" : "bringBack";
  if (clear.textContent !== say(phrase)) clear.textContent = say(phrase);
}

function save() {
  showButton();
  draft.update(() => ({ text: box.value, earlier, behind: isBehind() })).catch(() => report(status, say("draftNotKept")));
}

/** @param {string} text Takes the place of the box's text, which one tap brings back. */
function replaceText(text) {
  if (box.value.trim() || text === earlier) earlier = box.value;
  box.value = text;
  writer.adopt(text.length);
  report(status);
  save();
}

/** @param {() => Promise<string>} hand Gives the box's text away, and says how that went. */
async function handOver(hand) {
  await writer.finish();
  if (!box.value.trim()) return report(status, say("empty"));
  const warning = isBehind() && /\p{Script=Latin}/u.test(box.value) ? say("unconverted") : "";
  const outcome = await hand();
  report(status, warning ? new Error(`${outcome} ${warning}`) : outcome);
}

async function share() {
  const error = await navigator.share({ text: box.value }).catch((error) => error);
  return error && error.name !== "AbortError" ? say("notShared") : "";
}

box.addEventListener("input", save);
box.addEventListener("beforeinput", () => {
  arrived = false;
  report(status);
});
byId("copy-box").addEventListener("click", () => handOver(() => copyText(box)));
byId("share").addEventListener("click", () => handOver(share));
byId("share").hidden = !navigator.share;
clear.addEventListener("click", () => {
  const text = offersEarlier() ? earlier : "";
  arrived = false;
  replaceText(text);
  box.focus();
});
// The keyboard stays open.
for (const part of [byId("actions"), byId("sheet")]) {
  part.addEventListener("mousedown", (event) => event.target === box || event.preventDefault());
}
byId("sheet").addEventListener("click", () => box.focus());

watch([...OPTIONS, "asYouType", "offer", "device", "language"], () => writer.configure(modes()));
watch(["language"], showButton);
// The writer waits two seconds for a box that has lost the focus. A download, or finding a key, takes longer.
watch(["late"], () => document.activeElement === box || writer.finish());
// Otherwise the next key in this tab would overwrite what was written in another.
// `draft.watch` would not do: it also tells of this tab's own saves, by when the box may have moved on.
addEventListener("storage", async ({ key }) => {
  const latest = key === "liyanna.draft" && (await draft.read().catch(() => null));
  if (!latest || latest.text === box.value) return;
  ({ text: box.value, earlier } = latest);
  writer.adopt(box.value.length);
  showButton();
});

// Conversion goes on with the words that had no answer, a half-typed last word, and what was typed during loading.
const settled = stored.behind ? /^.*\p{Script=Sinhala}/su : /^.*[^A-Za-z]/s;
box.value = stored.text + box.value;
writer.adopt(stored.text.match(settled)?.[0].length ?? 0);
showButton();

takeShared().then(async (text) => {
  if (!text) return;
  arrived = true;
  replaceText(text);
  const problem = await writer.convert();
  if (problem?.text) report(status, new Error(problem.text));
});
