// What the server has to be told about a table: its sheet, its columns, and whether its first row is data.
import { element } from "../dom.js";

/**
 * @typedef {{label: string, value: string}} Column
 * @typedef {{ask: string | null, options: string[], columns: Column[], sheets?: string[], header_row?: number}} Reply
 */

let made = 0;

/** Nothing is answered for the user: the server takes a row as the header only where that is evident. */
export class Questions {
  #sheet = element("select", { class: "sheet" });
  #row = element("input", { type: "number", min: 1, max: 999, class: "row-number", "aria-label": "The header's row" });
  #columns = element("div", { class: "row columns" });
  #kinds;
  #boxes;
  #makeColumn;

  /**
   * @param {HTMLElement} place
   * @param {string} legend Over the columns.
   * @param {(column: Column) => HTMLElement} makeColumn
   * @param {() => void} onAnswer Called when the sheet or the header is chosen.
   */
  constructor(place, legend, makeColumn, onAnswer) {
    const name = `header-${++made}`;
    this.#kinds = ["names", "data"].map((value) => element("input", { type: "radio", name, value }));
    const [names, data] = this.#kinds;
    this.#makeColumn = makeColumn;
    this.#boxes = {
      sheet: element("label", { class: "plain" }, "Which sheet?", this.#sheet),
      column: element("fieldset", { class: "columns-box" }, element("legend", {}, legend), this.#columns),
      header: element(
        "fieldset",
        { class: "header-box" },
        element("legend", {}, "Is there a row of column names?"),
        element("div", { class: "row" }, element("label", { class: "plain" }, names, "Yes, in row"), this.#row),
        element("label", { class: "plain" }, data, "No, every row is data"),
      ),
    };
    place.replaceChildren(...Object.values(this.#boxes));
    for (const control of [this.#sheet, this.#row, names, data]) {
      control.addEventListener("change", () => {
        if (control === this.#row) names.checked = true;
        if (control === this.#sheet) this.#clearHeader();
        // Another sheet or row has other names.
        if (control === this.#sheet || control === this.#row) this.#columns.replaceChildren();
        onAnswer();
      });
    }
    this.reset();
  }

  reset() {
    for (const part of [this.#sheet, this.#columns]) part.replaceChildren();
    for (const box of Object.values(this.#boxes)) box.hidden = true;
    this.#clearHeader();
  }

  /** For a request. */
  get answers() {
    const [names, data] = this.#kinds;
    const row = Math.max(1, Math.floor(this.#row.valueAsNumber) || 1);
    return { sheets: this.#sheet.value ? [this.#sheet.value] : [], header: !data.checked, header_row: names.checked ? row : null };
  }

  /**
   * @param {Reply} reply
   * @returns {string} What the user has to do next, unless that is to choose columns.
   */
  show({ ask, options, columns, sheets = [], header_row: row }) {
    const boxes = this.#boxes;
    if (ask === "sheet") {
      this.#sheet.replaceChildren(new Option("Choose…", ""), ...sheets.map((name) => new Option(name, name)));
      boxes.sheet.hidden = false;
    }
    if (ask === "column") this.#columns.replaceChildren(...columns.map(this.#makeColumn));
    if (row) this.#row.value = String(row);
    boxes.column.hidden = !this.#columns.hasChildNodes();
    boxes.header.hidden = ask === "sheet" || !options.includes("header");
    const next = Object.entries(boxes).find(([name]) => name === ask)?.[1];
    /** @type {HTMLElement | null | undefined} */ (next?.querySelector("input, select"))?.focus();

    if (ask === "sheet") return "This workbook has several sheets. Choose one.";
    const cells = columns.slice(0, 4).map(({ label }) => `“${label.slice(0, 30)}”`).join(", ");
    return ask === "header" ? `It is not clear whether row ${row} (${cells}) holds column names or data. Say which, above.` : "";
  }

  #clearHeader() {
    for (const kind of this.#kinds) kind.checked = false;
    this.#row.value = "1";
  }
}
