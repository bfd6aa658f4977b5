/** @import { EngineOptions, Entry } from "./types.js" */
import { MAX_LENGTH, TYPED_PHRASE, typedForm } from "./entries.js";

// The server's limits.
const MAX_ENTRIES = 2000;
const MAX_CHOICES = 20;
const MAX_COUNT = 1000;

// The engine's rules.
const MIN_STEM = 3;
/** A word this long may be several, typed with no spaces. */
const MIN_RUN = 12;

/** Finds the entries that can change how a text is converted, so that a server is shown no others. */
export class Lookup {
  /** @type {Map<string, Entry[]>} */
  #byTyped = new Map();
  /** @type {Set<string>} The first word of each phrase, its first two, and so on. */
  #openings = new Set();

  /** @param {Entry[]} entries */
  constructor(entries) {
    this.entries = entries;
    for (const entry of entries) {
      const { typed } = entry;
      this.#byTyped.set(typed, [...(this.#byTyped.get(typed) ?? []), entry]);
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
    const typed = this.entries.length ? typedForm(text) : "";
    const runs = (typed.match(TYPED_PHRASE) ?? []).map((run) => run.split(" "));
    const found = [];
    for (const words of runs) {
      for (const { entries, rest } of this.#stems(words)) if (!rest || (await isEnding(rest))) found.push(...entries);
      for (const word of words) if (word.length >= MIN_RUN) found.push(...this.#inside(word));
    }
    const last = runs.at(-1)?.at(-1);
    if (completions && last && typed.endsWith(last)) found.push(...this.#startingWith(last).slice(0, completions));
    return optionsOf([...new Set(found)].slice(0, MAX_ENTRIES));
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
        for (let end = Math.min(word.length, MAX_LENGTH); end > 0; end--) {
          const entries = this.#byTyped.get(before + word.slice(0, end));
          if (entries && (end === word.length || before.length + end >= MIN_STEM)) yield { entries, rest: word.slice(end) };
        }
        if (!this.#openings.has(before + word)) break;
        before += `${word} `;
      }
    }
  }

  /** @param {string} run */
  #inside(run) {
    return this.entries.filter(({ typed }) => run.includes(typed));
  }

  /**
   * Those that always win first, and then the most chosen.
   * @param {string} start
   */
  #startingWith(start) {
    /** @param {Entry} entry */
    const weight = ({ always, count = 0 }) => (always ? Number.MAX_SAFE_INTEGER : count);
    const longer = this.entries.filter(({ typed }) => typed.startsWith(start) && typed !== start);
    return longer.sort((a, b) => weight(b) - weight(a));
  }
}

/** @param {Entry[]} entries */
function optionsOf(entries) {
  // Without a prototype, a typed "constructor" is a word like any other.
  /** @type {Record<string, string>} */
  const dictionary = Object.create(null);
  /** @type {Record<string, Record<string, number>>} */
  const prefer = Object.create(null);
  for (const { typed, text, always, count = 1 } of entries) {
    if (always) dictionary[typed] = text;
    else if (Object.keys(prefer[typed] ?? {}).length < MAX_CHOICES) {
      prefer[typed] = { ...prefer[typed], [text]: Math.min(count, MAX_COUNT) };
    }
  }
  return { dictionary, prefer };
}
