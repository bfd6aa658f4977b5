"""Works out the features that a candidate has whatever its neighbours are."""

from typing import NamedTuple

import numpy as np

from liyanna.conversion.hybrid.candidates.query import (
    ENDORSED,
    ENTRY,
    FIRST,
    SECOND,
    SIGHTINGS,
    STEM,
    TEXT,
    Typed,
    letters_of,
)
from liyanna.conversion.hybrid.constants import NATS_PER_STEP, steps
from liyanna.conversion.hybrid.kernels import inner, kernel, wide
from liyanna.conversion.hybrid.models.language import TRAIT_STEP, TRAITS
from liyanna.conversion.hybrid.models.sounds import FIRST_MARK, INHERENT_SOUND, PLACES, append_sounds, state
from liyanna.conversion.hybrid.models.spelling import (
    STRAY_COST,
    UNSEEN,
    English,
    Spellings,
    find_keys,
    letters_cost,
)
from liyanna.conversion.hybrid.models.strings import Packed
from liyanna.conversion.hybrid.models.syllables import Syllables, name_odds, word_cost
from liyanna.conversion.hybrid.passages import INITIAL, PLAIN, TITLE, UPPER
from liyanna.conversion.hybrid.ranking.alignment import MAX_SOUNDS, Workspace, align, workspace
from liyanna.conversion.hybrid.ranking.features import OWN, F
from liyanna.conversion.hybrid.ranking.hashes import mix, mix_stem, mix_word, pair

SOUND_SLOTS = 48
_OWN = len(OWN)
_SLIP_COST = steps("slip cost")
_FOREIGN_KEYS, _WRONG_KEYS = steps("consonant for vowel cost"), steps("consonant for consonant cost")
_SHORT_LETTERS = 2
_MOST_ODDS = 12.0
_OWN_TRAITS = np.array([[TRAITS.index(name), OWN.index(name)] for name in TRAITS if name in OWN])
_ENDING_TRAIT, _OBSCENE_TRAIT, _NAME_TRAIT = map(TRAITS.index, ("ending", "obscene", "name"))
_IS_CONSONANT = np.array([chr(code) in "bcdfgjklmnpqrstxz" for code in range(128)])
"""Without h, w, v and y, which also help to spell vowels and other consonants."""


class Knowledge(NamedTuple):
    vocabulary: Packed
    unigram_cost: np.ndarray
    traits: np.ndarray
    any_english: int
    word_syllables: Syllables
    name_syllables: Syllables
    spellings: Spellings
    english: English
    seen_cost: np.ndarray


class Description(NamedTuple):
    """By candidate."""

    features: np.ndarray
    styles: np.ndarray
    """[candidate, style] → how much that style changes the spelling's log probability."""
    hashes: np.ndarray
    """[candidate] → those of the typed word, of the reading, of its last two sounds and of its stem."""
    sound_slots: np.ndarray


@kernel
def describe(rows: np.ndarray, starts: np.ndarray, typed: Typed, texts: Packed, known: Knowledge) -> Description:
    features = np.zeros((len(rows), _OWN))
    styles = np.zeros((len(rows), known.spellings.habits.shape[2]))
    hashes, slots = np.zeros((len(rows), 4), np.int64), np.zeros((len(rows), SOUND_SLOTS), np.uint32)
    work, sounds = workspace(), np.zeros(MAX_SOUNDS, np.int64)
    vocabulary, unigram_cost, traits, any_english, word_syllables, name_syllables, model, english, _ = known
    for word in range(len(starts) - 1):
        letters, case, seen = letters_of(typed, word), typed.case[word], typed.seen[word]
        find_keys(model, letters, work.keys, work.skips)
        as_singlish = -NATS_PER_STEP * letters_cost(english.singlish_letters, letters)
        odds = min(max(-NATS_PER_STEP * letters_cost(english.letters, letters) - as_singlish, -_MOST_ODDS), _MOST_ODDS)
        typed_hash, sightings = mix_word(0, typed.letters, word), rows[starts[word] : starts[word + 1], SIGHTINGS].sum()
        for index in range(starts[word], starts[word + 1]):
            first, second, stem, text = rows[index, FIRST], rows[index, SECOND], rows[index, STEM], rows[index, TEXT]
            own = features[index]
            words, entry = (texts, text) if text >= 0 else (vocabulary, first)
            reading, count = mix_word(0, words, entry), append_sounds(words, entry, sounds, 0)
            own[F.unigram] = -NATS_PER_STEP * unigram_cost[first]
            if second >= 0:
                reading, count = mix_word(reading, vocabulary, second), append_sounds(vocabulary, second, sounds, count)
                own[F.unigram] -= NATS_PER_STEP * unigram_cost[second]
            hashes[index, 0], hashes[index, 1], hashes[index, 3] = typed_hash, reading, mix_stem(words, entry)
            hashes[index, 2] = mix(sounds[count - 2], sounds[count - 1] << 8) if count > 1 else 0
            if not len(letters):
                continue

            own[F.bias], own[F.length] = 1, len(letters)
            own[F.initial], own[F.title], own[F.upper] = case == INITIAL, case == TITLE, case == UPPER
            own[F.rarity] = NATS_PER_STEP * (known.seen_cost[seen] if seen >= 0 else UNSEEN)
            own[F.all_sightings], own[F.sightings] = np.log1p(sightings), np.log1p(np.float64(rows[index, SIGHTINGS]))
            own[F.endorsed] = rows[index, ENDORSED]
            if stem:
                unlisted, in_class = rows[index, ENTRY] < 0, first == any_english
                own[F.english], own[F.english_class], own[F.english_unlisted] = 1, in_class, unlisted
                own[F.english_letters], own[F.english_stem] = odds, second >= 0
                own[F.english_short] = stem <= _SHORT_LETTERS
                own[F.english_title], own[F.english_upper] = case == TITLE, case == UPPER
                if unlisted:
                    own[F.letters], own[F.unlisted_letters] = as_singlish, odds
                elif in_class:
                    own[F.english_word] = -NATS_PER_STEP * english.cost[rows[index, ENTRY]]
                continue

            own[F.spelling] = -NATS_PER_STEP * align(model, sounds, count, len(letters), work)
            _fit(model, sounds, count, letters, case != PLAIN, work, own, styles[index], slots[index])
            if text >= 0:
                as_word = word_cost(word_syllables, sounds, count)
                own[F.new], own[F.new_syllables] = 1, -NATS_PER_STEP * as_word
                own[F.name_odds] = own[F.new_name_odds] = name_odds(as_word, name_syllables, sounds, count)
            else:
                own[F.name_odds] = 2 * TRAIT_STEP * traits[_NAME_TRAIT, first]
            own[F.capital_name_odds] = own[F.name_odds] if case != PLAIN else 0
            if text >= 0:
                continue
            for trait in range(len(_OWN_TRAITS)):
                own[_OWN_TRAITS[trait, 1]] = TRAIT_STEP * traits[_OWN_TRAITS[trait, 0], first]
            if second >= 0:
                own[F.joined], own[F.joined_ending] = 1, TRAIT_STEP * traits[_ENDING_TRAIT, second]
                own[F.obscene] = max(own[F.obscene], TRAIT_STEP * traits[_OBSCENE_TRAIT, second])
    return Description(features, styles, hashes, slots)


@inner
def _fit(
    model: Spellings,
    sounds: np.ndarray,
    count: int,
    letters: np.ndarray,
    capital: bool,
    work: Workspace,
    own: np.ndarray,
    styles: np.ndarray,
    slots: np.ndarray,
) -> None:
    """What the alignment in `work` says of a reading."""
    slips = position = history = 0
    for place in range(count + 1):
        start = work.start[place] if place < count else len(letters)
        for skipped in range(position, start):
            slips += max(work.skips[skipped] - _SLIP_COST, 0)
            own[F.vanished] += work.skips[skipped] == STRAY_COST and _IS_CONSONANT[letters[skipped]]
        if place == count:
            break
        sound, length = sounds[place], work.length[place]
        keys, position = work.keys[start, length], start + length
        cost = wide(model.cost[model.row_of_state[state(sounds[place - 1] if place else 0, sound)], keys])
        slips += max(cost - _SLIP_COST, 0)
        is_vowel = INHERENT_SOUND <= sound // PLACES < FIRST_MARK
        if length == 0:
            own[F.dropped] += 1
            own[F.dropped_consonants] += not is_vowel
        elif cost > (_FOREIGN_KEYS if is_vowel else _WRONG_KEYS):
            own[F.vanished] += _IS_CONSONANT[letters[start]]
        for style in range(len(styles)):
            styles[style] += NATS_PER_STEP * model.habits[sound, keys, style]
        history = (history << 8 | sound) & 0xFFFFFF
        if 2 * place < SOUND_SLOTS:
            following = sounds[place + 1] if place + 1 < count else 0
            slots[2 * place] = pair(1, keys, sound << 8 | following)
            slots[2 * place + 1] = pair(2, 2 * keys + capital, history)
    own[F.slips] = NATS_PER_STEP * slips
