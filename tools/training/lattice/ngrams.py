"""Estimates a back-off bigram model from weighted text.

A pair of words that was seen once is never kept, so the model holds no sequence that only one person wrote.
"""

import numpy as np

from liyanna.building.arrays import to_cost
from liyanna.building.language import Bigrams

_DISCOUNT = 0.8
_LEAST_BACKOFF = 0.02


def estimate(tokens: np.ndarray, weights: np.ndarray, prior: np.ndarray, prior_share: float, most: int) -> Bigrams:
    """Each token has a weight. `prior` is a unigram distribution to mix in. The `most` telling bigrams are kept."""
    size, wide = len(prior), tokens.astype(np.int64)
    counts = np.bincount(wide, weights, size)
    unigram = (1 - prior_share) * counts / counts.sum() + prior_share * prior

    pairs, inverse = np.unique(wide[:-1] * size + wide[1:], return_inverse=True)
    seen, mass = np.bincount(inverse), np.bincount(inverse, weights[1:])
    first, second = np.divmod(pairs, size)
    total = np.bincount(first, mass, size) + 1e-9
    given = mass * np.where(seen > 1, _DISCOUNT / seen, 1)
    bigram = (mass - given + np.bincount(first, given, size)[first] * unigram[second]) / total[first]

    # The log-likelihood ratio of the count against chance, which also keeps pairs that are surprisingly rare.
    expected = total[first] * unigram[second]
    worth = np.where(seen > 1, (mass - given) * np.log(bigram / unigram[second]) - (mass - given - expected), -np.inf)
    kept = np.argsort(-worth, kind="stable")[: min(most, int((seen > 1).sum()))]
    left = 1 - np.bincount(first[kept], bigram[kept], size)
    backoff = left / np.maximum(1 - np.bincount(first[kept], unigram[second[kept]], size), 1e-9)
    return Bigrams(
        to_cost(unigram), to_cost(backoff.clip(_LEAST_BACKOFF)), first[kept], second[kept], to_cost(bigram[kept])
    )
