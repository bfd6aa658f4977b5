/** The default engine, and the one function that assembles it. */

/** @import { Files } from "../files.js" */
/** @import { Options } from "../options.js" */
import { Detector } from "../detector.js";
import { Endings } from "../text/endings.js";
import { plain } from "../text/latin.js";
import { Scheme } from "../text/scheme.js";
import { Splitter } from "../text/spans.js";
import { Draft } from "./draft.js";
import { Hints } from "./hints.js";
import { Models } from "./models/index.js";
import { AS_TYPED } from "./models/spelling.js";
import { Obscenity } from "./obscenity.js";
import { passages } from "./passages.js";
import { Decoder } from "./ranking/decoder.js";
import { joinEndings } from "./spacing.js";
import { Suggester } from "./suggestions.js";
import { Taught } from "./taught.js";

/** @typedef {ReturnType<typeof assemble>} Parts */

/** @param {Files} files */
export function assemble(files) {
  const [models, endings] = [new Models(files), new Endings(files)];
  const decoder = new Decoder(models);
  return {
    models,
    endings,
    decoder,
    splitter: new Splitter(files, endings),
    scheme: new Scheme(files),
    detector: new Detector(files),
    obscenity: new Obscenity(files),
    hints: new Hints(models),
    suggester: new Suggester(models, decoder.network),
  };
}

/**
 * @param {string} text
 * @param {Options} options
 * @param {Parts} parts
 */
export function convertInContext(text, options, parts) {
  const { language, spelling } = parts.models;
  // An entry for `dan` must not make දානවා, typed `danwa`, into a name with an ending.
  const taught = new Taught(options, parts, (typed, ending) => {
    const { token } = spelling.usualReading(plain(typed));
    return token === AS_TYPED || language.vocabulary.at(token).endsWith(ending);
  });
  const draft = wordByWord(text, options, taught, parts);
  const within = { ...options, context: "", unfinished: false, suggestions: 0, alternatives: 0 };
  for (const { run, pieces } of draft.runs) {
    const spaced = joinEndings(wordByWord(pieces.join(" "), within, taught, parts).segments, 0, parts);
    const text = spaced.map((piece) => piece.text).join("");
    if (text === run.text || !spaced.some(({ kind }) => kind === "sinhala")) continue;
    run.alternatives = [run.text, ...run.alternatives].filter((other) => other !== text).slice(0, options.alternatives);
    Object.assign(run, { text, kind: "sinhala", confidence: Math.min(...spaced.map(({ confidence }) => confidence)) });
  }
  return { segments: joinEndings(draft.segments, options.alternatives, parts), suggestions: draft.suggestions };
}

/**
 * With the white space as it was typed.
 * @param {string} text
 * @param {Options} options
 * @param {Taught} taught
 * @param {Parts} parts
 */
function wordByWord(text, options, taught, parts) {
  const { splitter, hints, models } = parts;
  // Characters are code points, as in Python, and each takes at most two UTF-16 units.
  const characters = models.constants.number("context characters");
  const tail = [...options.context.slice(-2 * characters)].slice(-characters).join("");
  const context = taught.settle(splitter.split(tail).slice(-models.constants.number("context spans")));
  const own = taught.settle(splitter.split(text));
  const [spans, segments] = [context.spans.concat(own.spans), context.segments.concat(own.segments)];
  const leans = hints.leans(spans, taught.english);
  const draft = new Draft(own.segments, options, taught, parts);
  for (const passage of passages(spans, segments, leans, context.spans.length, options.unfinished, models.constants)) {
    if (passage.words.length > passage.context) draft.fill(passage);
  }
  return draft;
}
