/**
 * Adds the features that depend on the passage, and gives each edge its final score.
 * A first pass guesses every word. A second judges each candidate beside those guesses.
 */

/** @import { Models } from "../models/index.js" */
/** @import { Passage } from "../passages.js" */
/** @import { Position } from "./decoder.js" */
import { NATS_PER_STEP } from "../constants.js";
import { PAIR_STEP } from "../models/weights.js";
import { TITLE } from "../passages.js";
import { adapt } from "./adaptation.js";
import { CAREFUL_COLUMNS, F, FEATURES, FIRST_PASS, OWN, softmax, weigh } from "./features.js";
import { mix, pair, pairWeight, weightOf } from "./hashes.js";
import { lean } from "./shortlist.js";

const SUREST = 1e-4;
const STOP_HASH = 1;
const OPEN_HASH = 2;

/**
 * Leaves each position's edges in order, best first. Of equal scores, the earlier wins.
 * @param {Position[]} positions
 * @param {Passage} passage
 * @param {Models} models
 */
export function rank(positions, passage, models) {
  const guesses = firstPass(positions, models);
  const { constants, language, weights } = models;
  const { pairs } = weights;
  const units = new Float64Array(weights.output.length);
  let words = 0,
    titles = 0,
    allEnglish = 0;
  for (const { edges, english } of guesses) {
    words += edges[0].features[F.bias];
    titles += edges[0].features[F.title];
    allEnglish += english;
  }
  const others = Math.max(words - 1, 1);
  const stems = guesses.map(({ best }) => (best.first === language.stop ? 0 : best.stemHash));
  positions.forEach((position, place) => {
    const { word, edges, typedHash } = position;
    const [before, after] = [place ? guesses[place - 1] : undefined, guesses.at(place + 1)];
    const isOpen = !after && passage.isOpen;
    const edgeHash = isOpen ? OPEN_HASH : STOP_HASH;
    const afterHash = after?.best.readingHash ?? edgeHash;
    const beside = [before?.word, after?.word];
    const title = beside.filter((other) => other?.capitals === TITLE).length;
    const cue = beside.filter((other) => other && constants.listed.cue.has(other.text)).length;
    const company = findCompany(stems, place, constants.number("company words"));

    for (const edge of place >= passage.context ? edges : []) {
      const { candidate, features } = edge;
      const { readingHash: reading, endingHash: ending } = candidate;
      features[F.bigram_before] = NATS_PER_STEP * language.gain(before?.best.last ?? language.stop, candidate.first);
      features[F.bigram_after] = isOpen
        ? 0
        : NATS_PER_STEP * language.gain(candidate.last, after?.best.first ?? language.stop);
      features[F.english_before] = before?.english ?? 0;
      features[F.english_after] = after?.english ?? 0;
      features[F.english_around] = (allEnglish - guesses[place].english) / others;
      features[F.title_around] = (titles - features[F.title]) / others;
      features[F.title_beside] = title;
      features[F.cue_beside] = cue;
      features[F.few_words] = 1 / Math.max(words, 1);
      features[F.open] = +isOpen;
      features[F.word_pairs] =
        PAIR_STEP *
        (pairWeight(pairs, 3, 0, reading) +
          pairWeight(pairs, 4, typedHash, reading) +
          pairWeight(pairs, 5, before?.best.readingHash ?? STOP_HASH, reading) +
          pairWeight(pairs, 6, afterHash, reading) +
          pairWeight(pairs, 7, before?.best.endingHash ?? STOP_HASH, reading) +
          pairWeight(pairs, 8, afterHash, ending) +
          pairWeight(pairs, 9, word.capitals, reading) +
          pairWeight(pairs, 10, after?.typedHash ?? edgeHash, ending));
      features[F.careful_word_pairs] = features[F.careful] * features[F.word_pairs];
      let steps = 0;
      for (const key of company) steps += weightOf(pairs, mix(key, reading));
      features[F.company] = PAIR_STEP * steps;
      features[F.careful_company] = features[F.careful] * features[F.company];
      if (edges.length > 1) features[F.hidden] = hiddenLayer(features, weights, units);
      edge.score = weigh(features, weights.final, 0, F.odds) + lean(candidate, word);
    }

    const sure = Math.min(Math.max(...softmax(edges.map(({ score }) => score))), 1 - SUREST);
    const { features } = edges.sort((a, b) => b.score - a.score)[0];
    features[F.odds] = Math.log(sure / (1 - sure));
    position.confidence = 1 / (1 + Math.exp(-weigh(features, weights.trust, 0, FEATURES.length)));
  });
}

/**
 * The stems nearby in the sentence. Those right beside the word come twice, the second time marked with their side.
 * @param {number[]} stems A stop's is 0.
 * @param {number} place
 * @param {number} reach
 */
function findCompany(stems, place, reach) {
  const company = [];
  for (const side of [-1, 1]) {
    for (let distance = 1; distance <= reach && stems[place + side * distance]; distance++) {
      company.push(pair(11, 0, stems[place + side * distance]));
      if (distance === 1) company.push(pair(11, 2 + side, stems[place + side]));
    }
  }
  return company;
}

/**
 * @param {number[]} features
 * @param {Models["weights"]} weights
 * @param {Float64Array} units To work in.
 */
function hiddenLayer(features, { hidden, output }, units) {
  units.fill(0);
  for (let feature = 0, end = F.hidden; feature < end; feature++) {
    const value = features[feature];
    const row = hidden[feature];
    if (value) for (let unit = 0; unit < row.length; unit++) units[unit] += value * row[unit];
  }
  let total = 0;
  for (let unit = 0; unit < units.length; unit++) total += Math.max(units[unit], 0) * output[unit];
  return total;
}

/**
 * For each position, its likeliest candidate and the chance that it is English.
 * @param {Position[]} positions
 * @param {Models} models
 */
function firstPass(positions, { constants, weights }) {
  adapt(positions, "style", constants.number("style trust"));
  const casual = adapt(positions, "register", constants.number("register trust"));
  return positions.map(({ word, edges, typedHash }, place) => {
    const scores = edges.map((edge) => {
      const { features } = edge;
      features[F.careful] = 1 - casual[place];
      for (const { plain, careful } of CAREFUL_COLUMNS) features[careful] = (1 - casual[place]) * features[plain];
      return (edge.score += weigh(features, weights.first, OWN.length, OWN.length + FIRST_PASS.length));
    });
    const top = Math.max(...scores);
    let english = 0;
    softmax(scores).forEach((probability, index) => {
      const { candidate, features, score } = edges[index];
      features[F.gap] = score - top;
      features[F.share] = candidate.share;
      english += probability * features[F.english];
    });
    return { word, edges, typedHash, english, best: edges[scores.indexOf(top)].candidate };
  });
}
