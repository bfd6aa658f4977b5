// What the box converts with: the extension's service, on this page's settings.

/** @import { ConvertOptions, RecordStorage, Settings } from "../../extension/service/types.js" */
import { Service } from "../../extension/service/index.js";
import { currentJob, isRemote } from "../convert/options.js";
import { askForKey, currentKey } from "../key.js";
import { say } from "../language.js";
import { announce, change, settings, storage } from "../settings.js";
import { ROOT } from "../site.js";
import { device } from "./device.js";

/** Keys wait for less than this. A shared text on a slow connection needs it. */
const DEADLINE_MS = 30_000;
const LATE_MS = 1000;

/** @type {{key: string, service: Service} | undefined} */
let current;
let pending = 0;
let failed = false;
/** @type {RecordStorage} The embed script keeps settings of its own under that name. */
const withoutSettings = { ...storage, read: async (name) => (name === "settings" ? null : storage.read(name)) };

function service() {
  const runtime = /** @type {Settings["runtime"]} */ (isRemote() ? "server" : "device");
  const defaults = { runtime, server: ROOT.slice(0, -1), key: currentKey(), language: settings.language };
  const key = JSON.stringify(defaults);
  if (current?.key === key) return current.service;
  const parts = { storage: withoutSettings, defaults, deadline: DEADLINE_MS };
  current = { key, service: new Service(runtime === "device" ? { ...parts, device } : parts) };
  return current.service;
}

/**
 * @param {string} text
 * @param {ConvertOptions} options
 * @returns {ReturnType<Service["convert"]>}
 */
async function convert(text, options) {
  const job = await currentJob().catch((/** @type {Error} */ error) => error);
  if (job instanceof Error) return { problem: { phrase: "failed", text: job.message } };
  const key = currentKey();
  const reply = await service().convert(text, { ...options, ...job.options });
  if (reply.problem?.phrase === "refused") return { problem: { phrase: "refused", text: say("notUnderstood") } };
  if (reply.problem?.phrase !== "needsKey") return reply;
  if (key === currentKey()) await askForKey();
  return convert(text, options);
}

/** Whether some of what was typed may still be without an answer. */
export const isBehind = () => pending > 0 || failed;

export const backend = {
  /** @type {typeof convert} */
  async convert(text, options) {
    const asked = performance.now();
    pending++;
    const reply = await convert(text, options).finally(() => pending--);
    failed = Boolean(reply.problem);
    if (!failed && performance.now() - asked > LATE_MS) setTimeout(() => announce("late"));
    return reply;
  },
  /** Whatever is put in this box is there to be converted. */
  detect: async () => ({ singlish: true }),
  warm: () => service().warm(),
  /** @type {Service["learn"]} */
  learn: (typed, text) => service().learn(typed, text),
  setModes: async (/** @type {Partial<Pick<Settings, "english" | "asYouType">>} */ modes) => change(modes),
};
