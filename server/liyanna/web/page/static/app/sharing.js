// Receives text that another app shares to this one. share-worker.js takes it, so it reaches no server and no address.
import { ROOT, scriptAt } from "../site.js";

/** The manifest's share target. It is also the worker's scope, and the name of its cache. */
const TARGET = `${ROOT}page/app/share`;

/** @returns {Promise<string>} The text that is waiting, if any. It is given once. */
export async function takeShared() {
  try {
    // Offline this fails, and the worker that is there goes on.
    navigator.serviceWorker.register(scriptAt("page/app/share-worker.js"), { scope: TARGET }).catch(() => {});
    const text = await (await caches.match(TARGET, { cacheName: TARGET }))?.text();
    if (text !== undefined) await caches.delete(TARGET);
    return text ?? "";
  } catch {
    // Where a browser keeps nothing, no app can be installed to share to.
    return "";
  }
}
