// Answers the manifest's share target on the device: it leaves the text for sharing.js, and opens the box.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const TARGET = worker.registration.scope;

/** @param {Request} request */
async function receive(request) {
  const form = await request.formData().catch(() => new FormData());
  const [title, text, url] = ["title", "text", "url"].map((name) => String(form.get(name) ?? "").replace(/\r\n?/g, "\n"));
  const shared = [text || title, text.includes(url) ? "" : url].filter(Boolean).join(" ");
  if (shared) await (await caches.open(TARGET)).put(TARGET, new Response(shared));
  return Response.redirect(new URL("../../#write", TARGET), 303);
}

worker.addEventListener("fetch", (event) => {
  if (event.request.url === TARGET) event.respondWith(receive(event.request));
});
