// Small helpers over the DOM. Users' text only ever becomes text nodes.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new TypeError(`#${id} is missing from the page`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {...(Node | string)} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * Show a message or an error in a status line, or clear it.
 * @param {HTMLElement} line
 * @param {unknown} [message]
 */
export function say(line, message = "") {
  line.textContent = message instanceof Error ? message.message : String(message);
  line.classList.toggle("error", message instanceof Error);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {HTMLElement} source
 * @param {HTMLElement} status
 */
export async function copyText(source, status) {
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
    say(status, "Copied.");
  } catch {
    // The clipboard is closed to pages on plain HTTP.
    getSelection()?.selectAllChildren(source);
    say(status, "Selected. Press Ctrl+C, or choose Copy.");
  }
}

/**
 * Hand over the files that the user picks, even when they are the same as last time.
 * @param {string} id
 * @param {(files: File[]) => void} take
 */
export function onFiles(id, take) {
  const input = byId(id, HTMLInputElement);
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) take(files);
  });
}

/**
 * @param {File} file
 * @param {number} mostBytes
 */
export function checkSize(file, mostBytes) {
  if (file.size > mostBytes) {
    throw new Error(`${file.name} is over this page's limit of ${mostBytes / 1e6} MB. The liyanna command takes any size.`);
  }
}

/** @param {File} file */
export async function readText(file) {
  checkSize(file, 10e6);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8 and try again.`);
  }
}
