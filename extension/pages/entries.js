// The dictionary on the options page.

/** @import { Entry } from "../service/types.js" */
import { storage } from "../background/storage.js";
import { identityOf, makeEntry } from "../service/entries.js";
import { Dictionary } from "../service/index.js";
import { settleLatin } from "./latin-question.js";
import { control, explain, report, say, translate } from "./view.js";

const ROWS_SHOWN = 100;
const dictionary = new Dictionary(storage);
const template = /** @type {HTMLTemplateElement} */ (document.querySelector("template"));

/** @type {Row[]} */
let rows = [];
let queue = Promise.resolve();

/**
 * Runs an action after those before it, says why if it fails, and shows the result.
 * @param {() => Promise<unknown>} action
 */
function inTurn(action) {
  queue = queue
    .then(action)
    .then(draw)
    .catch((error) => report("outcome", () => `${explain(error)} ${say("unchanged")}`, "bad"));
}

/** @param {() => Promise<unknown>} action One of the user's, which ends the report on the last. */
function act(action) {
  inTurn(() => {
    report("outcome", () => "");
    return action();
  });
}

/** A row outlives the edits of its entry: the click that ends an edit is lost if the row under it is replaced. */
class Row {
  element = /** @type {HTMLTableRowElement} */ (document.importNode(template.content, true).firstElementChild);

  /** @param {Entry} entry */
  constructor(entry) {
    this.entry = entry;
    const [text, always] = this.element.querySelectorAll("input");
    this.text = text;
    this.always = always;
    this.remove = this.element.querySelectorAll("button")[0];
    this.text.value = entry.text;
    this.text.onchange = () => {
      const { value } = this.text;
      act(() => this.#rewrite(value).finally(() => (this.text.value = this.entry.text)));
    };
    this.always.onchange = () => {
      const always = this.always.checked;
      act(() => dictionary.change(this.entry, { always }));
    };
    this.remove.onclick = () => act(() => dictionary.remove(this.entry));
  }

  /** @param {Entry} entry */
  show(entry) {
    const { cells } = this.element;
    if (!cells[0].textContent || entry.always !== this.entry.always) this.always.checked = Boolean(entry.always);
    this.entry = entry;
    cells[0].textContent = entry.typed;
    cells[3].textContent = String(entry.count ?? "");
    this.text.ariaLabel = `${say("becomes")}: ${entry.typed}`;
    this.always.ariaLabel = `${say("always")}: ${entry.typed}`;
    this.remove.ariaLabel = `${say("remove")}: ${entry.typed}`;
    translate(this.element);
  }

  /** @param {string} written */
  async #rewrite(written) {
    const text = await settleLatin(makeEntry({ ...this.entry, text: written }).text);
    if (!text) return;
    await dictionary.change(this.entry, { text });
    this.entry = { ...this.entry, text };
  }
}

async function draw() {
  const entries = await dictionary.entries();
  const sought = control("search").value.trim().toLowerCase();
  const found = entries.filter(({ typed, text }) => typed.includes(sought) || text.toLowerCase().includes(sought));
  const old = rows;
  const known = new Map(old.map((row) => [identityOf(row.entry), row]));
  rows = found.slice(0, ROWS_SHOWN).map((entry) => {
    const row = known.get(identityOf(entry)) ?? new Row(entry);
    row.show(entry);
    return row;
  });
  for (const row of old) if (!rows.includes(row)) row.element.remove();
  const body = control("rows");
  for (const [place, { element }] of rows.entries()) {
    if (body.children[place] !== element) body.insertBefore(element, body.children[place] ?? null);
  }
  control("entries").hidden = !rows.length;
  control("shown").textContent = say(entries.length ? "shown" : "noEntries", {
    shown: rows.length,
    total: entries.length,
  });
}

export function showEntries() {
  inTurn(async () => {});
}

control("entry-form").onsubmit = (event) => {
  event.preventDefault();
  act(async () => {
    const rank = control("always").checked ? { always: true } : { count: 1 };
    const entry = makeEntry({ typed: control("typed").value, text: control("text").value, ...rank });
    const text = await settleLatin(entry.text);
    if (!text) return;
    await (entry.always ? dictionary.add([{ ...entry, text }]) : dictionary.learn(entry.typed, text));
    control("typed").value = control("text").value = "";
    control("typed").focus();
  });
};

control("export").onclick = () =>
  act(async () => {
    const href = URL.createObjectURL(new Blob([await dictionary.export()], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: "liyanna-dictionary.json" }).click();
  });

control("import").onclick = () => control("file").click();
control("file").onchange = () =>
  act(async () => {
    const [file] = control("file").files ?? [];
    if (!file) return;
    // Emptied, so that the same file can be chosen again once it is mended.
    const count = await dictionary.import(file).finally(() => (control("file").value = ""));
    report("outcome", () => say("imported", { count }), "good");
  });

control("search").oninput = showEntries;
dictionary.watch(showEntries);
