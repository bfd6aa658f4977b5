// The file in which a dictionary moves between the extension, the web app and the command line.

/** @import { Entry } from "./types.js" */
import { makeEntry } from "./entries.js";
import { Problem } from "./problem.js";

const FORMAT = 1;
const MAX_MEGABYTES = 10;

/** @param {Entry[]} entries */
export function writeEntries(entries) {
  const lines = entries.map((entry) => JSON.stringify(entry, ["typed", "text", entry.always ? "always" : "count"]));
  return `{"format": ${FORMAT}, "entries": [\n${lines.map((line) => `  ${line}`).join(",\n")}\n]}\n`;
}

/**
 * It throws at the first fault, with the entry's `number` where there is one.
 * @param {Blob} file
 * @returns {Promise<Entry[]>}
 */
export async function readEntries(file) {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Problem("fileTooLarge", { megabytes: MAX_MEGABYTES });
  const bytes = await file.arrayBuffer();
  let saved;
  try {
    saved = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw error instanceof SyntaxError ? new Problem("notJson", { reason: error.message }) : new Problem("notUtf8");
  }
  if (saved?.format > FORMAT) throw new Problem("newerFormat", { format: saved.format });
  if (saved?.format !== FORMAT || !Array.isArray(saved.entries)) throw new Problem("notDictionary");
  return /** @type {unknown[]} */ (saved.entries).map((given, index) => {
    try {
      return makeEntry(given);
    } catch (error) {
      const { phrase, values } = Problem.from(error);
      throw new Problem(phrase, { ...values, number: index + 1 });
    }
  });
}
