/* global Problem */
/* exported fetchEnglishModes, fetchSegments */

const TIMEOUT_MS = 10_000;
const DEFAULT_RETRY_SECONDS = 5;

/** @typedef {Pick<Settings, "server" | "key">} Connection */

/**
 * The only place from which anything is sent.
 * @param {Connection} connection
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
async function callServer({ server, key }, path, body) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  let response;
  try {
    response = await fetch(server + path, {
      method: body ? "POST" : "GET",
      headers: { ...(body && { "Content-Type": "application/json" }), ...(key && { Authorization: `Bearer ${key}` }) },
      body: body && JSON.stringify(body),
      credentials: "omit",
      // A redirect would carry the text to a server that the user never chose.
      redirect: "error",
      signal,
    });
  } catch {
    throw new Problem(signal.aborted ? "slow" : "unreachable", { server });
  }
  const answer = await response.json().catch(() => null);
  if (signal.aborted) throw new Problem("slow");
  if (response.ok) return answer;
  if (response.status === 401) throw new Problem("needsKey");
  if (response.status === 413) throw new Problem("tooLong");
  if (response.status === 429 || response.status === 503) {
    throw new Problem("busy", { seconds: Number(response.headers.get("Retry-After")) || DEFAULT_RETRY_SECONDS });
  }
  if (answer?.error?.message) throw new Problem("refused", { reason: String(answer.error.message) });
  throw new Problem(response.status >= 500 ? "unreachable" : "notLiyanna", { server });
}

/**
 * The English modes that both the server and this release know.
 * @param {Connection} connection
 */
async function fetchEnglishModes(connection) {
  const offered = (await callServer(connection, "/v1/models"))?.english_modes;
  if (!Array.isArray(offered)) throw new Problem("notLiyanna", { server: connection.server });
  return /** @type {EnglishMode[]} */ (["keep", "spell", "translate"]).filter((mode) => offered.includes(mode));
}

/**
 * @param {Connection} connection
 * @param {{text: string} & Record<string, unknown>} request
 * @returns {Promise<Segment[]>}
 */
async function fetchSegments(connection, request) {
  const segments = (await callServer(connection, "/v1/convert", request))?.segments;
  // Offsets are counted from the sources, so an answer that does not partition the text must not be used.
  const usable =
    Array.isArray(segments) &&
    segments.every((segment) => typeof segment?.text === "string" && Array.isArray(segment.alternatives)) &&
    segments.map((segment) => segment.source).join("") === request.text;
  if (!usable) throw new Problem("notLiyanna", { server: connection.server });
  return segments;
}
