/** @import { EngineOptions, Entry } from "./types.js" */
import { MAX_LENGTH, TYPED_PHRASE, typedForm } from "./entries.js";

// The server's limits.
const MAX_ENTRIES = 2000;
const MAX_CHOICES = 20;
const MAX_COUNT = 1000;

// As "stem letters" and "run letters" in data/engine.tsv: the shortest word that takes an ending, and the shortest
// that may be several typed with no spaces.
const MIN_STEM = 3;
const MIN_RUN = 7;
/** The engine ranks single words only, so a phrase that has been chosen this often simply wins. */
const PHRASE_WINS_AT = 2;

/** Finds the entries that can change how a text is converted, so that a server is shown no others. */
export class Lookup {
  /** @type {Map<string, Entry[]>} */
  #byTyped = new Map();
  /** @type {Set<string>} The first word of each phrase, its first two, and so on. */
  #openings = new Set();
  /** @type {Entry[]} Those that always win first, and then the most chosen. */
  #ranked;

  /** @param {Entry[]} entries */
  constructor(entries) {
    this.entries = entries;
    /** @param {Entry} entry */
    const weight = ({ always, count = 0 }) => (always ? Number.MAX_SAFE_INTEGER : count);
    this.#ranked = entries
      .toSorted((a, b) => weight(b) - weight(a))
      .flatMap((entry) => {
        if (!entry.typed.includes(" ")) return [entry];
        return weight(entry) >= PHRASE_WINS_AT ? [{ ...entry, always: /** @type {const} */ (true) }] : [];
      });
    for (const entry of this.#ranked) {
      const { typed } = entry;
      this.#byTyped.get(typed)?.push(entry) ?? this.#byTyped.set(typed, [entry]);
      for (const { index } of typed.matchAll(/ /g)) this.#openings.add(typed.slice(0, index));
    }
  }

  /**
   * @param {string} text
   * @param {number} completions How many entries to add that the text's last word may grow into.
   * @param {(typed: string) => boolean | Promise<boolean>} isEnding
   * @returns {Promise<Pick<EngineOptions, "dictionary" | "prefer">>}
   */
  async optionsFor(text, completions, isEnding) {
    const typed = this.#ranked.length ? typedForm(text) : "";
    const runs = (typed.match(TYPED_PHRASE) ?? []).map((run) => run.split(" "));
    /** @type {Set<Entry>} */
    const found = new Set();
    for (const words of runs) {
      for (const { entry, rest } of this.#stems(words)) {
        if (!rest || (entry.always && (await isEnding(rest)))) found.add(entry);
      }
    }
    const last = runs.at(-1)?.at(-1);
    if (completions && last && typed.endsWith(last)) {
      const longer = this.#ranked.filter((entry) => entry.typed.startsWith(last) && entry.typed !== last);
      for (const entry of longer.slice(0, completions)) found.add(entry);
    }
    for (const word of new Set(runs.flat())) for (const entry of this.#inside(word)) found.add(entry);
    return optionsOf([...found].slice(0, MAX_ENTRIES));
  }

  /**
   * The entries that a word or a phrase starts with, and the letters that they leave over.
   * @param {string[]} words
   */
  *#stems(words) {
    for (let start = 0; start < words.length; start++) {
      let before = "";
      for (let place = start; place < words.length; place++) {
        const word = words[place];
        for (let end = Math.min(word.length, MAX_LENGTH); end >= Math.min(word.length, MIN_STEM); end--) {
          for (const entry of this.#byTyped.get(before + word.slice(0, end)) ?? [])
            yield { entry, rest: word.slice(end) };
        }
        if (!this.#openings.has(before + word)) break;
        before += `${word} `;
      }
    }
  }

  /**
   * The entries among the words that `run` may be split into. No piece is a single letter.
   * @param {string} run
   */
  *#inside(run) {
    if (run.length < MIN_RUN || run.length > MAX_LENGTH) return;
    for (let start = 0; start < run.length; start += start ? 1 : 2) {
      for (let end = start + MIN_STEM; end <= run.length; end++) {
        // Two words alone are split only if the second is longer than an ending.
        const roomAfter = start ? end !== run.length - 1 : run.length - end > MIN_STEM;
        if (roomAfter) yield* this.#byTyped.get(run.slice(start, end)) ?? [];
      }
    }
  }
}

/** @param {Entry[]} entries Best first, among those of one word. */
function optionsOf(entries) {
  // Without a prototype, a typed "constructor" is a word like any other.
  /** @type {Record<string, string>} */
  const dictionary = Object.create(null);
  /** @type {Record<string, Record<string, number>>} */
  const prefer = Object.create(null);
  for (const { typed, text, always, count = 1 } of entries) {
    if (typed in dictionary) continue;
    if (always) dictionary[typed] = text;
    else if (Object.keys(prefer[typed] ?? {}).length < MAX_CHOICES) {
      prefer[typed] = { ...prefer[typed], [text]: Math.min(count, MAX_COUNT) };
    }
  }
  return { dictionary, prefer };
}
