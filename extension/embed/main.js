/* global Service, Watcher, settingsRecord */

// The last part of /embed.js. It does in the page what the extension's background does, with no key.

/** Problems that only the site's owner can mend. */
const OWNERS_PROBLEMS = ["unreachable", "needsKey", "notLiyanna"];

/** @returns {RecordStorage} The site's `localStorage`, or memory alone where the browser blocks that. */
function pageStorage() {
  const unsaved = new Map();
  /** @param {string} key */
  const read = (key) => {
    try {
      return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`liyanna.${key}`) ?? "null");
    } catch {
      return null;
    }
  };
  return {
    read: async (key) => read(key),
    async update(key, change) {
      unsaved.set(key, change(read(key)));
      try {
        localStorage.setItem(`liyanna.${key}`, JSON.stringify(unsaved.get(key)));
        unsaved.delete(key);
      } catch {
        // It lasts until the page closes.
      }
    },
  };
}

/** @param {HTMLScriptElement} script */
async function startEmbed(script) {
  if (document.documentElement.hasAttribute("data-liyanna-embed")) return;
  document.documentElement.setAttribute("data-liyanna-embed", "");

  const server = new URL(".", script.src).href.replace(/\/$/, "");
  const { english, lang = document.documentElement.lang, asYouType } = script.dataset;
  const settings = settingsRecord(pageStorage(), {
    server,
    english: english === "spell" || english === "translate" ? english : "keep",
    asYouType: asYouType !== undefined && asYouType !== "false",
    language: /^si\b/i.test(lang) ? "si" : "en",
  });
  const service = new Service(settings);

  /** @type {Backend} */
  const backend = {
    async convert(text, context) {
      const reply = await service.convert(text, context);
      if (!reply.problem || !OWNERS_PROBLEMS.includes(reply.problem.phrase)) return reply;
      console.warn(`Liyanna: is ${server} up, with ${location.origin} in its LIYANNA_ALLOWED_ORIGINS?`);
      return { problem: { phrase: "unavailable" } };
    },
    learn: (typed, text) => service.learn(typed, text),
    setModes: (modes) => service.setModes(modes),
  };
  const watcher = new Watcher(
    backend,
    (field) => field.closest("[data-liyanna]") !== null,
    new AbortController().signal,
  );
  watcher.configure({ ...(await settings.read()), enabled: true });
}

startEmbed(/** @type {HTMLScriptElement} */ (document.currentScript));
