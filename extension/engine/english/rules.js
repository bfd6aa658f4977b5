/** Reads data/english_rules.tsv: the constants and the grammar, which the Python engine shares. */

/** @import { Files } from "../files.js" */

/**
 * @template T
 * @param {(name: string) => T} make
 */
function remembered(make) {
  /** @type {Map<string, T>} */
  const made = new Map();
  return (/** @type {string} */ name) => made.get(name) ?? /** @type {T} */ (made.set(name, make(name)).get(name));
}

export class Rules {
  /** @type {Map<string, string[][]>} */
  #rows = new Map();

  /** @param {Files} files */
  constructor(files) {
    for (const [name, ...fields] of files.table("english_rules")) this.#rows.set(name, [...this.rows(name), fields]);
  }

  /** @param {string} name */
  rows(name) {
    return this.#rows.get(name) ?? [];
  }

  number = remembered((name) => Number(this.rows(name)[0][0]));
  words = remembered((name) => this.rows(name)[0][0].split(" "));
  #pattern = remembered((name) => whole(this.rows(name)[0][0]));
  #changes = remembered((name) =>
    this.rows(name)
      .flat()
      .map((field) => ({
        pattern: new RegExp(field.slice(0, field.lastIndexOf(">"))),
        replacement: field.slice(field.lastIndexOf(">") + 1),
      })),
  );
  #anyChange = remembered((name) => {
    const groups = this.#changes(name).map(({ pattern }) => `(${pattern.source})`);
    return new RegExp(groups.join("|"), "g");
  });

  /**
   * @param {string} name
   * @param {string} text
   */
  match(name, text) {
    return this.#pattern(name).exec(text);
  }

  /**
   * Make the first change of the row that applies.
   * @param {string} name
   * @param {string} text
   */
  rewrite(name, text) {
    const change = this.#changes(name).find(({ pattern }) => pattern.test(text));
    return change ? text.replace(change.pattern, change.replacement) : text;
  }

  /**
   * Make every change of the row, wherever it applies.
   * @param {string} name
   * @param {string} text
   */
  substitute(name, text) {
    const changes = this.#changes(name);
    return text.replace(
      this.#anyChange(name),
      (_, ...groups) => changes[groups.findIndex((group) => group !== undefined)].replacement,
    );
  }
}

/** @param {string} pattern */
export const whole = (pattern) => new RegExp(`^(?:${pattern})$`);

/**
 * The first item with the least cost.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} cost
 */
export const cheapest = (items, cost) => items.reduce((best, item) => (cost(item) < cost(best) ? item : best));

/**
 * @param {string} text
 * @param {string} suffix
 */
export const without = (text, suffix) => (text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text);
