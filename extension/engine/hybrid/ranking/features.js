/** The features by which a candidate is judged. liyanna/conversion/hybrid/ranking/features.py explains each. */

/** @param {string} list */
const names = (list) => list.trim().split(/\s+/);

/** Those that a candidate has whatever its neighbours are. */
export const OWN = names(`
  bias spelling slips dropped dropped_consonants vanished joined joined_ending edited listed labelled rare orthodox
  obscene unigram english english_word english_class english_unlisted english_letters unlisted_letters letters
  english_short english_title english_upper english_stem new new_syllables name_odds new_name_odds capital_name_odds
  endorsed sightings seen all_sightings rarity length initial title upper`);
/** These have a second weight, which counts as far as the passage is not in the register of comments. */
const CAREFUL = names("spelling slips dropped edited labelled joined english_unlisted new letters endorsed seen");
export const FIRST_PASS = [...names("style register network careful"), ...CAREFUL.map((name) => `careful_${name}`)];
const SECOND_PASS = names(`
  gap share bigram_before bigram_after english_before english_after english_around title_beside title_around
  cue_beside few_words open word_pairs sound_pairs company hidden careful_word_pairs careful_company odds`);

export const FEATURES = [...OWN, ...FIRST_PASS, ...SECOND_PASS];
/** Name → column. */
export const F = Object.fromEntries(FEATURES.map((name, column) => [name, column]));
export const CAREFUL_COLUMNS = CAREFUL.map((name) => ({ plain: F[name], careful: F[`careful_${name}`] }));

/**
 * @param {number[]} features
 * @param {Float64Array} weights
 * @param {number} low
 * @param {number} high
 */
export function weigh(features, weights, low, high) {
  let total = 0;
  for (let feature = low; feature < high; feature++) total += weights[feature] * features[feature];
  return total;
}

/**
 * The probabilities that log scores stand for.
 * @param {number[]} scores
 */
export function softmax(scores) {
  let [top, total] = [-Infinity, 0];
  for (const score of scores) top = Math.max(top, score);
  const shares = scores.slice();
  for (let index = 0; index < shares.length; index++) total += shares[index] = Math.exp(scores[index] - top);
  for (let index = 0; index < shares.length; index++) shares[index] /= total;
  return shares;
}
