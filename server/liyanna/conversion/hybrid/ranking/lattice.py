"""Lays a batch of passages out as positions, each with an edge for every candidate of the word there."""

from typing import NamedTuple

import numpy as np

from liyanna.conversion.hybrid.candidates.query import FIRST, SECOND
from liyanna.conversion.hybrid.kernels import kernel
from liyanna.conversion.hybrid.ranking.shortlist import Shortlist


class Layout(NamedTuple):
    passage_start: np.ndarray
    wanted: np.ndarray
    """[passage] → its first position that is not mere context."""
    is_open: np.ndarray
    """[passage] → whether its last word is still being typed."""
    word: np.ndarray
    """[position] → the query's word."""


class Lattice(NamedTuple):
    position_start: np.ndarray
    row: np.ndarray
    """[edge] → its candidate."""
    first: np.ndarray
    second: np.ndarray
    """[edge] → its tokens. The second may be -1."""
    score: np.ndarray
    share: np.ndarray
    """[edge] → its score and its probability out of context."""


@kernel
def build(layout: Layout, rows: np.ndarray, kept: Shortlist) -> Lattice:
    starts = np.zeros(len(layout.word) + 1, np.int64)
    for position, word in enumerate(layout.word):
        starts[position + 1] = starts[position] + kept.start[word + 1] - kept.start[word]
    size = starts[-1]
    row, first, second = np.empty(size, np.int64), np.empty(size, np.int64), np.empty(size, np.int64)
    score, share = np.empty(size), np.empty(size)
    for position, word in enumerate(layout.word):
        for edge in range(starts[position], starts[position + 1]):
            index = kept.start[word] + edge - starts[position]
            row[edge], score[edge], share[edge] = kept.row[index], kept.score[index], kept.share[index]
            first[edge], second[edge] = rows[row[edge], FIRST], rows[row[edge], SECOND]
    return Lattice(starts, row, first, second, score, share)
