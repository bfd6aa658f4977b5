/* global Problem, StoredRecord */
/* exported dictionaryRecord, makeEntry, withEntries, withChoice, wordOptions, exportDictionary, importDictionary */

const DICTIONARY_FORMAT = 1;
const MAX_ENTRIES = 20_000;
const MAX_FILE_MEGABYTES = 10;
// The server's limits.
const MAX_ENTRY_LENGTH = 64;
const MAX_ENTRIES_SENT = 2000;
const MAX_CHOICES_SENT = 20;
const MAX_COUNT_SENT = 1000;

const TYPED_WORD = /[\p{Script=Latin}\d][\p{Script=Latin}\p{M}\d]*(?:['’]\p{Script=Latin}+)*/gu;

/**
 * @param {RecordStorage} storage
 * @returns {StoredRecord<{entries: Entry[]}>}
 */
function dictionaryRecord(storage) {
  return new StoredRecord(storage, "dictionary", DICTIONARY_FORMAT, { entries: /** @type {Entry[]} */ ([]) });
}

/**
 * Checks an entry from the user or from a file, and gives it in its stored form.
 * @param {any} given
 * @returns {Entry}
 */
function makeEntry(given) {
  const [typed, text] = [given?.typed, given?.text].map((field) => (typeof field === "string" ? field.trim() : ""));
  const limit = MAX_ENTRY_LENGTH;
  if (typed.length > limit || typed.match(TYPED_WORD)?.[0] !== typed) throw new Problem("badTyped", { limit });
  if (!text || text.length > limit || /[\p{Cc}\p{Cs}\ufffc]/u.test(text)) throw new Problem("badText", { limit });
  const entry = { typed: typed.toLowerCase().normalize(), text: text.normalize() };
  if (given.always === true && given.count === undefined) return { ...entry, always: true };
  if (!given.always && Number.isSafeInteger(given.count) && given.count > 0) return { ...entry, count: given.count };
  throw new Problem("badRank");
}

/**
 * Adds entries, newest first. Each replaces one with the same two texts, and a word has only one that always wins.
 * @param {Entry[]} entries
 * @param {Entry[]} added
 */
function withEntries(entries, added) {
  const taken = new Set();
  const merged = [...added, ...entries].filter(({ typed, text, always }) => {
    const keys = always ? [`${typed} ${text}`, typed] : [`${typed} ${text}`];
    if (keys.some((key) => taken.has(key))) return false;
    for (const key of keys) taken.add(key);
    return true;
  });
  if (merged.length > MAX_ENTRIES) throw new Problem("dictionaryFull", { limit: MAX_ENTRIES });
  return merged;
}

/**
 * Counts a correction. It takes one count from each rival, so corrections of an ambiguous word in both directions
 * cancel out, and the sentence decides again.
 * @param {Entry[]} entries
 * @param {Entry} choice
 */
function withChoice(entries, choice) {
  const same = entries.find(({ typed, text }) => typed === choice.typed && text === choice.text);
  const rest = entries.flatMap((entry) => {
    if (entry.typed !== choice.typed || !entry.count || entry === same) return [entry];
    return entry.count > 1 ? [{ ...entry, count: entry.count - 1 }] : [];
  });
  return same?.always ? rest : withEntries(rest, [{ ...choice, count: (same?.count ?? 0) + 1 }]);
}

/**
 * The `dictionary` and `prefer` options for a text: only the entries whose word it holds.
 * @param {Entry[]} entries
 * @param {string} text
 */
function wordOptions(entries, text) {
  const words = new Set(text.toLowerCase().normalize().match(TYPED_WORD));
  // Without a prototype, a typed "constructor" is a word like any other.
  /** @type {Record<string, string>} */
  const dictionary = Object.create(null);
  /** @type {Record<string, Record<string, number>>} */
  const prefer = Object.create(null);
  for (const { typed, text, count } of entries.filter(({ typed }) => words.has(typed)).slice(0, MAX_ENTRIES_SENT)) {
    if (!count) dictionary[typed] = text;
    else if (Object.keys(prefer[typed] ?? {}).length < MAX_CHOICES_SENT) {
      prefer[typed] = { ...prefer[typed], [text]: Math.min(count, MAX_COUNT_SENT) };
    }
  }
  return { dictionary, prefer };
}

/** @param {Entry[]} entries */
function exportDictionary(entries) {
  const lines = entries.map((entry) => `  ${JSON.stringify(entry, ["typed", "text", "always", "count"])}`);
  return `{"format": ${DICTIONARY_FORMAT}, "entries": [\n${lines.join(",\n")}\n]}\n`;
}

/**
 * The entries of an exported file. It throws at the first fault, with the entry's `number` where there is one.
 * @param {Blob} file
 * @returns {Promise<Entry[]>}
 */
async function importDictionary(file) {
  if (file.size > MAX_FILE_MEGABYTES * 1e6) throw new Problem("fileTooLarge", { megabytes: MAX_FILE_MEGABYTES });
  const bytes = await file.arrayBuffer();
  let saved;
  try {
    saved = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw error instanceof SyntaxError ? new Problem("notJson", { reason: error.message }) : new Problem("notUtf8");
  }
  if (saved?.format > DICTIONARY_FORMAT) throw new Problem("newerFormat", { format: saved.format });
  if (saved?.format !== DICTIONARY_FORMAT || !Array.isArray(saved.entries)) throw new Problem("notDictionary");
  return /** @type {unknown[]} */ (saved.entries).map((given, index) => {
    try {
      return makeEntry(given);
    } catch (error) {
      const { phrase, values } = Problem.noticeOf(error);
      throw new Problem(phrase, { ...values, number: index + 1 });
    }
  });
}
