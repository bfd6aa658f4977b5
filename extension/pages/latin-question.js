// Latin letters in a dictionary entry's result are more often Singlish than meant, so the user is asked.

/** @import { Conversion, Reply } from "../service/types.js" */
import { control, say } from "./view.js";

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

/** @param {string} text */
async function readingsOf(text) {
  const options = { onDevice: true, english: "spell", engine: "hybrid" };
  /** @type {Reply<Conversion>} */
  const reply = await chrome.runtime.sendMessage({ type: "convert", text, options });
  if (reply.problem) return [];
  const readings = [reply.text, ...(reply.segments.length === 1 ? reply.segments[0].alternatives : [])];
  return [...new Set(readings)].filter((reading) => reading !== text);
}

/**
 * @param {string} text
 * @returns {Promise<string>} What to save: the text or a Sinhala reading of it. Empty if the user backs out.
 */
export async function settleLatin(text) {
  if (!/\p{Script=Latin}/u.test(text)) return text;
  const buttons = [...(await readingsOf(text)), text].map((value) => {
    const textContent = value === text ? say("keepLatin", { text }) : value;
    return Object.assign(document.createElement("button"), { value, textContent });
  });
  control("question").textContent = say("inLatin", { text });
  control("readings").replaceChildren(...buttons);
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  return dialog.returnValue;
}
