"""32-bit hashes of words and of pairs of things, which index the ranker's table of learned weights.

They hash text and not tokens, so the table outlives a change of vocabulary.
"""

import numpy as np

from liyanna.conversion.hybrid.kernels import inline, wide
from liyanna.conversion.hybrid.models.strings import Packed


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
def slot(table: np.ndarray, template: int, one: int, other: int) -> int:
    """The table's size is a power of two."""
    return mix(mix(mix(0, template), one), other) & (len(table) - 1)
