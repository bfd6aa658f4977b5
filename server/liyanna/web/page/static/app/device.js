// The engine on this device. It runs in a worker, so that no conversion holds up a key.
import { DeviceEngine } from "../../extension/service/index.js";
import { scriptAt } from "../site.js";
import { deviceFiles } from "./offline.js";

/**
 * @param {Worker} worker
 * @param {string} method
 * @param {unknown[]} parameters
 * @returns {Promise<any>}
 */
function call(worker, method, ...parameters) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ method, parameters }, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => ("error" in data ? reject(new Error(data.error)) : resolve(data.result));
    worker.onerror = () => reject(new Error("its scripts did not load"));
  }).finally(() => port1.close());
}

export const device = new DeviceEngine(async () => {
  const checked = await deviceFiles();
  const worker = new Worker(scriptAt("page/app/engine-worker.js"), { type: "module" });
  await call(worker, "open", checked).catch((error) => {
    worker.terminate();
    throw error;
  });
  return {
    convert: (text, options) => call(worker, "convert", text, options),
    detect: (text) => call(worker, "detect", text),
  };
});
