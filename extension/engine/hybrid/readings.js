/** Turns a position's ranked edges into text, and applies the rules that outrank the models. */

/** @import { Parts } from "./engine.js" */
/** @import { Edge } from "./ranking/decoder.js" */
import { isAscii, plain } from "../text/latin.js";
import { NATS_PER_STEP } from "./constants.js";
import { F, softmax } from "./ranking/features.js";

/**
 * @typedef {object} Reading
 * @property {string} text
 * @property {boolean} english
 * @property {number} score
 * @property {number} sentence The part of the score that comes from the other words.
 * @property {boolean} [common]
 * @property {boolean} [real] It is a listed word or looks like a name, and the letters spell it.
 * @property {boolean} [name]
 * @property {boolean} [taught]
 * @property {boolean} [spelt] The letters spell it, with no slip.
 * @property {boolean} [built] It is two words joined, or none that the lexicon has.
 */

/** @type {(a: Reading, b: Reading) => number} */
const bestFirst = (a, b) => b.score - a.score;

/** @param {Reading[]} readings */
export function shares(readings) {
  return softmax(readings.map(({ score }) => score));
}

/**
 * What an edge writes for a word typed as `source`.
 * @param {Edge} edge
 * @param {string} source
 * @param {Parts} parts
 */
export function textOf({ candidate: { first, second, stem, text } }, source, parts) {
  const { vocabulary } = parts.models.language;
  if (!stem) return text || vocabulary.at(first) + (second < 0 ? "" : vocabulary.at(second));
  if (second < 0) return source;
  const ending = plain(source).slice(stem);
  return source.toLowerCase().endsWith(ending) ? source.slice(0, -ending.length) + vocabulary.at(second) : source;
}

/** @param {Edge} edge */
const isBuilt = ({ candidate }) => !candidate.stem && (candidate.second >= 0 || candidate.text !== "");

/**
 * The lexicon's own words are marked, which saves a search.
 * @param {Edge} edge
 * @param {string} text
 * @param {Parts} parts
 */
export function isObsceneEdge(edge, text, parts) {
  return edge.features[F.obscene] > 0 || (isBuilt(edge) && parts.obscenity.isObscene(text));
}

/**
 * The readings that may be offered, best first.
 * @param {Edge[]} edges
 * @param {string} source
 * @param {[string, number][]} choices The user's own.
 * @param {string} exact The reading of a deliberate spelling.
 * @param {boolean} first No word stands before this one for an ending to belong to.
 * @param {Parts} parts
 */
export function ruled(edges, source, choices, exact, first, parts) {
  const { obscenity, models } = parts;
  const { constants, weights } = models;
  /** @type {Reading[][]} */
  const [readings, obscene] = [[], []];
  for (const edge of edges) {
    const [{ features, score }, text] = [edge, textOf(edge, source, parts)];
    const sentence = [F.network, F.bigram_before, F.bigram_after].reduce(
      (sum, at) => sum + weights.final[at] * features[at],
      0,
    );
    const common =
      features[F.unigram] > -NATS_PER_STEP * constants.steps("common word cost") &&
      !features[F.english] &&
      !features[F.new];
    const listed =
      features[F.english] > features[F.english_unlisted] + features[F.english_stem] ||
      ((common || features[F.listed] > 0 || features[F.labelled] > 0) && !features[F.joined]);
    const name = features[F.title] > 0 && features[F.title_around] <= constants.number("name titles");
    const spelt = features[F.slips] <= constants.number("innocent slips");
    const [real, built] = [(listed || name) && spelt, isBuilt(edge)];
    const reading = { text, english: edge.candidate.stem > 0, score, sentence, common, real, name, spelt, built };
    if (isObsceneEdge(edge, text, parts)) {
      if (obscenity.isSpelt(text, source)) obscene.push(reading);
    } else if (!(first && constants.listed.bound.has(text))) {
      readings.push(reading);
    }
  }
  /**
   * Comments swear so often that frequency alone would make an obscenity of කරි in `kari kudu`.
   * @param {Reading} innocent
   */
  function isPlausible({ score, sentence, real, name, spelt }) {
    const favoured = name || obscene[0].sentence < Math.max(sentence, constants.number("curse"));
    const margin = constants.number(favoured ? "favoured innocent margin" : "innocent margin");
    // An unknown word, such as `pakoda`, is likelier to be what its letters say than a curse made up to fit them.
    const madeUp = obscene[0].built && obscene[0].sentence < constants.number("curse");
    return obscene[0].score - score < (real || (madeUp && spelt) ? margin : 0);
  }
  // Unless the sentence is a curse, a known word that the letters spell one by one is as plausible as any.
  if (obscene.length && obscene[0].sentence < constants.number("curse")) {
    const literal = parts.scheme.readExactly(source.toLowerCase());
    if (models.language.vocabulary.find(literal) >= 0 && !obscenity.isObscene(literal)) {
      const innocent = find(readings, literal);
      Object.assign(innocent, { score: Math.max(innocent.score, obscene[0].score), real: true });
    }
  }
  if (obscene.length && !readings.some(isPlausible)) readings.push(...obscene);
  if (!readings.length) readings.push({ text: source, english: true, score: 0, sentence: 0 });
  const [rival, decisive] = [{ ...readings.sort(bestFirst)[0] }, constants.number("certain lean")];
  // Such keys are sometimes slips (`wAge`), which an everyday word explains and the scheme makes nonsense of.
  const meant = exact && (!rival.common || models.language.vocabulary.find(exact) >= 0);
  if (meant && (!obscenity.isObscene(exact) || obscenity.isSpelt(exact, source))) {
    find(readings, exact).score = rival.score + decisive / 2;
  }
  // A choice outweighs how rare the reading is and how it was spelt, which leaves the sentence to speak against it.
  // If the reading is no common word (a name), the sentence has no opinion, and the user plainly knows better.
  for (const [text, times] of choices) {
    const reading = find(readings, text.toLowerCase() === source.toLowerCase() ? source : text);
    let lead = constants.number("first choice") + constants.number("per doubling") * Math.log2(times);
    lead += reading.common ? Math.min(reading.sentence - rival.sentence, 0) : decisive;
    reading.score = Math.max(reading.score, rival.score + lead);
    reading.taught = true;
  }
  return readings.sort(bestFirst);
}

/**
 * The reading with this text in any case, which is added if no source proposed it.
 * @param {Reading[]} readings
 * @param {string} text
 */
function find(readings, text) {
  const found = readings.find((reading) => reading.text.toLowerCase() === text.toLowerCase());
  return found ?? readings[readings.push({ text, english: isAscii(text[0]), score: -Infinity, sentence: 0 }) - 1];
}
