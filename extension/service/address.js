// Which servers may be sent text. The patterns match host names as `URL` writes them.

import { Problem } from "./problem.js";

const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|\[::1\])$/;
const PRIVATE = [
  // RFC 1918, link-local addresses, and the shared range of RFC 6598 that VPNs use
  /^(10\.\d+|172\.(1[6-9]|2\d|3[01])|192\.168|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/,
  // Unique local and link-local IPv6
  /^\[(f[cd][\da-f]{2}|fe[89ab][\da-f]):/,
  // Names that public DNS does not answer
  /^([^.[]+|.+\.(local|internal|lan|home\.arpa)\.?)$/,
];

/**
 * Where others could read what is sent to a server.
 * @param {string} server
 * @returns {"nowhere" | "network" | "internet"}
 */
export function exposureOf(server) {
  const { protocol, hostname } = new URL(server);
  if (protocol === "https:" || LOOPBACK.test(hostname)) return "nowhere";
  return PRIVATE.some((pattern) => pattern.test(hostname)) ? "network" : "internet";
}

/** @param {string} server */
export function requireSafe(server) {
  // A page's own site learns nothing new, and whoever can read that connection can already rewrite the page.
  const own = new URL(server).origin === globalThis.location?.origin;
  if (!own && exposureOf(server) === "internet") throw new Problem("inClear", { server });
}

/**
 * A server address as typed → its base URL. With no scheme it is HTTPS, unless it names this machine.
 * @param {string} typed
 */
export function parseServer(typed) {
  const address = typed.trim();
  const hasScheme = address.includes("://");
  const full = hasScheme ? address : `http://${address}`;
  if (!URL.canParse(full) || /\s/.test(full)) throw new Problem("badAddress");
  const url = new URL(hasScheme || LOOPBACK.test(new URL(full).hostname) ? full : `https://${address}`);
  if (!/^https?:$/.test(url.protocol) || url.username || url.password) throw new Problem("badAddress");
  const server = url.origin + url.pathname.replace(/\/+$/, "");
  requireSafe(server);
  return server;
}

/** @param {string} typed */
export function parseKey(typed) {
  const key = typed.trim();
  if (!/^[ -~]*$/.test(key)) throw new Problem("badKey");
  return key;
}
