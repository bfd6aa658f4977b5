// The engine's own reading of endings, so that choosing entries for a server needs none of the models.

import { Files } from "../engine/files.js";
import { Endings } from "../engine/text/endings.js";

const TABLE = "models/data/ending-chains.tsv";

/**
 * @param {string} path From the extension's folder.
 * @param {AbortSignal} [signal]
 */
export async function readShipped(path, signal) {
  const response = await fetch(new URL(`../${path}`, import.meta.url), { signal });
  if (!response.ok) throw new Error(`${response.url} gave ${response.status}`);
  return response.arrayBuffer();
}

/**
 * @param {typeof readShipped} read
 * @returns {(typed: string, signal?: AbortSignal) => Promise<boolean>} False while the table cannot be read.
 */
export function endingTest(read) {
  /** @type {Endings | undefined} */
  let endings;
  return async (typed, signal) => {
    endings ??= await read(TABLE, signal).then(
      (table) => new Endings(new Files(new Map([[TABLE, table]]))),
      () => undefined,
    );
    return Boolean(endings?.read(typed.replace(/^['’]/, ""), true));
  };
}
