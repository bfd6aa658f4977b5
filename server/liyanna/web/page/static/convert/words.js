// The list of English words to always translate.
import { call } from "../api.js";
import { byId, onDrop, onFiles, report } from "../dom.js";
import { say } from "../language.js";
import { change, settings } from "../settings.js";

/** @typedef {{words: string[], notes: {message: string}[]}} List */

/** As MAX_WORD_LIST_BYTES in files.py. */
const MAX_BYTES = 100_000;
const WORD = /\p{L}[\p{L}\p{M}\u200d'’-]*/gu;

const box = byId("words", HTMLTextAreaElement);
const status = byId("words-status");

/** @type {{key: string, list: Promise<List>} | undefined} */
let last;

/**
 * The server's glossary tells `bus stand` from `hospital school`. Without it, such an entry is tried both ways.
 * @param {string} text
 * @returns {List}
 */
function readHere(text) {
  const entries = text.replace(/^#.*/gm, "").split(/[\n\t,;=|/•]/).map((entry) => entry.match(WORD) ?? []);
  const all = [...new Set(entries.flatMap((words) => (words.length > 1 ? [words.join(" "), ...words] : words)))];
  const { english = [], foreign } = Object.groupBy(all, (entry) => (/^[ -~’]+$/.test(entry) ? "english" : "foreign"));
  return { words: english, notes: foreign ? [{ message: say("notEnglish", { words: foreign.join(", ") }) }] : [] };
}

/**
 * @param {string} text
 * @param {boolean} remote
 * @returns {Promise<List>}
 */
async function read(text, remote) {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > MAX_BYTES) throw new Error(`${say("wordList")}: ${say("fileTooLarge", { megabytes: MAX_BYTES / 1e6 })}`);
  if (!remote || !text.trim()) return readHere(text);
  return call("page/files/words", { name: say("wordList"), content: btoa(String.fromCharCode(...bytes)) });
}

/** @param {boolean} remote Whether the server may be shown the list. */
export async function listedWords(remote) {
  const key = `${remote} ${settings.words}`;
  const current = (last = last?.key === key ? last : { key, list: read(settings.words, remote) });
  const { words, notes } = await current.list.catch((error) => {
    last = undefined;
    throw error;
  });
  if (last === current) {
    byId("words-count").textContent = words.length ? `(${words.length.toLocaleString("en")})` : "";
    report(byId("words-notes"), notes.map(({ message }) => message).join(" "));
  }
  return words;
}

/** @param {File[]} files */
function addFile([file]) {
  if (file.size > MAX_BYTES) return report(status, new Error(say("fileTooLarge", { megabytes: MAX_BYTES / 1e6 })));
  // Unlike `file.text()`, this lets a byte-order mark decide the encoding.
  const reader = new FileReader();
  reader.onloadend = () => {
    const text = String(reader.result ?? "\0");
    if (/[\0\ufffd]/.test(text)) return report(status, new Error(say("notUtf8")));
    box.value = `${box.value.trim()}\n${text}`.trim();
    change({ words: box.value });
    report(status, say("addedWords", { name: file.name }));
  };
  reader.readAsText(file);
}

box.value = settings.words;
box.addEventListener("input", () => change({ words: box.value }));
onFiles(byId("words-file", HTMLInputElement), addFile);
onDrop(box, addFile);
