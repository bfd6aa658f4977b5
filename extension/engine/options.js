/** What a caller can ask of a conversion. docs/api.md describes each option. */

/**
 * @typedef {object} Options
 * @property {"keep" | "spell" | "translate"} english
 * @property {string} engine
 * @property {number} alternatives
 * @property {string} context
 * @property {Record<string, string>} dictionary
 * @property {Record<string, Record<string, number>>} prefer
 * @property {string[]} translate
 * @property {boolean} unfinished
 * @property {number} suggestions
 * @property {boolean} only_singlish
 */

/** @typedef {(value: any) => boolean} Test */
/** @type {Test} */
const isText = (value) => typeof value === "string";
/** @type {Test} */
const isCount = (value) => Number.isInteger(value) && value >= 0;
/** @type {(test: Test) => Test} */
const recordOf = (test) => (value) =>
  Object.prototype.toString.call(value) === "[object Object]" && Object.values(value).every(test);

/** @typedef {[fallback: unknown, test: Test, wanted: string]} Field */
/** @type {(...names: string[]) => Field} */
const oneOf = (...names) => [names[0], (value) => names.includes(value), `one of ${names.join(", ")}`];
/** @type {Field} */
const UP_TO_TEN = [0, (value) => isCount(value) && value <= 10, "a whole number from 0 to 10"];
/** @type {Field} */
const FLAG = [false, (value) => typeof value === "boolean", "true or false"];

/** @type {Map<string, Field>} */
const FIELDS = new Map([
  ["english", oneOf("keep", "spell", "translate")],
  ["engine", oneOf("hybrid", "exact")],
  ["alternatives", UP_TO_TEN],
  ["context", ["", isText, "a string"]],
  ["dictionary", [{}, recordOf(isText), "an object of strings"]],
  ["prefer", [{}, recordOf(recordOf(isCount)), "an object of objects of counts"]],
  ["translate", [[], (value) => Array.isArray(value) && value.every(isText), "an array of strings"]],
  ["unfinished", FLAG],
  ["suggestions", UP_TO_TEN],
  ["only_singlish", FLAG],
]);
const DEFAULTS = Object.fromEntries([...FIELDS].map(([name, [fallback]]) => [name, fallback]));

/**
 * The options, checked, with every default filled in.
 * @param {Partial<Options>} given
 */
export function withDefaults(given) {
  const options = { ...DEFAULTS };
  for (const [name, value] of Object.entries(given)) {
    const [, test, wanted] = FIELDS.get(name) ?? [];
    if (!test) throw new TypeError(`there is no option "${name}"`);
    if (value === undefined) continue;
    if (!test(value)) throw new TypeError(`the option "${name}" must be ${wanted}`);
    options[name] = value;
  }
  if (options.suggestions && !options.unfinished) {
    throw new TypeError("suggestions are for a word that is still being typed: set `unfinished` too");
  }
  return /** @type {Options} */ (options);
}
