// The line that says where text is converted, and the lists of what is on offer there.

/** @import { Offer, Reply, Settings } from "../service/types.js" */
import { exposureOf } from "../service/address.js";
import { Problem } from "../service/index.js";
import { explain, report, say } from "./view.js";

let latest = 0;
/** @type {Offer | undefined} */
let offered;

/** @param {Settings} settings */
export async function showStatus(settings) {
  const { runtime, server } = settings;
  const turn = ++latest;
  if (runtime === "server") report("connection", () => say("testing"));
  /** @type {Reply<Offer>} */
  const status = await chrome.runtime.sendMessage({ type: "status" });
  if (turn !== latest) return;
  if (status.problem) return report("connection", () => status.problem.text, "bad");
  offered = status;
  showOffer(settings);
  if (status.notice) {
    const problem = new Problem(/** @type {Problem["phrase"]} */ (status.notice.phrase), status.notice.values);
    return report("connection", () => `${explain(problem)} ${say("onDevice")}`, "bad");
  }
  const connected = exposureOf(server) === "nowhere" ? "connected" : "connectedInClear";
  report("connection", () => say(status.remote ? connected : "private", { server }), "good");
}

/**
 * Says something else on the line, and drops the answer to a test that is under way.
 * @param {() => string} words
 * @param {import("./view.js").Tone} [tone]
 */
export function replaceStatus(words, tone) {
  latest++;
  report("connection", words, tone);
}

/**
 * Shows the choice that is in force: the stored one, or the default where that is not on offer.
 * @param {Settings} settings
 */
export function showOffer({ english, engine }) {
  if (!offered) return;
  for (const [id, names, chosen] of /** @type {[string, string[], string][]} */ ([
    ["english", offered.englishModes, english],
    ["engine", offered.engines, engine],
  ])) {
    const select = document.querySelector(`select#${id}`);
    if (!(select instanceof HTMLSelectElement)) continue;
    for (const option of select.options) option.hidden = option.disabled = !names.includes(option.value);
    select.value = names.includes(chosen) ? chosen : names[0];
  }
}
