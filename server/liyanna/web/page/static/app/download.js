// Downloads a release into the browser's cache. Files are kept under their checksums, so an update fetches only what
// has changed and disturbs nothing that is in use. A file that is cut off goes on from where it stopped.

/** @import { Listed, Release } from "./types.js" */
import { ROOT } from "../site.js";

/** As in offline-worker.js. */
export const CACHE = `liyanna ${ROOT}`;
const AT_ONCE = 6;
/** How much a closed tab can lose of each file. */
const PART_BYTES = 512_000;
const STALL_MS = 30_000;

/** A file is not the one that the release lists. */
export class Damaged extends Error {}

/** @param {Listed[]} files */
export const sizeOf = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);

/** @returns {Promise<Release>} The query takes the request past the offline copy. */
export async function latestRelease() {
  const response = await fetch(`${ROOT}page/release.json?latest`, { cache: "no-store" });
  if (!response.ok) throw new Error(`release.json gave ${response.status}`);
  return response.json();
}

/** @param {Release} release */
export async function missingFrom({ files }) {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return files.filter(({ url }) => !kept.has(ROOT + url));
}

/**
 * @param {Listed[]} files
 * @param {(bytes: number) => void} progress Told how much of them is here, each time that grows.
 */
export async function download(files, progress) {
  const cache = await caches.open(CACHE);
  const waiting = files.toSorted((a, b) => b.bytes - a.bytes);
  let total = 0;
  /** @param {number} bytes */
  const count = (bytes) => progress((total += bytes));
  const work = async () => {
    for (let file; (file = waiting.shift()); ) await keep(cache, file, count);
  };
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

/**
 * @param {Cache} cache
 * @param {Listed} file
 * @param {(bytes: number) => void} count
 */
async function keep(cache, file, count) {
  const content = new Uint8Array(file.bytes);
  /** @param {number} offset */
  const partAt = (offset) => `${ROOT}${file.url}&from=${offset}`;
  const starts = [];
  let size = 0;
  for (let part; (part = await cache.match(partAt(size))); ) {
    const bytes = new Uint8Array(await part.arrayBuffer());
    content.set(bytes, size);
    starts.push(size);
    size += bytes.length;
  }
  count(size);

  let saved = size;
  const savePart = async () => {
    await cache.put(partAt(saved), new Response(content.subarray(saved, size)));
    starts.push(saved);
    saved = size;
  };
  try {
    for await (const chunk of size < file.bytes ? chunksFrom(ROOT + file.url, size) : []) {
      if (size + chunk.length > file.bytes) throw new Damaged(file.path);
      content.set(chunk, size);
      size += chunk.length;
      count(chunk.length);
      if (size - saved >= PART_BYTES && size < file.bytes) await savePart();
    }
  } catch (error) {
    if (size > saved && !(error instanceof Damaged)) await savePart();
    throw error;
  }

  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const isRight = `sha256-${btoa(String.fromCharCode(...digest))}` === file.integrity;
  if (isRight) await cache.put(ROOT + file.url, new Response(content));
  await Promise.all(starts.map((start) => cache.delete(partAt(start))));
  if (!isRight) throw new Damaged(file.path);
}

/**
 * The rest of a file.
 * @param {string} url
 * @param {number} offset
 */
async function* chunksFrom(url, offset) {
  const stalled = new AbortController();
  /** @type {<Result>(next: Promise<Result>) => Promise<Result>} */
  const inTime = (next) => {
    const timer = setTimeout(() => stalled.abort(), STALL_MS);
    return next.finally(() => clearTimeout(timer));
  };
  const headers = offset ? { Range: `bytes=${offset}-` } : undefined;
  const response = await inTime(fetch(url, { headers, cache: "no-store", signal: stalled.signal }));
  if (response.status === 404) throw new Damaged(url);
  if (!response.ok || !response.body) throw new Error(`${url} gave ${response.status}`);
  // A host that knows no ranges sends the whole file.
  let skip = response.status === 206 ? 0 : offset;
  const reader = response.body.getReader();
  for (let chunk; (chunk = (await inTime(reader.read())).value); skip = Math.max(0, skip - chunk.length)) {
    yield chunk.subarray(skip);
  }
}
