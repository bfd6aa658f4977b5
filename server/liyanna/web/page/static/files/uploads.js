// Sends a file to the server, which reads it with the same code as the command line.
import { call, Refusal } from "../api.js";

/** As in files.py, which enforces them. */
const MOST_BYTES = { split: 1e6, join: 1e6, rows: 3e6 };
const TOO_LARGE = "Split it into smaller files, or use the liyanna command, which has no such limit.";

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function readBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} cannot be read, or has changed. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

/**
 * @param {keyof typeof MOST_BYTES} step
 * @param {File} file
 * @param {object} choices
 * @param {AbortSignal} signal
 */
export async function upload(step, file, choices, signal) {
  const most = MOST_BYTES[step];
  if (file.size > most) throw new Error(`${file.name} is over this page's limit of ${most / 1e6} MB. ${TOO_LARGE}`);
  try {
    return await call(`page/files/${step}`, { name: file.name, content: await readBase64(file), ...choices }, signal);
  } catch (error) {
    if (error instanceof Refusal && error.details.cause) error.message += error.status === 413 ? `. ${TOO_LARGE}` : ".";
    throw error;
  }
}
