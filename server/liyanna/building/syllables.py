"""Estimates an n-gram model of sounds.

Each n-gram gives up a discount, or everything if it is pruned, and what it gives up becomes the count of the order
below. That is Kneser and Ney's (1995) marginal constraint, carried over to weighted counts.
"""

from collections.abc import Mapping

import numpy as np

from liyanna.building.arrays import to_cost
from liyanna.conversion.hybrid.models.sounds import sounds_of

_DISCOUNT = 0.9
_ALWAYS_KEPT = 2


def estimate_syllables(words: Mapping[str, float], order: int, most: int) -> np.ndarray:
    """The table that `syllables_of` reads, with about `most` n-grams at most, from words and their weights."""
    sounds, starts = sounds_of(words)
    sizes = np.diff(starts) + 1
    symbols = np.insert(sounds, starts[:-1], 0) + 1
    weights = np.repeat(np.fromiter(words.values(), float), sizes)
    depth = np.arange(len(symbols)) - np.repeat(starts[:-1] + np.arange(len(sizes)), sizes)

    # An n-gram is its symbols as a number in base 256.
    grams, raw, code = [], [], np.zeros(len(symbols), np.int64)
    for length in range(order):
        code |= np.roll(symbols, length) << 8 * length
        distinct, inverse = np.unique(code[depth >= length], return_inverse=True)
        grams.append(distinct)
        raw.append(np.bincount(inverse, weights[depth >= length]))
    prunable = np.sort(np.concatenate(raw[_ALWAYS_KEPT:]))[::-1]
    least = prunable[most] + 1e-6 if most < len(prunable) else 0
    kept = [(counts >= least) | (length < _ALWAYS_KEPT) for length, counts in enumerate(raw)]

    mass, given, tails = list(raw), list(raw), list(grams)
    for length in reversed(range(order)):
        given[length] = np.where(kept[length], np.minimum(_DISCOUNT ** (order - length), mass[length]), mass[length])
        if length:
            tails[length] = np.searchsorted(grams[length - 1], grams[length] & (1 << 8 * length) - 1)
            passed = np.bincount(tails[length], given[length], len(grams[length - 1]))
            mass[length - 1] = np.where(passed > 0, passed, raw[length - 1])

    probability, backoff, children = [mass[0] / mass[0].sum()], [], []
    for length in range(1, order):
        heads, size = np.searchsorted(grams[length - 1], grams[length] >> 8), len(grams[length - 1])
        total = np.bincount(heads, mass[length], size) + 1e-9
        backoff.append((np.bincount(heads, given[length], size) + 1e-9) / total)
        children.append(np.bincount(heads[kept[length]], minlength=size))
        own = (mass[length] - given[length]) / total[heads]
        probability.append(own + backoff[-1][heads] * probability[-1][tails[length]])
    backoff.append(np.ones(len(grams[-1])))
    children.append(np.zeros(len(grams[-1]), int))

    levels = [
        np.array([(gram & 255) - 1, to_cost(chance).clip(max=254), to_cost(rest), below])[:, keep]
        for gram, chance, rest, below, keep in zip(grams, probability, backoff, children, kept, strict=True)
    ]
    return np.hstack([[[0], [0], [0], [len(grams[0])]], *levels]).astype(np.uint8, order="C")
