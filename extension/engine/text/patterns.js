/** Compiles the patterns that Python and JavaScript share. data/patterns.tsv describes their syntax. */

export class Patterns {
  #named;

  /** @param {import("../files.js").Files} files */
  constructor(files) {
    this.#named = Object.fromEntries(files.table("patterns"));
  }

  /**
   * @param {string} pattern
   * @param {string} [flags]
   */
  compile(pattern, flags = "") {
    return new RegExp(this.#expand(pattern), `u${flags}`);
  }

  /**
   * @param {string} pattern
   * @returns {string}
   */
  #expand(pattern) {
    // Odd pieces are names, whose spaces separate nothing.
    const pieces = pattern.split(/\{([a-z][a-z ]+)\}/);
    const body = pieces.map((piece, odd) => (odd % 2 ? this.#expand(this.#named[piece]) : piece.replaceAll(" ", "|")));
    return pieces.some((piece, odd) => !(odd % 2) && piece.includes(" ")) ? `(?:${body.join("")})` : body.join("");
  }
}
