/* exported openInWorker, readerAt */

/**
 * Reads the engine's files. It is also the worker's, as text, so it uses nothing from outside itself.
 * @param {string} folder The address of `extension/`.
 */
function readerAt(folder) {
  return async (/** @type {string} */ path) => {
    const response = await fetch(folder + path, { credentials: "omit" });
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    return response.arrayBuffer();
  };
}

/**
 * The worker's side.
 * @param {string} folder
 * @param {typeof readerAt} reader
 */
async function serveConverter(folder, reader) {
  const { openConverter } = await import(`${folder}engine/index.js`).catch(() => (postMessage({ blocked: true }), {}));
  if (!openConverter) return;
  /** @type {any} */
  let converter;
  onmessage = async ({ data: { id, method, parameters } }) => {
    try {
      converter ??= await openConverter(reader(folder));
      postMessage({ id, result: converter[method]?.(...parameters) });
    } catch (error) {
      postMessage({ id, error: error instanceof Error ? error.message : String(error) });
    }
  };
  postMessage({});
}

/**
 * Starts the engine off the page's thread. A script from another origin can do that only through a blob.
 * @param {string} folder
 * @returns {Promise<((method: string, ...parameters: unknown[]) => Promise<any>) | null>} Null if the page forbids it.
 */
async function openInWorker(folder) {
  const source = `(${serveConverter})(${JSON.stringify(folder)}, ${readerAt})`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  /** @type {Worker} */
  let worker;
  try {
    worker = new Worker(address, { type: "module" });
    const started = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(!data.blocked);
      worker.onerror = () => resolve(false);
    });
    if (!started) return (worker.terminate(), null);
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(address);
  }

  /** @type {Map<number, {resolve: (result: unknown) => void, reject: (error: Error) => void}>} */
  const calls = new Map();
  let lastId = 0;
  worker.onmessage = ({ data: { id, result, error } }) => {
    if (error) calls.get(id)?.reject(new Error(error));
    else calls.get(id)?.resolve(result);
    calls.delete(id);
  };
  return (method, ...parameters) =>
    new Promise((resolve, reject) => {
      calls.set(++lastId, { resolve, reject });
      worker.postMessage({ id: lastId, method, parameters });
    });
}
