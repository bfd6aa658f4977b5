/** Scores a word's candidates out of context, and keeps those worth choosing among. */

/** @import { Candidate } from "../candidates/query.js" */
/** @import { Models } from "../models/index.js" */
/** @import { Word } from "../passages.js" */
import { CAREFUL_COLUMNS, F, OWN, softmax, weigh } from "./features.js";

const LEAST_SHARE = 1e-4;
const STRUCK_OUT = -1e6;

/**
 * What the rules for acronyms and brands add to a word left as typed.
 * @param {Candidate} candidate
 * @param {Word} word
 */
export function lean({ stem, second }, word) {
  return stem && second < 0 ? word.lean : 0;
}

/**
 * Those that stand near the best in a comment or in careful text, the nearest first. Of equals, the one proposed first
 * wins. Also fills in the feature `seen`.
 * @param {Candidate[]} candidates
 * @param {Word} word
 * @param {Models} models
 */
export function shortlist(candidates, word, { constants, weights }) {
  const allowed = word.text.length <= constants.number("short word letters") ? 0 : 1;
  const scores = candidates.map(({ features, sightings, endorsed }) =>
    features[F.vanished] > allowed && !sightings && !endorsed
      ? STRUCK_OUT
      : weigh(features, weights.first, 0, OWN.length),
  );
  softmax(scores).forEach((share, index) => {
    const candidate = candidates[index];
    // The posterior share after these sightings, as a ratio to the prior one, which counts as one sighting.
    candidate.features[F.seen] = Math.log1p(candidate.sightings / Math.max(share, LEAST_SHARE));
    scores[index] += weights.first[F.seen] * candidate.features[F.seen];
    candidate.score = scores[index] + lean(candidate, word);
  });
  const inCareful = candidates.map(({ features }, index) =>
    CAREFUL_COLUMNS.reduce((sum, { plain, careful }) => sum + weights.first[careful] * features[plain], scores[index]),
  );
  const [top, carefulTop] = [Math.max(...scores), Math.max(...inCareful)];
  const floor = -constants.number("shortlist margin");
  const kept = candidates
    .map((candidate, index) => ({
      candidate,
      standing: Math.max(scores[index] - top, inCareful[index] - carefulTop) + lean(candidate, word),
    }))
    .filter(({ standing }) => standing >= floor)
    .sort((a, b) => b.standing - a.standing)
    .slice(0, constants.number("shortlist size"))
    .map(({ candidate }) => candidate);
  softmax(kept.map(({ score }) => score)).forEach((share, index) => (kept[index].share = share));
  return kept;
}
