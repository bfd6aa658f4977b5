/**
 * A Sinhala word as the sounds that a typist spells: each consonant and each vowel, the inherent one too.
 * A sound is numbered with its place, which typists treat differently: `SOUNDS.indexOf(sound) * PLACES + place`.
 */

import { CONSONANTS, MARKS, VIRAMA, VOWEL_SIGNS, VOWELS } from "../../text/sinhala.js";

const SOUNDS = `^${CONSONANTS}a${VOWEL_SIGNS}${VOWELS}${MARKS}`;
export const PLACES = 3;
export const FINAL = 2;
export const PLACED_SOUNDS = SOUNDS.length * PLACES;
/** Consonants come before it, and the vowel signs after it. */
export const INHERENT_SOUND = SOUNDS.indexOf("a");
export const FIRST_VOWEL = SOUNDS.indexOf(VOWELS[0]);
export const FIRST_MARK = SOUNDS.indexOf(MARKS[0]);

const SINHALA = 0xd80;
const SOUND_OF_LETTER = Uint8Array.from({ length: 128 }, (_, at) =>
  Math.max(SOUNDS.indexOf(String.fromCharCode(SINHALA + at)), 0),
);

/** [sound] → what to add to the next sound, to number it in the context of this one. A word starts after sound 0. */
export const CONTEXT = Int32Array.from({ length: PLACED_SOUNDS }, (_, sound) =>
  sound % PLACES === FINAL ? 0 : Math.floor(sound / PLACES) * PLACED_SOUNDS,
);

/**
 * @param {string} word
 * @param {number} at
 */
function soundAt(word, at) {
  const letter = at < word.length ? word.charCodeAt(at) - SINHALA : -1;
  return letter >= 0 && letter < SOUND_OF_LETTER.length ? SOUND_OF_LETTER[letter] : 0;
}

/**
 * @param {string} word
 * @param {number[]} sounds To add the word's to.
 */
export function appendSounds(word, sounds) {
  const before = sounds.length;
  for (let at = 0; at < word.length; at++) {
    const sound = soundAt(word, at);
    if (!sound) continue;
    const next = soundAt(word, at + 1);
    const closed = at + 1 < word.length && word[at + 1] === VIRAMA;
    sounds.push(sound * PLACES + (closed ? 1 : 0));
    if (sound < INHERENT_SOUND && !closed && !(next > INHERENT_SOUND && next < FIRST_VOWEL)) {
      sounds.push(INHERENT_SOUND * PLACES);
    }
  }
  if (sounds.length > before) sounds[sounds.length - 1] += FINAL - (sounds[sounds.length - 1] % PLACES);
  return sounds;
}

/**
 * The letters of one sound, without joiners.
 * @param {number} placed
 */
export function written(placed) {
  const sound = Math.floor(placed / PLACES);
  if (sound === 0 || sound === INHERENT_SOUND) return "";
  return SOUNDS[sound] + (sound < INHERENT_SOUND && placed % PLACES ? VIRAMA : "");
}
