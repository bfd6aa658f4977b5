/** @import { Entry, RecordStorage } from "./types.js" */
import { readEntries, writeEntries } from "./dictionary-file.js";
import { findEntry, identityOf, makeEntry, withChoice, withEdit, withEntries } from "./entries.js";
import { Lookup } from "./lookup.js";
import { StoredRecord } from "./records.js";

/** What the user has taught. A change that is refused rejects with a Problem, and changes nothing. */
export class Dictionary {
  /** @type {StoredRecord<{entries: Entry[]}>} */
  #record;
  #lookup = new Lookup([]);

  /** @param {RecordStorage} storage */
  constructor(storage) {
    this.#record = new StoredRecord(storage, "dictionary", { entries: /** @type {Entry[]} */ ([]) });
  }

  async entries() {
    return (await this.#record.read()).entries;
  }

  /** @param {() => void} listener */
  watch(listener) {
    this.#record.watch(listener);
  }

  async lookup() {
    const entries = await this.entries();
    if (this.#lookup.entries !== entries) this.#lookup = new Lookup(entries);
    return this.#lookup;
  }

  /** @param {unknown[]} given An entry that is there already keeps its count, unless it is given another. */
  async add(given) {
    const added = given.map(makeEntry);
    await this.#update((entries) => {
      const counts = new Map(entries.map((entry) => [identityOf(entry), entry.count]));
      return withEntries(
        entries,
        added.map((entry) => makeEntry({ count: counts.get(identityOf(entry)), ...entry })),
      );
    });
  }

  /**
   * @param {Entry} entry
   * @param {{text?: string, always?: boolean}} changes
   */
  change(entry, changes) {
    return this.#update((entries) => withEdit(entries, entry, changes));
  }

  /** @param {Entry} entry */
  remove(entry) {
    return this.#update((entries) => {
      const stored = findEntry(entries, entry);
      return entries.filter((other) => other !== stored);
    });
  }

  /**
   * @param {string} typed
   * @param {string} text The reading that the user chose for it.
   */
  async learn(typed, text) {
    const choice = makeEntry({ typed, text, count: 1 });
    await this.#update((entries) => withChoice(entries, choice));
  }

  /**
   * @param {Blob} file
   * @returns {Promise<number>} How many entries it held.
   */
  async import(file) {
    const entries = await readEntries(file);
    await this.add(entries);
    return entries.length;
  }

  async export() {
    return writeEntries(await this.entries());
  }

  /** @param {(entries: Entry[]) => Entry[]} change */
  #update(change) {
    return this.#record.update(({ entries }) => ({ entries: change(entries) }));
  }
}
