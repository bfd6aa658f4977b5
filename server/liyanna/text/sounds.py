"""A Sinhala word as the sounds that a typist spells: each consonant and each vowel, the inherent one too."""

import re
from enum import IntEnum

from liyanna.text.sinhala import CONSONANTS, MARKS, VIRAMA, VOWEL_SIGNS, VOWELS

START = "^"
INHERENT = "a"
SOUNDS = START + CONSONANTS + INHERENT + VOWEL_SIGNS + VOWELS + MARKS


class Place(IntEnum):
    """Where a sound stands. Typists treat each place differently."""

    INSIDE = 0
    BEFORE_CONSONANT = 1
    FINAL = 2


PLACED_SOUNDS = len(SOUNDS) * len(Place)
STATES = len(SOUNDS) * PLACED_SOUNDS

_INDEX = {sound: index for index, sound in enumerate(SOUNDS)}
_LETTER = re.compile(f"([{CONSONANTS}])([{VOWEL_SIGNS}{VIRAMA}]?)|([{VOWEL_SIGNS}{VOWELS}{MARKS}])")


def states(word: str) -> list[int]:
    """Number each sound by its context: `previous sound * PLACED_SOUNDS + sound * len(Place) + place`."""
    placed: list[tuple[str, Place]] = []
    for consonant, sign, other in _LETTER.findall(word):
        if sign == VIRAMA:
            placed.append((consonant, Place.BEFORE_CONSONANT))
        elif consonant:
            placed += [(consonant, Place.INSIDE), (sign or INHERENT, Place.INSIDE)]
        else:
            placed.append((other, Place.INSIDE))
    numbers = []
    previous = _INDEX[START]
    for count, (sound, place) in enumerate(placed, 1):
        index = _INDEX[sound]
        numbers.append(previous * PLACED_SOUNDS + index * len(Place) + (Place.FINAL if count == len(placed) else place))
        previous = index
    return numbers
