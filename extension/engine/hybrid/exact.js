/** `engine=exact`: the key scheme alone, letter for letter. */

/** @import { Options } from "../options.js" */
/** @import { Parts } from "./engine.js" */
import { Role } from "../text/spans.js";
import { Taught } from "./taught.js";

/**
 * @param {string} text
 * @param {Options} options
 * @param {Parts} parts
 */
export function convertExactly(text, options, parts) {
  const taught = new Taught(options, parts, (typed, ending) => parts.scheme.readExactly(typed).endsWith(ending));
  const { spans, segments } = taught.settle(parts.splitter.split(text));
  spans.forEach(({ text, role }, index) => {
    const exact =
      (role === Role.WORD || role === Role.ENDING) && !segments[index].pinned && parts.scheme.readExactly(text);
    if (exact)
      Object.assign(segments[index], {
        text: exact,
        kind: "sinhala",
        alternatives: [text].slice(0, options.alternatives),
      });
  });
  return segments;
}
