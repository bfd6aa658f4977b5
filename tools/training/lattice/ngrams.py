"""Estimates an interpolated Kneser-Ney trigram model from weighted text.

Each n-gram gives up a discount, and what it gives up becomes the count of the order below, which is
Kneser and Ney's (1995) marginal constraint carried over to weighted counts. An n-gram seen once gives up
everything, so the model holds no word sequence that only one person wrote.
"""

import numpy as np

from liyanna.conversion.language_model import NATS_PER_STEP, Ngrams

_TRIGRAM_DISCOUNT = 1.25
_BIGRAM_DISCOUNT = 1.0
_BITS = 21
_MASK = (1 << _BITS) - 1


def to_cost(probability: np.ndarray) -> np.ndarray:
    return np.clip(np.rint(-np.log(np.maximum(probability, 1e-30)) / NATS_PER_STEP), 0, 255).astype(np.uint8)


def estimate(tokens: np.ndarray, weights: np.ndarray, prior: np.ndarray, prior_share: float) -> Ngrams:
    """Each token has a weight. `prior` is a unigram distribution to mix in."""
    size = len(prior)
    wide = tokens.astype(np.int64)
    trigrams, inverse = np.unique(wide[:-2] << 2 * _BITS | wide[1:-1] << _BITS | wide[2:], return_inverse=True)
    seen3, mass3 = np.bincount(inverse), np.bincount(inverse, weights[2:])
    keep3 = seen3 >= 2
    discount = np.where(keep3, _TRIGRAM_DISCOUNT, seen3)
    given3 = mass3 * discount / seen3

    tails = trigrams & (1 << 2 * _BITS) - 1
    bigrams, tail_of = np.unique(tails, return_inverse=True)
    mass2, contexts2 = np.bincount(tail_of, given3), np.bincount(tail_of, discount)
    keep2 = np.bincount(tail_of, seen3) >= 2
    given2 = mass2 * np.where(keep2, np.minimum(_BIGRAM_DISCOUNT / contexts2, 0.85), 1)
    first, second = bigrams >> _BITS, bigrams & _MASK

    unigram = np.bincount(second, given2, size)
    unigram = (1 - prior_share) * unigram / unigram.sum() + prior_share * prior
    total1 = np.bincount(first, mass2, size) + 1e-9
    backoff1 = (np.bincount(first, given2, size) + 1e-9) / total1
    bigram = (mass2 - given2) / total1[first] + backoff1[first] * unigram[second]

    head_of = np.minimum(np.searchsorted(bigrams, trigrams >> _BITS), len(bigrams) - 1)
    total2 = np.bincount(head_of, mass3, len(bigrams)) + 1e-9
    backoff2 = (np.bincount(head_of, given3, len(bigrams)) + 1e-9) / total2
    keep3 &= keep2[head_of]
    heads = head_of[keep3]
    trigram = (mass3 - given3)[keep3] / total2[heads] + backoff2[heads] * bigram[tail_of[keep3]]

    return Ngrams(
        unigram_cost=to_cost(unigram),
        unigram_backoff=to_cost(backoff1),
        bigram_start=_starts(np.bincount(first[keep2], minlength=size)),
        bigram_word=second[keep2].astype(np.int32),
        bigram_cost=to_cost(bigram[keep2]),
        bigram_backoff=to_cost(backoff2[keep2]),
        trigram_start=_starts(np.bincount(heads, minlength=len(bigrams))[keep2]),
        trigram_word=(trigrams[keep3] & _MASK).astype(np.int32),
        trigram_cost=to_cost(trigram),
    )


def _starts(sizes: np.ndarray) -> np.ndarray:
    return np.concatenate([[0], np.cumsum(sizes)]).astype(np.int32)
