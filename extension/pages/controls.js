// Ties a page's controls to the settings. A control with `data-setting` is named after its setting.

/** @import { Settings } from "../service/types.js" */
import { storage } from "../background/storage.js";
import { settingsRecord } from "../service/settings.js";
import { control, explain, report, speak } from "./view.js";

export const storedSettings = settingsRecord(storage);

/**
 * Shows the settings in the chosen language, now and whenever they change.
 * @param {(settings: Settings) => void} [showOwn] Shows what only this page has.
 */
export async function showSettings(showOwn) {
  const controls = [...document.querySelectorAll("[data-setting]")].map(({ id }) => control(id));
  /** @param {HTMLInputElement} input */
  const stateOf = (input) => (input.type === "checkbox" ? "checked" : "value");
  /** @param {unknown} error */
  const fail = (error) => report("connection", () => explain(error), "bad");

  const show = async () => {
    const settings = await storedSettings.read();
    speak(settings.language);
    for (const input of controls) {
      Object.assign(input, { [stateOf(input)]: settings[/** @type {keyof Settings} */ (input.id)] });
    }
    for (const node of document.querySelectorAll("[data-runtime]")) {
      node.toggleAttribute("hidden", node.getAttribute("data-runtime") !== settings.runtime);
    }
    showOwn?.(settings);
  };
  for (const input of controls) {
    input.onchange = () => {
      const change = { [input.id]: input[stateOf(input)] };
      storedSettings.update(() => change).catch(fail);
    };
  }
  speak("auto");
  storedSettings.watch(() => show().catch(fail));
  await show().catch(fail);
}
