/** @import { RecordStorage } from "./types.js" */
import { Problem } from "./problem.js";

/**
 * One stored record with a format version. It is read once, and again only after a change. An older record is
 * migrated as it is read. One from a later release is neither read nor overwritten.
 * @template {object} Fields
 */
export class StoredRecord {
  /** @type {Promise<Fields> | undefined} */
  #kept;

  /**
   * @param {RecordStorage} storage
   * @param {string} key
   * @param {Fields} defaults
   * @param {((stored: any) => object)[]} [migrations] The first turns format 1 into format 2, and so on.
   */
  constructor(storage, key, defaults, migrations = []) {
    this.storage = storage;
    this.key = key;
    this.defaults = defaults;
    this.migrations = migrations;
    this.format = migrations.length + 1;
    this.watch(() => (this.#kept = undefined));
  }

  /** @returns {Promise<Fields>} The same object until the record changes. */
  read() {
    return (this.#kept ??= this.storage
      .read(this.key)
      .then((stored) => this.open(stored))
      .catch((error) => {
        this.#kept = undefined;
        throw error;
      }));
  }

  /**
   * Only what was ever changed is stored, so the rest follows the defaults.
   * @param {(current: Fields) => Partial<Fields>} change
   */
  async update(change) {
    try {
      await this.storage.update(this.key, (stored) => ({
        ...this.#migrated(stored),
        ...change(this.open(stored)),
        format: this.format,
      }));
    } finally {
      this.#kept = undefined;
    }
  }

  /** @param {() => void} listener */
  watch(listener) {
    this.storage.watch(this.key, listener);
  }

  /**
   * @param {unknown} stored
   * @returns {Fields}
   */
  open(stored) {
    return { ...this.defaults, ...this.#migrated(stored) };
  }

  /** @param {any} stored */
  #migrated(stored) {
    const format = stored?.format ?? 1;
    if (format > this.format) throw new Problem("newerFormat", { format });
    return this.migrations.slice(format - 1).reduce((record, migrate) => migrate(record), stored ?? {});
  }
}
