// Makes the offline copy and keeps it up to date. A static site makes it at once, and a server's page when asked.

/** @import { Listed, Release } from "./types.js" */
import { announce } from "../settings.js";
import { hasServer, ROOT, scriptAt } from "../site.js";
import { CACHE, Damaged, download, latestRelease, missingFrom, sizeOf } from "./download.js";
import { showButtons, showNotice, showProgress } from "./offline-notice.js";

const WORKER = "offline-worker.js";
/** Mobile data is not spent on a larger update without asking. */
const UNASKED_BYTES = 2e6;
const RETRY_MS = 15_000;

/** Null where the browser keeps nothing: on plain HTTP, or with site data blocked. */
const registrations = await navigator.serviceWorker?.getRegistrations().catch(() => null);
let registration = registrations?.find(({ active }) => active?.scriptURL === ROOT + WORKER);
let retryTimer = 0;
/** @type {() => void} */
let markReady;
/** Settles when the device has what it needs: the copy, or failing that the network. */
const ready = new Promise((resolve) => (markReady = () => resolve(undefined)));

/** Whether the default engine runs on this device. */
export let usesDevice = !hasServer || Boolean(registration);

/**
 * Waits until the engine's code and models can be loaded, all of one release.
 * @returns {Promise<Listed[]>} With no copy, the files that the engine has to check as it fetches them.
 */
export async function deviceFiles() {
  await ready;
  if (registration) return [];
  const { files } = await latestRelease();
  const scripts = files.filter(({ path }) => /^extension\/engine\/|engine-worker/.test(path));
  // This replaces what the browser's own cache may hold of an older engine.
  await Promise.all(scripts.map(({ path, integrity }) => fetch(ROOT + path, { cache: "no-cache", integrity })));
  return files;
}

/**
 * @param {ServiceWorker | null} worker
 * @param {ServiceWorkerState[]} states
 */
async function reach(worker, states) {
  while (worker && worker.state !== "redundant") {
    if (states.includes(worker.state)) return worker;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  throw new Damaged(WORKER);
}

/** @param {ServiceWorkerRegistration} kept */
async function useCopy(kept) {
  const worker = await reach(kept.active ?? kept.waiting ?? kept.installing, ["activated"]);
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(null, [port2]);
  const { data: version } = await new Promise((resolve) => (port1.onmessage = resolve));
  if (version !== document.documentElement.dataset.version) return location.reload();
  registration = kept;
  if (!usesDevice) {
    usesDevice = true;
    announce("device");
  }
  showButtons("kept");
  markReady();
}

/**
 * @param {Release} release
 * @param {"downloading" | "updating"} phrase
 */
function fetchRelease(release, phrase) {
  // Another tab may be at the same work.
  return navigator.locks.request(CACHE, async () => {
    const missing = await missingFrom(release);
    const size = sizeOf(phrase === "updating" ? missing : release.files);
    await download(missing, (bytes) => showProgress(phrase, size - sizeOf(missing) + bytes, size));
  });
}

/**
 * Runs a download, and offers it again if it fails.
 * @param {() => Promise<void>} job
 */
async function attempt(job) {
  clearTimeout(retryTimer);
  ononline = null;
  try {
    await job();
  } catch (error) {
    const again = () => attempt(job);
    const name = error instanceof Error ? error.name : "";
    if (error instanceof Damaged) return showNotice("damaged", "retry", again);
    if (name === "QuotaExceededError" || name === "SecurityError") {
      if (!hasServer) markReady();
      return showNotice(name === "SecurityError" ? "cannotKeep" : "noSpace", "retry", again);
    }
    showNotice("interrupted", "retry", again);
    ononline = again;
    retryTimer = setTimeout(again, RETRY_MS);
  }
}

async function makeCopy() {
  showButtons("making");
  showProgress("downloading");
  // From here on the cache shows that a copy is wanted, so the next visit carries on.
  await caches.open(CACHE);
  await fetchRelease(await latestRelease(), "downloading");
  await useCopy(await navigator.serviceWorker.register(scriptAt(WORKER), { updateViaCache: "none" }));
  showNotice("kept");
}

/** @param {ServiceWorkerRegistration} kept */
async function lookForUpdate(kept) {
  const release = await latestRelease().catch(() => null);
  if (!release || release.version === document.documentElement.dataset.version) return;
  const update = async () => {
    await fetchRelease(release, "updating");
    await kept.update();
    await reach(kept.installing ?? kept.waiting, ["installed"]);
    showNotice("updateReady", "ok");
  };
  const size = sizeOf(await missingFrom(release));
  if (size <= UNASKED_BYTES) await attempt(update);
  else showNotice("updateOffered", "download", () => attempt(update), size);
}

export function getCopy() {
  // Otherwise a browser that is short of space may remove the copy. Firefox asks the user, so a click has to lead here.
  navigator.storage.persist?.();
  return attempt(makeCopy);
}

export async function removeCopy() {
  await registration?.unregister();
  await caches.delete(CACHE);
  location.reload();
}

async function start() {
  if (!registrations) {
    showButtons("impossible");
    if (!hasServer) showNotice("loadsEachTime", "ok", undefined, Number(document.documentElement.dataset.bytes));
    markReady();
  } else if (registration) {
    await useCopy(registration);
    await lookForUpdate(registration);
  } else if (!hasServer || (await caches.has(CACHE))) await attempt(makeCopy);
  else showButtons("none");
}

start();
