// The conversion settings. Only the engines and English modes that are on offer are shown.

/** @import { EngineName, EnglishMode, Offer } from "../../extension/service/types.js" */
/** @import { Phrase } from "../language.js" */
import { call, send } from "../api.js";
import { device } from "../app/device.js";
import { usesDevice } from "../app/offline.js";
import { byId, element } from "../dom.js";
import { say } from "../language.js";
import { announce, change, settings, watch } from "../settings.js";
import { hasServer } from "../site.js";
import { listedWords } from "./words.js";

/**
 * @typedef {Record<string, number>} Limits As in /v1/models.
 * @typedef {{english: EnglishMode, engine: EngineName, translate: string[]}} Options
 * @typedef {{options: Options, limits: Limits, remote: boolean}} Job
 */

/** What a conversion depends on, for `watch`. */
export const OPTIONS = ["english", "engine", "words", "dictionary"];
const DEVICE_LIMITS = { characters: 20_000, option_entries: 10_000 };
const onDevice = await device.describe();
const form = byId("options", HTMLFormElement);

/** @type {(Offer & {limits: Limits}) | undefined} */
let server;
/** @type {Promise<void> | undefined} */
let asking;

/** @param {{engines: EngineName[], english_modes: EnglishMode[], limits: Limits}} reply */
function takeOffer({ engines, english_modes: englishModes, limits }) {
  server = { engines, englishModes, limits };
  announce("offer");
}

/** The server's limits. This asks for a key if it needs one. */
export async function serverLimits() {
  if (!server) await (asking ??= call("v1/models").then(takeOffer).finally(() => (asking = undefined)));
  return /** @type {Limits} */ (server?.limits);
}

/** @returns {Offer | undefined} */
function offer() {
  if (!usesDevice) return server;
  return { ...onDevice, engines: [...new Set([...onDevice.engines, ...(server?.engines ?? [])])] };
}

/** The user's choices, or the defaults in place of any that are not on offer. */
export function chosen() {
  const { engines = [settings.engine], englishModes = [settings.english] } = offer() ?? {};
  return {
    english: englishModes.includes(settings.english) ? settings.english : englishModes[0],
    engine: engines.includes(settings.engine) ? settings.engine : engines[0],
  };
}

/** Whether what is typed goes to the server. */
export const isRemote = () => !usesDevice || !onDevice.engines.includes(chosen().engine);

/** @returns {Promise<Job>} */
export async function currentJob(remote = isRemote()) {
  const limits = remote ? await serverLimits() : DEVICE_LIMITS;
  const translate = offer()?.englishModes.includes("translate") ? await listedWords(remote) : [];
  if (translate.length > limits.option_entries) {
    throw new Error(say("tooManyWords", { count: limits.option_entries.toLocaleString("en") }));
  }
  return { options: { ...chosen(), translate }, limits, remote };
}

function describe() {
  const hints = Object.values(chosen()).map((value) => say(/** @type {Phrase} */ (`${value}Hint`)));
  byId("options-hint").textContent = hints.join(" ");
  for (const radio of form.querySelectorAll("input")) radio.checked = Object.values(chosen()).some((value) => value === radio.value);
  for (const line of document.querySelectorAll("[data-where]")) line.textContent = say(isRemote() ? "sentToServer" : "hereOnly");
}

function showChoices() {
  const { engines = [], englishModes = [] } = offer() ?? {};
  for (const [name, values] of Object.entries({ english: englishModes, engine: engines })) {
    const labels = values.map((value) => element("label", {}, element("input", { type: "radio", name, value }), say(value)));
    byId(name).replaceChildren(...labels);
  }
  form.hidden = engines.length === 0;
  byId("word-list").hidden = !englishModes.includes("translate");
  describe();
}

form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement) change({ [target.name]: target.value });
});
watch(["english", "engine"], describe);
watch(["offer", "device", "language"], showChoices);
showChoices();

// With the offline copy a server only adds its networks, so nobody is told if it is out of reach or wants a key.
if (hasServer && usesDevice) {
  send("v1/models")
    .then(async (response) => response.ok && takeOffer(await response.json()))
    .catch(() => {});
}
