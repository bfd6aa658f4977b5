// Dictionary entries, and how lists of them change. Lists are newest first.

/** @import { Entry } from "./types.js" */
import { Problem } from "./problem.js";

const MAX_ENTRIES = 20_000;
/** The server's limit on a choice. */
export const MAX_LENGTH = 64;

const WORD = String.raw`[\p{Script=Latin}\d][\p{Script=Latin}\p{M}\d]*(?:['’]\p{Script=Latin}+)*`;
/** Words with a space between them, in text that `typedForm` has been over. */
export const TYPED_PHRASE = new RegExp(`${WORD}(?: ${WORD})*`, "gu");

/**
 * Text as an entry's `typed` holds it.
 * @param {string} text
 */
export function typedForm(text) {
  return text
    .toLowerCase()
    .normalize()
    .replace(/[^\S\n]+/g, " ");
}

/**
 * Checks an entry from the user or from a file, and gives it in its stored form.
 * @param {any} given
 * @returns {Entry}
 */
export function makeEntry(given) {
  const [written, text] = [given?.typed, given?.text].map((field) => (typeof field === "string" ? field.trim() : ""));
  const typed = typedForm(written);
  const limit = MAX_LENGTH;
  if (typed.length > limit || typed.match(TYPED_PHRASE)?.[0] !== typed) throw new Problem("badTyped", { limit });
  if (!text || text.length > limit || /[\p{Cc}\p{Cs}\ufffc]/u.test(text)) throw new Problem("badText", { limit });
  const { always, count } = given;
  const ranked = count === undefined ? always : Number.isSafeInteger(count) && count > 0;
  if (!ranked || (always && always !== true)) throw new Problem("badRank");
  return { typed, text: text.normalize(), ...(always && { always }), ...(count && { count }) };
}

/** @param {Entry} entry What no two entries share. */
export function identityOf({ typed, text }) {
  return `${typed}\t${text}`;
}

/**
 * @param {Entry[]} entries
 * @param {Entry} entry
 */
export function findEntry(entries, entry) {
  return entries.find(({ typed, text }) => typed === entry.typed && text === entry.text);
}

/**
 * Each added entry replaces one with the same two texts. A word has only one entry that always wins: an older one is
 * left with its count, if it has any.
 * @param {Entry[]} entries
 * @param {Entry[]} added
 */
export function withEntries(entries, added) {
  const [seen, decided] = [new Set(), new Set()];
  const merged = [...added, ...entries].flatMap((entry) => {
    const { typed, text, always, count } = entry;
    if (seen.has(identityOf(entry))) return [];
    seen.add(identityOf(entry));
    if (always && decided.has(typed)) return count ? [{ typed, text, count }] : [];
    if (always) decided.add(typed);
    return [entry];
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
export function withChoice(entries, choice) {
  const same = findEntry(entries, choice);
  const rest = entries.flatMap((entry) => {
    const { typed, always, count = 0 } = entry;
    if (typed !== choice.typed || always || entry === same) return [entry];
    return count > 1 ? [{ ...entry, count: count - 1 }] : [];
  });
  return same?.always ? rest : withEntries(rest, [{ ...choice, count: (same?.count ?? 0) + 1 }]);
}

/**
 * An edited entry keeps its place and its count. One that now reads like another takes that one in.
 * @param {Entry[]} entries
 * @param {Entry} entry
 * @param {{text?: string, always?: boolean}} changes
 */
export function withEdit(entries, entry, changes) {
  const stored = findEntry(entries, entry);
  const rest = entries.filter((other) => other !== stored);
  const edited = makeEntry({ count: 1, ...(stored ?? entry), ...changes });
  const twin = findEntry(rest, edited);
  const always = edited.always ?? twin?.always;
  const count = ((stored ?? entry).count ?? 0) + (twin?.count ?? 0);
  const [placed, ...others] = withEntries(rest, [
    makeEntry({ ...edited, always, count: count || (always ? undefined : 1) }),
  ]);
  return others.toSpliced(stored ? entries.indexOf(stored) : 0, 0, placed);
}
