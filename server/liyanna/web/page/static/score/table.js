// Asks which columns of a CSV, TSV or Excel file hold the output and the references.
import { byId, counted, element, report } from "../dom.js";
import { Questions } from "../files/questions.js";
import { upload } from "../files/uploads.js";

/** @typedef {{output?: string, references: string[], note: string}} Columns Each as a text, a row to a line. */

const panel = byId("table");
const status = byId("table-status");
const questions = new Questions(byId("table-questions"), "What does each column hold?", makeColumn, read);

/** @type {{file: File, use: (columns: Columns) => void}} */
let opened;
let request = new AbortController();

/** @param {import("../files/questions.js").Column} column */
function makeColumn({ label, value }) {
  const roles = [new Option("Not scored", ""), new Option("Output", "output"), new Option("Reference", "reference")];
  return element("label", { class: "plain" }, label, element("select", { "data-column": value }, ...roles));
}

/** @param {string} role */
const columnsFor = (role) =>
  [...panel.querySelectorAll("select")].flatMap(({ value, dataset }) => (value === role && dataset.column) || []);

async function read() {
  request.abort();
  const { signal } = (request = new AbortController());
  const [outputs, references] = ["output", "reference"].map(columnsFor);
  if (outputs.length > 1) return report(status, new Error("Only one column can be the output."));
  try {
    report(status, "Opening…");
    const columns = [...outputs, ...references];
    const reply = await upload("rows", opened.file, { ...questions.answers, columns }, signal);
    const question = questions.show(reply);
    if (reply.ask) return report(status, question || "Choose the output's column, the references', or both.");
    /** @type {string[][]} */
    const rows = reply.rows;
    if (rows.length === 0) throw new Error("There are no rows to score in this table.");
    if (columns.length === 0) return showOnlyColumn();

    const texts = columns.map((_, index) => rows.map((row) => `${row[index].replace(/[\t\r\n]+/g, " ")}\n`).join(""));
    const note = `${counted(rows.length, "row")} of ${opened.file.name}, from row ${reply.first_line}.`;
    closeTable();
    opened.use({ output: outputs.length ? texts.shift() : undefined, references: texts, note });
  } catch (error) {
    if (!signal.aborted) report(status, error);
  }
}

/** The server asks nothing about a table of one column, but what it holds is still the user's to say. */
function showOnlyColumn() {
  questions.show({ ask: "column", options: ["header"], columns: [{ label: "The only column", value: "1" }] });
  report(status, "Choose what the column holds.");
}

export function closeTable() {
  request.abort();
  panel.hidden = true;
}

/**
 * @param {File} file
 * @param {(columns: Columns) => void} use
 */
export function openTable(file, use) {
  opened = { file, use };
  byId("table-name").textContent = file.name;
  questions.reset();
  panel.hidden = false;
  read();
}

byId("use-columns").addEventListener("click", read);
byId("close-table").addEventListener("click", closeTable);
