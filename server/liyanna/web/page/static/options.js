// The conversion settings. Only the engines and English modes that the server lists are shown.
import { call } from "./api.js";
import { byId, counted, element, onFiles, readText, say } from "./dom.js";

/**
 * @typedef {{characters: number, network_characters: number, texts: number, option_entries: number}} Limits
 * @typedef {{english: string, engine: string, translate: string[]}} Options
 * @typedef {{options: Options, limits: Limits}} Settings
 */

/** @type {Record<string, [label: string, hint: string]>} */
const CHOICES = {
  keep: ["Keep", "English words stay as typed."],
  spell: ["Spell", "English words are written in Sinhala letters: office → ඔෆිස්."],
  translate: ["Translate", "English words are translated where Sinhala has an everyday word."],
  hybrid: ["Hybrid", "The hybrid engine is the most accurate."],
  gru: ["GRU", "The GRU network works alone, a word at a time, and makes more mistakes."],
  lstm: ["LSTM", "The LSTM network works alone, a sentence at a time, and may change or drop words."],
};

const form = byId("options", HTMLFormElement);
const words = byId("words", HTMLTextAreaElement);

/** @type {Promise<Limits> | undefined} */
let loading;

/** @param {string} name */
const chosen = (name) => String(new FormData(form).get(name));

/** Words or phrases, one a line or with commas between them, as the command line reads such a list. */
function listedWords() {
  const entries = words.value.replace(/^#.*/gm, "").replaceAll('"', "").split(/[\n\t,;=]/);
  return [...new Set(entries.map((entry) => entry.trim()).filter(Boolean))];
}

function describe() {
  byId("options-hint").textContent = ["english", "engine"].map((name) => CHOICES[chosen(name)]?.[1]).join(" ");
  const count = listedWords().length;
  byId("words-count").textContent = count ? `(${count.toLocaleString("en")})` : "";
}

/**
 * @param {string} name
 * @param {string[]} values The default comes first.
 */
function showChoices(name, values) {
  const labels = values.map((value, index) => {
    const radio = element("input", { type: "radio", name, value });
    radio.checked = index === 0;
    return element("label", {}, radio, CHOICES[value]?.[0] ?? value);
  });
  byId(name).replaceChildren(...labels);
}

async function loadOffer() {
  const offer = await call("v1/models");
  showChoices("english", offer.english_modes);
  showChoices("engine", offer.engines);
  byId("word-list").hidden = !offer.english_modes.includes("translate");
  describe();
  form.hidden = false;
  return offer.limits;
}

/** @returns {Promise<Settings>} */
export async function currentSettings() {
  const limits = await (loading ??= loadOffer()).catch((error) => {
    loading = undefined;
    throw error;
  });
  const translate = listedWords();
  if (translate.length > limits.option_entries) {
    const most = limits.option_entries.toLocaleString("en");
    throw new Error(`The list to translate has ${counted(translate.length, "word")}, and the limit is ${most}.`);
  }
  return { options: { english: chosen("english"), engine: chosen("engine"), translate }, limits };
}

/** @param {() => void} listener */
export function onSettingsChange(listener) {
  form.addEventListener("input", listener);
}

onSettingsChange(describe);
form.addEventListener("submit", (event) => event.preventDefault());

onFiles("words-file", async ([file]) => {
  try {
    const added = await readText(file);
    words.value = `${words.value.trim()}\n${added}`.trim();
    say(byId("words-status"), `Added the words of ${file.name}.`);
    form.dispatchEvent(new Event("input"));
  } catch (error) {
    say(byId("words-status"), error);
  }
});
