/** Works out the features that a candidate has whatever its neighbours are. */

/** @import { Candidate, Query } from "../candidates/query.js" */
/** @import { Models } from "../models/index.js" */
import { NATS_PER_STEP } from "../constants.js";
import { REGISTERS, TRAIT_STEP } from "../models/language.js";
import { CONTEXT, FIRST_MARK, INHERENT_SOUND, PLACES, appendSounds } from "../models/sounds.js";
import { MAX_KEYS, UNSEEN, lettersCost } from "../models/spelling.js";
import { PAIR_STEP } from "../models/weights.js";
import { INITIAL, PLAIN, TITLE, UPPER } from "../passages.js";
import { align, lengths, starts } from "./alignment.js";
import { F, FEATURES, OWN } from "./features.js";
import { hashOf, mix, pairWeight } from "./hashes.js";

const PAIRED_SOUNDS = 24;
const SHORT_LETTERS = 2;
const MOST_ODDS = 12;
/** Without h, w, v and y, which also help to spell vowels and other consonants. */
const CONSONANT_KEYS = "bcdfgjklmnpqrstxz";
// Starting as fractions keeps every such array in one of the runtime's forms, and the loops over them fast.
const NO_FEATURES = FEATURES.map(() => 0.5).fill(0);

/** @param {number} odds */
const clipped = (odds) => Math.min(Math.max(odds, -MOST_ODDS), MOST_ODDS);

/**
 * @param {Candidate[]} candidates
 * @param {Query} query It has no letters if the word is settled.
 * @param {Models} models
 */
export function describe(candidates, query, models) {
  const { language, spelling } = models;
  const { vocabulary, unigramCost, traits } = language;
  const { letters, capitals, seen } = query;
  const asSinglish = -NATS_PER_STEP * lettersCost(spelling.singlishLetters, letters);
  const odds = clipped(-NATS_PER_STEP * lettersCost(spelling.english.letters, letters) - asSinglish);
  const ownTraits = OWN.filter((name) => name in traits);
  const stemCharacters = models.constants.number("stem characters");
  const shared = NO_FEATURES.slice();
  if (letters) {
    shared[F.bias] = 1;
    shared[F.length] = letters.length;
    shared[F.initial] = +(capitals === INITIAL);
    shared[F.title] = +(capitals === TITLE);
    shared[F.upper] = +(capitals === UPPER);
    shared[F.rarity] = NATS_PER_STEP * (seen >= 0 ? spelling.seen.cost[seen] : UNSEEN);
    shared[F.all_sightings] = Math.log1p(candidates.reduce((sum, { sightings }) => sum + sightings, 0));
  }
  for (const candidate of candidates) {
    const { first, second, stem, text, entry } = candidate;
    const own = (candidate.features = shared.slice());
    const [word, joined] = [text || vocabulary.at(first), second >= 0 ? vocabulary.at(second) : ""];
    const sounds = appendSounds(joined, appendSounds(word, []));
    const count = sounds.length;
    candidate.readingHash = hashOf(word + joined);
    candidate.stemHash = hashOf(word.slice(0, stemCharacters));
    candidate.endingHash = count > 1 ? mix(sounds[count - 2], sounds[count - 1] << 8) : 0;
    candidate.styles = NO_FEATURES.slice(0, spelling.habits.shape[2]);
    own[F.unigram] = -NATS_PER_STEP * unigramCost[first] - (joined ? NATS_PER_STEP * unigramCost[second] : 0);
    if (!letters) continue;

    own[F.sightings] = Math.log1p(candidate.sightings);
    own[F.endorsed] = candidate.endorsed;
    if (stem) {
      own[F.english] = 1;
      own[F.english_class] = +(first === language.english);
      own[F.english_unlisted] = +(entry < 0);
      own[F.english_letters] = odds;
      own[F.english_stem] = +(second >= 0);
      own[F.english_short] = +(stem <= SHORT_LETTERS);
      own[F.english_title] = own[F.title];
      own[F.english_upper] = own[F.upper];
      if (entry < 0) [own[F.letters], own[F.unlisted_letters]] = [asSinglish, odds];
      else if (first === language.english) own[F.english_word] = -NATS_PER_STEP * spelling.english.cost[entry];
      continue;
    }

    fit(candidate, sounds, query, models);
    if (text) {
      const asWord = language.wordSyllables.wordCost(sounds);
      own[F.new] = 1;
      own[F.new_syllables] = -NATS_PER_STEP * asWord;
      own[F.new_name_odds] = clipped(NATS_PER_STEP * (asWord - language.nameSyllables.wordCost(sounds)));
    }
    own[F.name_odds] = text ? own[F.new_name_odds] : 2 * TRAIT_STEP * traits.name[first];
    own[F.capital_name_odds] = capitals === PLAIN ? 0 : own[F.name_odds];
    if (text) continue;
    for (const name of ownTraits) own[F[name]] = TRAIT_STEP * traits[name][first];
    if (joined) {
      own[F.joined] = 1;
      own[F.joined_ending] = TRAIT_STEP * traits.ending[second];
      own[F.obscene] = Math.max(own[F.obscene], TRAIT_STEP * traits.obscene[second]);
    }
  }
}

/**
 * Give a shortlisted candidate the ratios by which a passage adapts it.
 * @param {Candidate} candidate
 * @param {Models} models
 */
export function addRatios(candidate, { language }) {
  candidate.styles = candidate.styles.map(Math.exp);
  candidate.registers = REGISTERS.map((name) => Math.exp(TRAIT_STEP * language.traits[name][candidate.first]));
}

/**
 * What the cheapest alignment says of a reading.
 * @param {Candidate} candidate
 * @param {number[]} sounds
 * @param {Query} query
 * @param {Models} models
 */
function fit({ features: own, styles }, sounds, { letters, keyed, capitals }, { constants, spelling, weights }) {
  own[F.spelling] = -NATS_PER_STEP * align(spelling, sounds, keyed);
  const slipCost = constants.steps("slip cost");
  const foreignKeys = constants.steps("consonant for vowel cost");
  const wrongKeys = constants.steps("consonant for consonant cost");
  let slips = 0,
    pairs = 0,
    history = 0;
  for (let place = 0, position = 0; ; place++) {
    const start = place < sounds.length ? starts[place] : letters.length;
    for (; position < start; position++) {
      slips += Math.max(keyed.skips[position] - slipCost, 0);
      if (keyed.skips[position] === spelling.strayCost && CONSONANT_KEYS.includes(letters[position])) own[F.vanished]++;
    }
    if (place === sounds.length) break;
    const sound = sounds[place],
      length = lengths[place];
    const keys = keyed.keys[start * (MAX_KEYS + 1) + length];
    const cost = spelling.cost[spelling.rowOfState[(place ? CONTEXT[sounds[place - 1]] : 0) + sound] + keys];
    const isVowel = sound >= INHERENT_SOUND * PLACES && sound < FIRST_MARK * PLACES;
    position = start + length;
    slips += Math.max(cost - slipCost, 0);
    if (length === 0) {
      own[F.dropped]++;
      if (!isVowel) own[F.dropped_consonants]++;
    } else if (cost > (isVowel ? foreignKeys : wrongKeys) && CONSONANT_KEYS.includes(letters[start])) {
      own[F.vanished]++;
    }
    const habits = (sound * spelling.keyCount + keys) * styles.length;
    for (let style = 0; style < styles.length; style++)
      styles[style] += NATS_PER_STEP * spelling.habits[habits + style];
    history = ((history << 8) | sound) & 0xffffff;
    if (place < PAIRED_SOUNDS) {
      pairs += pairWeight(weights.pairs, 1, keys, (sound << 8) | (place + 1 < sounds.length ? sounds[place + 1] : 0));
      pairs += pairWeight(weights.pairs, 2, 2 * keys + (capitals === PLAIN ? 0 : 1), history);
    }
  }
  own[F.slips] = NATS_PER_STEP * slips;
  own[F.sound_pairs] = PAIR_STEP * pairs;
}
