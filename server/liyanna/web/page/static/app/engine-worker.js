// The worker's side of device.js.

/** @import { Listed } from "./types.js" */
import { openConverter } from "../../extension/engine/index.js";

/** @type {any} */
let converter;

/** @param {Listed[]} checked Files that come from the network, and so have to match these checksums. */
async function open(checked) {
  converter = await openConverter(async (name) => {
    const path = `extension/${name}`;
    const { url = path, integrity } = checked.find((file) => file.path === path) ?? {};
    const response = await fetch(new URL(`../../${url}`, import.meta.url), { integrity });
    if (!response.ok) throw new Error(`${path} gave ${response.status}`);
    return response.arrayBuffer();
  });
}

onmessage = async ({ data: { method, parameters }, ports: [port] }) => {
  try {
    port.postMessage({ result: method === "open" ? await open(parameters[0]) : converter[method](...parameters) });
  } catch (error) {
    port.postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
};
