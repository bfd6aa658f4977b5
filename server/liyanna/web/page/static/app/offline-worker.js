// Serves the app from the offline copy. release.py puts RELEASE in front of this script, so each release is a worker
// of its own. The browser starts a new worker only when no page uses the old one, and this one installs only when all
// its files are there: the code and the models that a page gets are always of one release.

/* global RELEASE */
/** @import { Release } from "./types.js" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const CACHE = `liyanna ${ROOT}`;
const FILES = new Map(RELEASE.files.map((file) => [ROOT + file.path, file]));
const KEYS = new Set(RELEASE.files.map((file) => ROOT + file.url));

/**
 * @param {BodyInit | null} body
 * @param {string} type
 */
function respond(body, type) {
  const headers = { "Content-Security-Policy": RELEASE.policy, "X-Content-Type-Options": "nosniff" };
  return new Response(body, { headers: { ...headers, "Content-Type": `${type}; charset=utf-8` } });
}

async function isWhole() {
  const kept = await (await caches.open(CACHE)).keys();
  return kept.filter(({ url }) => KEYS.has(url)).length === KEYS.size;
}

async function dropOtherReleases() {
  const cache = await caches.open(CACHE);
  for (const key of await cache.keys()) if (!KEYS.has(key.url)) await cache.delete(key);
}

/** @param {Request} request */
async function page(request) {
  if (await isWhole()) return respond(RELEASE.page, "text/html");
  // Something has removed part of the copy. The page comes from the network, and mends it.
  await worker.registration.unregister();
  return Response.redirect(request.url);
}

/** @param {Release["files"][number]} listed */
async function file({ url, type, integrity }) {
  const response = (await caches.match(ROOT + url, { cacheName: CACHE })) ?? (await fetch(ROOT + url, { integrity }));
  return respond(response.body, type);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(isWhole().then((whole) => whole || Promise.reject(new Error("the release is not downloaded yet"))));
});

worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));

// A page that was loaded without this worker asks to be served by it, and is told which release that is.
worker.addEventListener("message", (event) => {
  event.waitUntil(worker.clients.claim().then(() => event.ports[0].postMessage(RELEASE.version)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const listed = FILES.get(request.url);
  if (request.method !== "GET") return;
  if (listed) event.respondWith(file(listed));
  else if (request.mode === "navigate" && [ROOT, `${ROOT}index.html`].includes(request.url.replace(/[?#].*/, ""))) {
    event.respondWith(page(request));
  }
});
