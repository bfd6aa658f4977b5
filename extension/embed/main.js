/* global Watcher, isMarked, openInWorker, readerAt */
/* exported startEmbed */

// The last part of /embed.js. It does in the page what the extension's background does, with no key.

/** Problems that only the site's owner can mend. */
const OWNERS_PROBLEMS = ["unreachable", "needsKey", "notLiyanna", "inClear", "noModels"];
/** How many characters are converted at a time on the page's own thread. */
const PIECE_IN_PAGE = 80;

/** This script's tag. A module is not told which it is, but a stack trace names its address. */
function ownScript() {
  if (document.currentScript instanceof HTMLScriptElement) return document.currentScript;
  const trace = new Error().stack ?? "";
  const scripts = [...document.scripts].filter(({ src }) => src);
  return scripts.find(({ src }) => trace.includes(src)) ?? scripts.find(({ src }) => /\/embed\.js\b/.test(src));
}

/**
 * The engine in a worker, or in the page where its policy allows none.
 * @param {string} folder
 * @param {typeof import("../service/index.js")} parts
 */
function deviceAt(folder, { DeviceEngine }) {
  /** @type {ReturnType<typeof openInWorker> | undefined} */
  let worker;
  const inPage = async () => (await import(`${folder}engine/index.js`)).openConverter(readerAt(folder));
  return new DeviceEngine(async () => {
    const call = await (worker ??= openInWorker(folder));
    if (call) await call("open");
    if (call) return { convert: (...given) => call("convert", ...given), detect: (text) => call("detect", text) };
    const engine = new DeviceEngine(inPage, { piece: PIECE_IN_PAGE });
    await engine.load();
    return engine;
  });
}

/** @param {"server" | "device"} usual What converts unless the tag says otherwise. A static site has no server. */
async function startEmbed(usual) {
  const script = ownScript();
  if (!script) return console.warn("Liyanna: load embed.js with a <script src> tag.");
  if (document.documentElement.hasAttribute("data-liyanna-embed")) return;
  document.documentElement.setAttribute("data-liyanna-embed", "");

  const server = new URL(".", script.src).href.replace(/\/$/, "");
  const folder = `${server}/extension/`;
  const { english, lang = document.documentElement.lang, asYouType, engine } = script.dataset;
  const remote = usual === "server" && engine !== "device";
  /** @type {Modes & {language: "en" | "si"}} */
  const chosen = {
    english: english === "spell" || english === "translate" ? english : "keep",
    asYouType: asYouType !== undefined && asYouType !== "false",
    language: /^si\b/i.test(lang) ? "si" : "en",
  };

  const loading = import(`${folder}service/index.js`).then(
    (/** @type {typeof import("../service/index.js")} */ parts) => {
      const defaults = {
        ...chosen,
        server,
        runtime: /** @type {"server" | "device"} */ (remote ? "server" : "device"),
      };
      const device = remote ? undefined : deviceAt(folder, parts);
      return new parts.Service({ storage: parts.pageStorage(), defaults, device });
    },
  );
  /** @param {string} advice */
  const unavailable = (advice) => {
    console.warn(`Liyanna: ${advice}`);
    return { problem: { phrase: "unavailable" } };
  };
  const service = loading.catch((error) => void unavailable(`${folder} must be served to this site. ${error}`));

  /** @type {Backend} */
  const backend = {
    async convert(text, options) {
      const reply = await (await service)?.convert(text, options);
      if (reply && !(reply.problem && OWNERS_PROBLEMS.includes(reply.problem.phrase))) return reply;
      const advice = remote ? ` Is ${location.origin} in the server's LIYANNA_ALLOWED_ORIGINS?` : "";
      return unavailable((reply?.problem?.text ?? "The scripts did not load.") + advice);
    },
    detect: async (text) => (await service)?.detect(text) ?? { singlish: false },
    warm: async () => (await service)?.warm(),
    learn: async (typed, text) => (await service)?.learn(typed, text),
    setModes: async (modes) => (await service)?.setModes(modes),
  };
  const watcher = new Watcher(backend, isMarked, new AbortController().signal);
  // Keys that come while the rest is loading already count.
  watcher.configure({ ...chosen, remote, enabled: true });
  const stored = await (await service)?.settings.read().catch(() => null);
  if (stored) watcher.configure({ ...watcher.settings, english: stored.english, asYouType: stored.asYouType });
}
