"""Scores each word's candidates out of context, and keeps those worth choosing among."""

from typing import NamedTuple

import numpy as np

from liyanna.conversion.hybrid.candidates.query import ENDORSED, SECOND, SIGHTINGS, STEM, Typed
from liyanna.conversion.hybrid.constants import count, number
from liyanna.conversion.hybrid.kernels import inline, kernel
from liyanna.conversion.hybrid.ranking.features import CAREFUL_COLUMNS, F

MAX_CANDIDATES, MARGIN = count("shortlist size"), number("shortlist margin")
_SHORT_WORD = count("short word letters")
_LEAST_SHARE = 1e-4
_STRUCK_OUT = -1e6


class Shortlist(NamedTuple):
    """Word `i` keeps the candidates `row[start[i]:start[i + 1]]`, those that stand nearest the best first."""

    start: np.ndarray
    row: np.ndarray
    score: np.ndarray
    share: np.ndarray
    """Its probability out of context."""


@inline
def softmax(scores: np.ndarray, shares: np.ndarray, low: int, high: int) -> None:
    top, total = -np.inf, 0.0
    for index in range(low, high):
        top = max(top, scores[index])
    for index in range(low, high):
        shares[index] = np.exp(scores[index] - top)
        total += shares[index]
    for index in range(low, high):
        shares[index] /= total


@inline
def lean(rows: np.ndarray, index: int, typed: Typed, word: int) -> int:
    """What the rules for acronyms and brands add to a word left as typed."""
    return typed.lean[word] if rows[index, STEM] and rows[index, SECOND] < 0 else 0


@kernel
def shortlist(
    rows: np.ndarray, starts: np.ndarray, features: np.ndarray, typed: Typed, weights: np.ndarray
) -> Shortlist:
    """Also fills in the feature `seen`. Of equal scores, the one proposed first wins.

    A candidate is kept if it stands near the best in a comment or in careful text. By the first alone, a spelling's
    usual reading in comments would shut out all others, whatever the sentence.
    """
    scores, shares = np.zeros(len(rows)), np.empty(len(rows))
    careful, standing = np.empty(len(rows)), np.empty(len(rows))
    kept = Shortlist(np.zeros_like(starts), np.empty(len(rows), np.int64), np.empty(len(rows)), np.empty(len(rows)))
    size = 0
    for word in range(len(starts) - 1):
        low, high = starts[word], starts[word + 1]
        for index in range(low, high):
            for feature in range(features.shape[1]):
                scores[index] += weights[feature] * features[index, feature]
            allowed = 0 if features[index, F.length] <= _SHORT_WORD else 1
            if features[index, F.vanished] > allowed and not rows[index, SIGHTINGS] + rows[index, ENDORSED]:
                scores[index] = _STRUCK_OUT
        softmax(scores, shares, low, high)
        for index in range(low, high):
            # The posterior share after these sightings, as a ratio to the prior one, which counts as one sighting.
            features[index, F.seen] = np.log1p(rows[index, SIGHTINGS] / max(shares[index], _LEAST_SHARE))
            scores[index] += weights[F.seen] * features[index, F.seen]
            careful[index] = scores[index]
            for each in range(len(CAREFUL_COLUMNS)):
                careful[index] += weights[CAREFUL_COLUMNS[each, 1]] * features[index, CAREFUL_COLUMNS[each, 0]]
        top, careful_top = scores[low:high].max(), careful[low:high].max()
        for index in range(low, high):
            standing[index] = max(scores[index] - top, careful[index] - careful_top) + lean(rows, index, typed, word)
        for _ in range(min(MAX_CANDIDATES, high - low)):
            best = low + standing[low:high].argmax()
            if standing[best] < -MARGIN:
                break
            kept.row[size], kept.score[size] = best, scores[best] + lean(rows, best, typed, word)
            standing[best], size = -np.inf, size + 1
        kept.start[word + 1] = size
        softmax(kept.score, kept.share, kept.start[word], size)
    return kept
