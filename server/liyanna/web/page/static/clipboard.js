import { say } from "./language.js";

/**
 * @param {HTMLElement} source
 * @returns {Promise<string>} What to tell the user.
 */
export async function copyText(source) {
  const isBox = source instanceof HTMLTextAreaElement;
  try {
    await navigator.clipboard.writeText(isBox ? source.value : (source.textContent ?? ""));
    return say("copied");
  } catch {
    // The clipboard is closed to pages on plain HTTP, and in many apps' own browsers. Copying a selection is not.
    if (isBox) source.select();
    else getSelection()?.selectAllChildren(source);
    if (!document.execCommand("copy")) return say("selected");
    // The next key would replace a box's selected text.
    if (isBox) source.selectionStart = source.selectionEnd;
    return say("copied");
  }
}
