"""Finds the cheapest way in which a word's sounds could have been typed as given letters."""

from typing import NamedTuple

import numpy as np

from liyanna.conversion.hybrid.kernels import inline, inner, wide
from liyanna.conversion.hybrid.models.sounds import state
from liyanna.conversion.hybrid.models.spelling import MAX_KEYS, Spellings
from liyanna.text.latin import MAX_WORD_LETTERS

MAX_SOUNDS = 4 * MAX_WORD_LETTERS
_SKIPPED = -1


class Workspace(NamedTuple):
    """`find_keys` fills the first two for a typed word, and `align` the rest for each reading of it."""

    keys: np.ndarray
    skips: np.ndarray
    cost: np.ndarray
    taken: np.ndarray
    start: np.ndarray
    length: np.ndarray
    """[sound] → where its letters start, and how many it has. Letters that no sound has were passed over."""


@inner
def workspace() -> Workspace:
    letters = MAX_WORD_LETTERS + 1
    return Workspace(
        np.empty((letters, MAX_KEYS + 1), np.int64),
        np.empty(letters, np.int64),
        np.empty((MAX_SOUNDS + 1, letters), np.int32),
        np.empty((MAX_SOUNDS + 1, letters), np.int8),
        np.empty(MAX_SOUNDS, np.int64),
        np.empty(MAX_SOUNDS, np.int64),
    )


@inline
def align(model: Spellings, sounds: np.ndarray, count: int, letters: int, work: Workspace) -> int:
    """The cost of typing the first `count` sounds as the `letters` letters that `work` was prepared for."""
    keys, skips, cost, taken, starts, lengths = work
    cost[0, 0] = 0
    for end in range(1, letters + 1):
        cost[0, end] = cost[0, end - 1] + skips[end - 1]
    for sound in range(1, count + 1):
        row = model.row_of_state[state(sounds[sound - 2] if sound > 1 else 0, sounds[sound - 1])]
        for end in range(letters + 1):
            least, way = (cost[sound, end - 1] + skips[end - 1] if end else 1 << 20), _SKIPPED
            for length in range(min(MAX_KEYS, end) + 1):
                total = cost[sound - 1, end - length] + wide(model.cost[row, keys[end - length, length]])
                if total < least:
                    least, way = total, length
            cost[sound, end], taken[sound, end] = least, way
    sound, end = count, letters
    while sound:
        way = wide(taken[sound, end])
        end -= abs(way)
        if way != _SKIPPED:
            sound -= 1
            starts[sound], lengths[sound] = end, way
    return cost[count, letters]
