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
export function report(line, message = "") {
  line.textContent = message instanceof Error ? message.message : String(message);
  line.classList.toggle("error", message instanceof Error);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Hand over the files that the user picks, even when they are the same as last time.
 * @param {HTMLInputElement} input
 * @param {(files: File[]) => void} take
 */
export function onFiles(input, take) {
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) take(files);
  });
}

/**
 * Hand over the files that are dropped on an element. The innermost such element gets them.
 * @param {HTMLElement} target
 * @param {(files: File[]) => void} take
 * @param {HTMLElement} [lit] What lights up while files are held over it.
 */
export function onDrop(target, take, lit = target) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    target.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      lit.classList.toggle("ready", type === "dragover");
      if (type === "drop" && event.dataTransfer.files.length > 0) take([...event.dataTransfer.files]);
    });
  }
}

/**
 * @param {string} name
 * @param {string} content
 */
export function saveAs(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
