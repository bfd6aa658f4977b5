// Where the page is served from.

/** The browser knows the public address. Behind a proxy, the server may not. */
export const ROOT = new URL("..", import.meta.url).href;
/** False on a static site. */
export const hasServer = "server" in document.documentElement.dataset;

const policy = /** @type {any} */ (globalThis).trustedTypes?.createPolicy("workers", {
  createScriptURL: (/** @type {string} */ path) => ROOT + path,
});

/**
 * The address of one of this site's scripts, in the form that Trusted Types ask for.
 * @param {string} path
 * @returns {string}
 */
export const scriptAt = (path) => policy?.createScriptURL(path) ?? ROOT + path;
