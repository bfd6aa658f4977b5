/* global Problem, element, fetchEnglishModes, languageOf, storedSettings, translator */
/* exported control, say, report, reports, showSettings, testConnection */

// What the popup and the options page share.

/** @typedef {"good" | "bad" | ""} Tone */

let say = translator("en");
/** @type {Map<string, {notice: Notice, tone: Tone}>} Kept, to be said again in another language. */
const reports = new Map();

/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * @param {string} id A status line.
 * @param {Notice} notice
 * @param {Tone} tone
 */
function report(id, notice, tone) {
  reports.set(id, { notice, tone });
  const { phrase, values } = notice;
  const parts = [values?.number && say("inEntry", values), say(phrase, values)];
  if (id === "outcome" && tone === "bad") parts.push(say("unchanged"));
  Object.assign(control(id), { textContent: parts.filter(Boolean).join(" "), className: tone });
}

/**
 * Shows the settings in the chosen language, now and whenever they change.
 * @param {(settings: Settings) => void} showOwn Shows what only this page has.
 */
async function showSettings(showOwn) {
  const show = async () => {
    const settings = await storedSettings.read();
    say = translator(settings.language);
    document.documentElement.lang = languageOf(settings.language);
    for (const node of document.querySelectorAll("[data-say]")) {
      node.textContent = say(/** @type {Phrase} */ (node.getAttribute("data-say")));
    }
    for (const node of document.querySelectorAll("[data-label]")) {
      node.ariaLabel = say(/** @type {Phrase} */ (node.getAttribute("data-label")));
      if (node instanceof HTMLInputElement) node.placeholder = node.ariaLabel;
    }
    for (const [id, { notice, tone }] of reports) report(id, notice, tone);
    control("asYouType").checked = settings.asYouType;
    control("english").value = settings.english;
    showOwn(settings);
    return settings;
  };
  chrome.storage.local.onChanged.addListener((changes) => changes.settings && show());
  control("asYouType").onchange = () => storedSettings.update(() => ({ asYouType: control("asYouType").checked }));
  control("english").onchange = () =>
    storedSettings.update(() => ({ english: /** @type {EnglishMode} */ (control("english").value) }));
  try {
    return await show();
  } catch (error) {
    report("connection", Problem.noticeOf(error), "bad");
    throw error;
  }
}

let latestTest = 0;

/** Asks the server what it offers, which also tests the key, and shows only those English modes. */
async function testConnection() {
  const test = ++latestTest;
  report("connection", { phrase: "testing" }, "");
  const settings = await storedSettings.read();
  const [outcome] = await Promise.allSettled([fetchEnglishModes(settings)]);
  if (test !== latestTest) return;
  const modes = outcome.status === "fulfilled" ? outcome.value : [];
  const select = control("english");
  select.replaceChildren(...modes.map((mode) => element("option", { value: mode, "data-say": mode }, say(mode))));
  select.value = modes.includes(settings.english) ? settings.english : "keep";
  select.parentElement?.toggleAttribute("hidden", modes.length < 2);
  if (outcome.status === "rejected") return report("connection", Problem.noticeOf(outcome.reason), "bad");
  const { protocol, hostname } = new URL(settings.server);
  const inClear = protocol === "http:" && !["127.0.0.1", "localhost", "[::1]"].includes(hostname);
  report(
    "connection",
    { phrase: inClear ? "connectedInClear" : "connected", values: { server: settings.server } },
    "good",
  );
}
