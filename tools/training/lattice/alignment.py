"""Aligns typed words with their Sinhala, sound by sound, and learns the spelling model from that."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from string import ascii_lowercase

import numpy as np
from numba import njit

from liyanna.building.arrays import to_cost
from liyanna.conversion.hybrid.constants import NATS_PER_STEP
from liyanna.conversion.hybrid.models.sounds import INHERENT, PLACED_SOUNDS, PLACES, SOUNDS, STATES, sounds_of, state
from liyanna.conversion.hybrid.models.spelling import ALPHABET, MAX_KEYS, Spellings, find_keys
from liyanna.conversion.hybrid.models.strings import Packed, pack
from liyanna.conversion.hybrid.ranking.alignment import align, workspace
from liyanna.tables import read_table
from liyanna.text.sinhala import CONSONANTS, VOWEL_SIGNS, VOWELS

STYLES = 12
"""Typists fall into styles: how they write ඇ or ත, and which vowels they drop."""

# A sound is typed as vowels or as consonants. Were a consonant free to take "ka", it would swallow its vowel.
_PLAUSIBLE = re.compile(
    r"|.|[aeiou]{2,3}|[aeiou]{1,2}[hywr]|[yrwvh][aeiou]|r(uu|oo|ee)|i?r[ui]|a[wv]u|ayi"
    r"|([^aeiou])\2h?|[^aeiou]hh?|n[bcdgjkty]h?|m[bp]|ck|[gk]n|gny|ht|tch|sch"
)
KEYS = [
    keys
    for length in range(MAX_KEYS + 1)
    for keys in map("".join, product(ascii_lowercase, repeat=length))
    if _PLAUSIBLE.fullmatch(keys)
]
COLUMNS = len(KEYS) + 1

# Viterbi training cannot find a spelling of several letters that starts out dearer than skipping one of them.
_USUAL_SPELLINGS = {
    **dict.fromkeys("ඳඬ", "nd ndh d"),
    **dict.fromkeys("ංඞඟ", "n ng m"),
    **dict.fromkeys("ඥඤ", "gn kn ny gny"),
    **dict.fromkeys("ඍඎ", "ru ri ruu iru"),
    **dict.fromkeys("ටඨ", "th"),
    **dict.fromkeys("ඩඪ", "dh"),
    **dict.fromkeys("ඇඈ", "e ee ea aa"),
    **dict.fromkeys("ඊඉ", "ee ie yi"),
    **dict.fromkeys("ඌඋ", "oo ou wu"),
    "ඹ": "mb",
    "ඦ": "nj",
    "ඒ": "ea ae ey ei ay",
    "එ": "ae ea",
    "ඕ": "oa ou ow",
    "ඓ": "ai ayi ei",
    "ඖ": "au ou aw ow",
    "ෆ": "ph",
    "ක": "ck",
    "ස": "sh",
}
_SLIP, _OMISSION, _NONSENSE = 1e-4, 2e-3, 1e-8
"""Before any evidence: a sound typed as some other letter, left out, or typed as several unlikely letters."""
_SMOOTHING = 12.0
_OWN_ROW_COUNT = 25.0
_OUTLIER_NATS_PER_SOUND = 3.5
"""A pair that costs more is a translation or a mistake, not a spelling."""


@dataclass
class Pairs:
    """Typed words and their Sinhala, as arrays."""

    letters: Packed
    states: np.ndarray
    state_start: np.ndarray

    @classmethod
    def of(cls, pairs: Sequence[tuple[str, str]]) -> "Pairs":
        return cls(pack(typed for typed, _ in pairs), *states_of(word for _, word in pairs))

    def align(self, model: Spellings) -> tuple[np.ndarray, np.ndarray]:
        """The keys typed for each sound, and each pair's log probability."""
        return _align(model, self.letters, self.states % PLACED_SOUNDS, self.state_start)


def states_of(words: Iterable[str]) -> tuple[np.ndarray, np.ndarray]:
    """All the words' sounds in context, and where each word's begin."""
    sounds, starts = sounds_of(words)
    return _in_context(sounds), starts


@njit
def _in_context(sounds: np.ndarray) -> np.ndarray:
    return np.array([state(sounds[at - 1] if at else 0, sounds[at]) for at in range(len(sounds))], np.int64)


@njit
def _align(model: Spellings, typed: Packed, sounds: np.ndarray, starts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    keys, log_probs, work = np.zeros(len(sounds), np.int32), np.empty(len(starts) - 1), workspace()
    for pair in range(len(log_probs)):
        letters, word = (
            typed.codes[typed.starts[pair] : typed.starts[pair + 1] - 1],
            sounds[starts[pair] : starts[pair + 1]],
        )
        find_keys(model, letters, work.keys, work.skips)
        log_probs[pair] = -NATS_PER_STEP * align(model, word, len(word), len(letters), work)
        for place in range(len(word)):
            keys[starts[pair] + place] = work.keys[work.start[place], work.length[place]]
    return keys, log_probs


def learn(pairs: Pairs, weights: np.ndarray, model: Spellings | None = None, rounds: int = 3) -> Spellings:
    """Viterbi EM, from `model` or else from the key scheme. The result has no habits yet."""
    model = model or _estimate(_scheme_counts())
    sizes = np.diff(pairs.state_start)
    for _ in range(rounds):
        keys, log_probs = pairs.align(model)
        trusted = weights * (log_probs > -_OUTLIER_NATS_PER_SOUND * (sizes + 1))
        counts = np.bincount(pairs.states * COLUMNS + keys, np.repeat(trusted, sizes), STATES * COLUMNS)
        model = _estimate(counts.reshape(STATES, COLUMNS))
    return model


def _scheme_counts() -> np.ndarray:
    """Each sound is typed as in the key scheme, as one of those letters, or, for a vowel, not at all."""
    counts = np.zeros((len(SOUNDS), len(SOUNDS), PLACES, COLUMNS))
    signs = dict(zip(VOWELS, INHERENT + VOWEL_SIGNS, strict=True))
    for letter, spellings in [*read_table("key-scheme"), *_USUAL_SPELLINGS.items()]:
        for spelling in spellings.lower().split():
            forms = {spelling.replace("z", "n"), *spelling.lstrip("z")[:1], *([] if letter in CONSONANTS else [""])}
            for sound in {letter, signs.get(letter, letter)} & set(SOUNDS):
                counts[0, SOUNDS.index(sound), :, [KEYS.index(form) for form in forms if form in KEYS]] = 5
    return counts.reshape(STATES, COLUMNS)


def _estimate(counts: np.ndarray) -> Spellings:
    """Smooth each sound in context towards the sound in its place, and that towards the sound anywhere."""
    floor = np.array([_OMISSION, *(_SLIP if len(keys) == 1 else _NONSENSE for keys in KEYS[1:]), 0])
    counts = counts * (floor > 0)

    def smooth(seen: np.ndarray, towards: np.ndarray) -> np.ndarray:
        return (seen + _SMOOTHING * towards) / (seen.sum(axis=-1, keepdims=True) + _SMOOTHING)

    placed_counts = counts.reshape(-1, len(SOUNDS), PLACES, COLUMNS).sum(axis=0)
    anywhere = smooth(placed_counts.sum(axis=1, keepdims=True), floor)
    placed = smooth(placed_counts, anywhere).reshape(PLACED_SOUNDS, COLUMNS)
    own = np.flatnonzero(counts.sum(axis=1) >= _OWN_ROW_COUNT)
    row_of_state = (np.arange(STATES) % PLACED_SOUNDS).astype(np.uint16)
    row_of_state[own] = PLACED_SOUNDS + np.arange(len(own))
    probability = np.concatenate([placed, smooth(counts[own], placed[own % PLACED_SOUNDS])])

    keys_of_code = np.full(ALPHABET**MAX_KEYS, len(KEYS), np.uint16)
    for number, keys in enumerate(KEYS):
        keys_of_code[sum((ord(key) - ord("a") + 1) * ALPHABET**place for place, key in enumerate(keys[::-1]))] = number
    habits = np.zeros((PLACED_SOUNDS, COLUMNS, STYLES), np.int8)
    return Spellings(keys_of_code, row_of_state, to_cost(np.maximum(probability, floor / 2)), habits)
