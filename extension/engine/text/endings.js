/** Reads the Sinhala endings that get typed onto a number, a name or an English word: `kwth` is ක්වත්. */

import { VIRAMA, VOWEL_SIGNS } from "./sinhala.js";

export class Endings {
  /** @type {Record<string, string[][] | undefined>} By the kind before it and its first key: keys, text and kind. */
  #links = {};

  /** @param {import("../files.js").Files} files */
  constructor(files) {
    for (const [kind, follows, text, spellings] of files.table("ending-chains")) {
      for (const keys of spellings.split(" ")) {
        for (const before of follows.split(" ")) (this.#links[`${before} ${keys[0]}`] ??= []).push([keys, text, kind]);
      }
    }
  }

  /**
   * What the letters write, if they are all endings.
   * @param {string} typed
   * @param {boolean} [onWord] Leave out the endings that only a number takes.
   */
  read(typed, onWord = false) {
    const keys = typed
      .toLowerCase()
      .replaceAll("v", "w")
      .replace(/([aeiou])\1+|(d)h/g, "$1$2");
    return (onWord ? null : this.#chain(keys, "number")) ?? this.#chain(keys, "word");
  }

  /**
   * @param {string} typed
   * @param {string} before
   * @returns {string | null}
   */
  #chain(typed, before) {
    for (const [keys, text, kind] of this.#links[`${before} ${typed[0]}`] ?? []) {
      if (typed === keys) return text;
      const rest = typed.startsWith(keys) && this.#chain(typed.slice(keys.length), kind);
      if (rest) return (VOWEL_SIGNS.includes(rest[0]) && text.endsWith(VIRAMA) ? text.slice(0, -1) : text) + rest;
    }
    return null;
  }
}
