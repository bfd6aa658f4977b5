/** The only two changes to white space: an ending typed apart joins its word, and a run of words is split. */

/** @import { Segment } from "../result.js" */
/** @import { Parts } from "./engine.js" */
/** @import { Models } from "./models/index.js" */
/** @import { Edge } from "./ranking/decoder.js" */
import { isAscii } from "../text/latin.js";
import { NATS_PER_STEP, NEVER } from "./constants.js";
import { AS_TYPED, UNSEEN } from "./models/spelling.js";
import { F } from "./ranking/features.js";

const SHORTEST_PIECE = 2;

/**
 * `gedara ta` → ගෙදරට. What was typed apart stays among the alternatives.
 * @param {Segment[]} segments
 * @param {number} most Alternatives.
 * @param {Parts} parts
 */
export function joinEndings(segments, most, { models: { constants, language }, obscenity }) {
  const { bound, clinging } = constants.listed;
  /** @type {Segment[]} */
  const result = [];
  for (const segment of segments) {
    const [word, ending] = [result.at(-2), segment.text];
    const follows =
      segment.kind === "sinhala" && result.at(-1)?.source === " " && word?.kind === "sinhala" && word.text;
    const fits =
      follows && (bound.has(ending) || (clinging.has(ending) && language.vocabulary.find(word.text + ending) >= 0));
    if (!fits || !obscenity.mayReplace(word.text, word.text + ending)) {
      result.push(segment);
      continue;
    }
    const others = [
      ...[ending, ...segment.alternatives.slice(0, 1)].map((other) => `${word.text} ${other}`),
      ...word.alternatives.map((other) => other + ending).filter((other) => obscenity.mayReplace("", other)),
    ];
    result.splice(-2, 2, {
      ...word,
      source: `${word.source} ${segment.source}`,
      text: word.text + ending,
      alternatives: [...new Set(others)].slice(0, most),
      confidence: Math.min(word.confidence, segment.confidence),
    });
  }
  return result;
}

/**
 * The words run together in `source`, or [] unless they explain it better than its best reading.
 * Two words are often one compound, so those are split only after a word that never begins one.
 * @param {string} source
 * @param {Edge} best
 * @param {Models} models
 */
export function splitRun(source, { candidate, features }, models) {
  if (!isAscii(source)) return [];
  const { constants, language, spelling } = models;
  const { cost, pieces } = cheapestCut(source, models);
  if (pieces.length < 2) return [];
  /** @param {number} token */
  const isFree = (token) => token !== AS_TYPED && constants.listed.free.has(language.vocabulary.at(token));
  const parted =
    isFree(spelling.usualReading(pieces[0].toLowerCase()).token) &&
    features[F.joined_ending] <= constants.number("run compound ending");
  let asOne = features[F.spelling] + features[F.unigram] + features[F.new_syllables] + features[F.letters];
  asOne += Math.max(features[F.new_name_odds], 0);
  const likelier =
    source.length >= constants.number("run piece letters") * pieces.length &&
    NATS_PER_STEP * (cost + constants.steps("run margin")) < -asOne;
  if (likelier && (pieces.length > 2 || (parted && !features[F.joined]))) return pieces;
  // The second word's spelling may be one that was never seen.
  return parted && features[F.joined] && isFree(candidate.first) ? [pieces[0], source.slice(pieces[0].length)] : [];
}

/**
 * The cheapest way to cut a word into spellings seen in real comments.
 * @param {string} source
 * @param {Models} models
 */
function cheapestCut(source, { constants, spelling: { seen } }) {
  const [letters, pieceCost] = [source.toLowerCase(), constants.steps("run piece cost")];
  const [costs, back] = [new Int32Array(letters.length + 1).fill(NEVER), new Int32Array(letters.length + 1)];
  costs[0] = -pieceCost;
  for (let start = 0; start < letters.length; start++) {
    for (let end = start + SHORTEST_PIECE; end <= letters.length && costs[start] < NEVER; end++) {
      const index = seen.spellings.find(letters.slice(start, end));
      const cost = index >= 0 && seen.cost[index] < UNSEEN ? costs[start] + pieceCost + seen.cost[index] : NEVER;
      if (cost < costs[end]) [costs[end], back[end]] = [cost, start];
    }
  }
  const pieces = [];
  for (let end = letters.length; end && costs[end] < NEVER; end = back[end])
    pieces.unshift(source.slice(back[end], end));
  return { cost: costs[letters.length], pieces };
}
