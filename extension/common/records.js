/* global Problem */
/* exported StoredRecord */

/**
 * One stored record with a format version. A record from a later release is neither read nor overwritten.
 * @template {object} Fields
 */
class StoredRecord {
  /**
   * @param {RecordStorage} storage
   * @param {string} key
   * @param {number} format
   * @param {Fields} defaults
   */
  constructor(storage, key, format, defaults) {
    this.storage = storage;
    this.key = key;
    this.format = format;
    this.defaults = defaults;
  }

  async read() {
    return this.#open(await this.storage.read(this.key));
  }

  /** @param {(current: Fields) => Partial<Fields>} change */
  update(change) {
    return this.storage.update(this.key, (stored) => ({
      ...stored,
      ...change(this.#open(stored)),
      format: this.format,
    }));
  }

  /**
   * @param {any} stored
   * @returns {Fields}
   */
  #open(stored) {
    if (stored?.format > this.format) throw new Problem("newerFormat", { format: stored.format });
    return { ...this.defaults, ...stored };
  }
}
