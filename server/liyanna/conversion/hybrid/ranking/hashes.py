"""32-bit hashes of words and of pairs of things, which index the ranker's table of learned weights.

They hash text and not tokens, so the table outlives a change of vocabulary.
"""

import numpy as np

from liyanna.conversion.hybrid.constants import count
from liyanna.conversion.hybrid.kernels import inline, wide
from liyanna.conversion.hybrid.models.strings import Packed
from liyanna.conversion.hybrid.models.weights import CHECK_SHIFT

_STEM_CHARACTERS = count("stem characters")


@inline
def mix(value: int, more: int) -> int:
    mixed = ((value ^ more) * 0x2C1B3C6D + 1) & 0xFFFFFFFF
    return mixed ^ (mixed >> 15)


@inline
def mix_word(value: int, words: Packed, index: int) -> int:
    mixed = wide(value)
    for at in range(words.starts[index], words.starts[index + 1] - 1):
        mixed = mix(mixed, wide(words.codes[at]))
    return mixed


@inline
def mix_stem(words: Packed, index: int) -> int:
    """Sinhala inflects at the end, so a word's first few characters say what it is about."""
    mixed, start = wide(0), wide(words.starts[index])
    for at in range(start, min(start + _STEM_CHARACTERS, words.starts[index + 1] - 1)):
        mixed = mix(mixed, wide(words.codes[at]))
    return mixed


@inline
def pair(template: int, one: int, other: int) -> int:
    return mix(mix(mix(0, template), one), other)


@inline
def pair_weight(table: np.ndarray, key: int) -> int:
    """In steps. A pair that the table does not hold has none."""
    entry = wide(table[key & (len(table) - 1)])
    return entry >> 8 if entry & 255 == key >> CHECK_SHIFT else 0
