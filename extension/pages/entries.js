/* global Problem, control, dictionaryRecord, element, exportDictionary, importDictionary, makeEntry, report, reports,
  say, storedSettings, withEntries */
/* exported showEntries */

// The dictionary on the options page.

const ROWS_SHOWN = 100;
const storedDictionary = dictionaryRecord(storedSettings.storage);

/**
 * Runs an action on the dictionary, and says why if it fails.
 * @param {() => Promise<unknown>} action
 */
async function guarded(action) {
  reports.delete("outcome");
  control("outcome").textContent = "";
  try {
    await action();
  } catch (error) {
    report("outcome", Problem.noticeOf(error), "bad");
    await showEntries();
  }
}

/**
 * @param {Entry[]} added
 * @param {Entry} [removed]
 */
function changeEntries(added, removed) {
  return storedDictionary.update(({ entries }) => {
    const index = entries.findIndex(({ typed, text }) => typed === removed?.typed && text === removed.text);
    const merged = withEntries(
      entries.filter((_, other) => other !== index),
      added,
    );
    // An edited entry keeps its row.
    if (index >= 0 && added.length) merged.splice(index, 0, ...merged.splice(0, 1));
    return { entries: merged };
  });
}

/**
 * @param {Entry} entry
 * @param {number} index
 */
function entryRow(entry, index) {
  /** @type {(phrase: Phrase) => Record<string, string>} */
  const named = (phrase) => ({ id: `${phrase}-${index}`, "aria-label": `${say(phrase)}: ${entry.typed}` });
  const text = element("input", { ...named("becomes"), lang: "si", value: entry.text });
  const always = element("input", { ...named("always"), type: "checkbox" });
  always.checked = Boolean(entry.always);
  text.onchange = always.onchange = () => {
    const rank = always.checked ? { always: true } : { count: entry.count ?? 1 };
    guarded(() => changeEntries([makeEntry({ typed: entry.typed, text: text.value, ...rank })], entry));
  };
  const remove = element("button", named("remove"), say("remove"));
  remove.onclick = () => guarded(() => changeEntries([], entry));
  const cells = [entry.typed, text, always, String(entry.count ?? ""), remove];
  return element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
}

async function showEntries() {
  try {
    const { entries } = await storedDictionary.read();
    const sought = control("search").value.trim().toLowerCase();
    const found = entries.filter(({ typed, text }) => typed.includes(sought) || text.toLowerCase().includes(sought));
    const shown = found.slice(0, ROWS_SHOWN);
    const focused = control("rows").querySelector(":focus")?.id;
    control("rows").replaceChildren(...shown.map(entryRow));
    if (focused) control(focused)?.focus();
    control("entries").hidden = !shown.length;
    const counts = { shown: shown.length, total: entries.length };
    control("shown").textContent = say(entries.length ? "shown" : "noEntries", counts);
  } catch (error) {
    report("outcome", Problem.noticeOf(error), "bad");
  }
}

control("entry-form").onsubmit = (event) => {
  event.preventDefault();
  guarded(async () => {
    await changeEntries([makeEntry({ typed: control("typed").value, text: control("text").value, always: true })]);
    control("typed").value = control("text").value = "";
    control("typed").focus();
  });
};

control("export").onclick = () =>
  guarded(async () => {
    const file = new Blob([exportDictionary((await storedDictionary.read()).entries)], { type: "application/json" });
    element("a", { href: URL.createObjectURL(file), download: "liyanna-dictionary.json" }).click();
  });

control("import").onclick = () => control("file").click();
control("file").onchange = () =>
  guarded(async () => {
    const [file] = control("file").files ?? [];
    if (!file) return;
    // Emptied, so that the same file can be chosen again once it is mended.
    const entries = await importDictionary(file).finally(() => (control("file").value = ""));
    await changeEntries(entries);
    report("outcome", { phrase: "imported", values: { count: entries.length } }, "good");
  });

control("search").oninput = showEntries;
chrome.storage.local.onChanged.addListener((changes) => changes.dictionary && showEntries());
