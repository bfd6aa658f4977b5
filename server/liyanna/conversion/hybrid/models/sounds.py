"""A Sinhala word as the sounds that a typist spells: each consonant and each vowel, the inherent one too.

A sound is numbered with its place, which typists treat differently: `SOUNDS.index(sound) * PLACES + place`.
"""

from collections.abc import Iterable

import numpy as np

from liyanna.conversion.hybrid.kernels import inline, inner, wide
from liyanna.conversion.hybrid.models.strings import Packed, pack
from liyanna.text.sinhala import CONSONANTS, MARKS, VIRAMA, VOWEL_SIGNS, VOWELS

START = "^"
INHERENT = "a"
SOUNDS = START + CONSONANTS + INHERENT + VOWEL_SIGNS + VOWELS + MARKS

PLACES = 3
INSIDE, BEFORE_CONSONANT, FINAL = range(PLACES)
PLACED_SOUNDS = len(SOUNDS) * PLACES
STATES = len(SOUNDS) * PLACED_SOUNDS

INHERENT_SOUND = SOUNDS.index(INHERENT)
"""Consonants come before it, and the vowel signs after it."""
FIRST_VOWEL, FIRST_MARK = SOUNDS.index(VOWELS[0]), SOUNDS.index(MARKS[0])

_SOUND_OF_CODE = np.zeros(256, np.int64)
_SOUND_OF_CODE[pack([SOUNDS]).codes[:-1]] = range(len(SOUNDS))
_SOUND_OF_CODE[:128] = 0
_VIRAMA = int(pack([VIRAMA]).codes[0])


@inline
def append_sounds(words: Packed, index: int, sounds: np.ndarray, size: int) -> int:
    """Write a word's sounds after the first `size`, and return the new size."""
    before = size
    for at in range(words.starts[index], words.starts[index + 1] - 1):
        sound, following = _SOUND_OF_CODE[words.codes[at]], words.codes[at + 1]
        if sound:
            sounds[size] = sound * PLACES + (following == _VIRAMA)
            size += 1
        if (
            0 < sound < INHERENT_SOUND
            and following != _VIRAMA
            and not INHERENT_SOUND < _SOUND_OF_CODE[following] < FIRST_VOWEL
        ):
            sounds[size] = INHERENT_SOUND * PLACES
            size += 1
    if size > before:
        sounds[size - 1] = sounds[size - 1] // PLACES * PLACES + FINAL
    return size


@inline
def state(before: int, sound: int) -> int:
    """Numbers a sound in the context of the one before it, which is 0 at the start of a word."""
    return (0 if before % PLACES == FINAL else wide(before) // PLACES * PLACED_SOUNDS) + wide(sound)


def sounds_of(words: Iterable[str]) -> tuple[np.ndarray, np.ndarray]:
    """All the words' sounds, and where each word's begin."""
    return _sounds_of(pack(words))


@inner
def _sounds_of(words: Packed) -> tuple[np.ndarray, np.ndarray]:
    sounds, starts = np.empty(2 * len(words.codes), np.int64), np.zeros(len(words.starts), np.int64)
    for index in range(len(starts) - 1):
        starts[index + 1] = append_sounds(words, index, sounds, starts[index])
    return sounds[: starts[-1]], starts


def write(sounds: Iterable[int]) -> str:
    """The word with these sounds, without joiners."""
    return "".join([_WRITTEN[sound] for sound in sounds])


_WRITTEN = [
    sound.strip(START + INHERENT) + VIRAMA * (sound in CONSONANTS and place != INSIDE)
    for sound in SOUNDS
    for place in range(PLACES)
]
