/** The converter: Singlish in, Sinhala out. It mirrors liyanna/conversion/, and touches no browser API. */

/** @import { Files, Read } from "./files.js" */
/** @import { Options } from "./options.js" */
import { EnglishModes } from "./english/index.js";
import { openFiles } from "./files.js";
import { assemble, convertInContext } from "./hybrid/engine.js";
import { convertExactly } from "./hybrid/exact.js";
import { withReading } from "./hybrid/suggestions.js";
import { withDefaults } from "./options.js";
import { conversion, segment } from "./result.js";

export { ModelError } from "./files.js";

/**
 * Rejects with a ModelError that names the file, if one is missing, cut short or in another format.
 * @param {Read} read
 */
export async function openConverter(read) {
  return new Converter(await openFiles(read));
}

/** What it returns depends on nothing but the call. */
class Converter {
  #parts;
  #english;

  /** @param {Files} files */
  constructor(files) {
    const { models } = (this.#parts = assemble(files));
    this.#english = new EnglishModes(files, { logProb: (words) => models.language.logProb(words) });
  }

  /**
   * What /v1/convert returns.
   * @param {string} text
   * @param {Partial<Options>} [given]
   */
  convert(text, given = {}) {
    const options = withDefaults(given);
    if (typeof text !== "string") throw new TypeError("the text must be a string");
    if (options.only_singlish && !this.detect(text).singlish) {
      return conversion(text ? [segment(text, text, "other")] : [], options.suggestions ? [] : undefined);
    }
    const read =
      options.engine === "exact"
        ? { segments: convertExactly(text, options, this.#parts), suggestions: [] }
        : convertInContext(text, options, this.#parts);
    const segments =
      options.english === "keep" && !options.translate.length
        ? read.segments
        : this.#english.apply(read.segments, options);
    if (!options.suggestions) return conversion(segments);
    return conversion(
      segments,
      withReading(read.suggestions, segments.at(-1), options.suggestions, this.#parts.models),
    );
  }

  /**
   * What /v1/detect returns.
   * @param {string} text
   */
  detect(text) {
    if (typeof text !== "string") throw new TypeError("the text must be a string");
    return this.#parts.detector.detect(text);
  }
}
