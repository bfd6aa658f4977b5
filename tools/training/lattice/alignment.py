"""Aligns typed words with their Sinhala, sound by sound, and learns the spelling model from that."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, product
from string import ascii_lowercase

import numpy as np
from numba import njit

from liyanna.conversion.language_model import NATS_PER_STEP
from liyanna.conversion.spelling_model import ALPHABET, MAX_KEYS, STYLES, Spellings, encode, keys_at, skip_cost
from liyanna.tables import read_table
from liyanna.text.sinhala import CONSONANTS, VOWEL_SIGNS, VOWELS
from liyanna.text.sounds import INHERENT, PLACED_SOUNDS, SOUNDS, STATES, Place, states
from tools.training.lattice.ngrams import to_cost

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

    letters: np.ndarray
    letter_start: np.ndarray
    states: np.ndarray
    state_start: np.ndarray

    @classmethod
    def of(cls, pairs: Sequence[tuple[str, str]]) -> "Pairs":
        by_word = {word: states(word) for word in {word for _, word in pairs}}
        sounds = [by_word[word] for _, word in pairs]
        flat = np.fromiter(chain.from_iterable(sounds), np.int32)
        return cls(*encode([typed for typed, _ in pairs]), flat, np.cumsum([0, *map(len, sounds)]))

    def align(self, model: Spellings) -> tuple[np.ndarray, np.ndarray]:
        """The keys typed for each sound, and each pair's log probability."""
        return _align(model, self.letters, self.letter_start, self.states, self.state_start)


@njit(cache=True)
def _align(
    model: Spellings, letters: np.ndarray, letter_start: np.ndarray, sounds: np.ndarray, sound_start: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    typed_keys = np.zeros(len(sounds), np.int32)
    log_probs = np.empty(len(letter_start) - 1)
    for pair in range(len(log_probs)):
        typed = letters[letter_start[pair] : letter_start[pair + 1]]
        word = sounds[sound_start[pair] : sound_start[pair + 1]]
        keys = keys_at(typed, model.keys_of_code)
        cost = np.full((len(word) + 1, len(typed) + 1), np.inf)
        taken = np.zeros(cost.shape, np.int64)  # Letters taken by the last sound, or -1 for a skipped letter.
        cost[0, 0] = 0
        for sound in range(len(word) + 1):
            for end in range(len(typed) + 1):
                if end:
                    cost[sound, end], taken[sound, end] = cost[sound, end - 1] + skip_cost(typed, end - 1), -1
                for length in range(min(MAX_KEYS, end) + 1 if sound else 0):
                    step = NATS_PER_STEP * model.cost[model.row_of_state[word[sound - 1]], keys[end - length, length]]
                    if cost[sound - 1, end - length] + step < cost[sound, end]:
                        cost[sound, end], taken[sound, end] = cost[sound - 1, end - length] + step, length
        sound, end = len(word), len(typed)
        log_probs[pair] = -cost[sound, end]
        while sound:
            length = taken[sound, end]
            end -= abs(length)
            if length >= 0:
                sound -= 1
                typed_keys[sound_start[pair] + sound] = keys[end, length]
    return typed_keys, log_probs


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
    counts = np.zeros((len(SOUNDS), len(SOUNDS), len(Place), COLUMNS))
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

    placed_counts = counts.reshape(-1, len(SOUNDS), len(Place), COLUMNS).sum(axis=0)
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
