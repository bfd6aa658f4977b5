// What the service's tests share. test_service.py runs them, and names a real server in LIYANNA_URL.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { openConverter } from "../../../extension/engine/index.js";
import { DeviceEngine, Service } from "../../../extension/service/index.js";

export const SINGLISH = "mama gedara yanawa";
export const SINHALA = "මම ගෙදර යනවා";
export const realServer = process.env.LIYANNA_URL;

export const read = async (path) => (await readFile(new URL(`../../../extension/${path}`, import.meta.url))).buffer;
export const device = new DeviceEngine(() => openConverter(read));

/** A RecordStorage that counts its reads. */
export function memoryStorage(records = {}) {
  const listeners = [];
  return {
    records,
    reads: 0,
    async read(key) {
      this.reads++;
      return structuredClone(records[key]);
    },
    async update(key, change) {
      records[key] = structuredClone(change(structuredClone(records[key])));
      for (const [watched, listener] of listeners) if (watched === key) listener();
    },
    watch: (key, listener) => listeners.push([key, listener]),
  };
}

/** On the device, or on `server`. The deadline is long, as a busy machine is no failure. */
export function makeService({ server, entries = [], settings, ...parts } = {}) {
  const storage = memoryStorage({
    settings: { format: 2, language: "en", ...(server && { runtime: "server", server }), ...settings },
    dictionary: { format: 1, entries },
  });
  return new Service({ storage, device, read, deadline: 60_000, ...parts });
}

/** Stands before the real server, and records requests. Its `fault`, if set, answers a POST instead. */
export async function startRelay(test) {
  const relay = { requests: [], fault: null };
  const server = createServer(async (request, response) => {
    const body = request.method === "POST" ? await json(request) : undefined;
    relay.requests.push({ path: request.url, headers: request.headers, body });
    if (body && relay.fault) return relay.fault(response);
    const options = body && { method: "POST", headers: { "Content-Type": "application/json" } };
    const reply = await fetch(realServer + request.url, { ...options, body: JSON.stringify(body) });
    response.writeHead(reply.status).end(await reply.text());
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  test.after(() => server.close().closeAllConnections());
  return Object.assign(relay, { url: `http://127.0.0.1:${server.address().port}` });
}
