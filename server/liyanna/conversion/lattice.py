"""The lattice of a batch of passages, and the search for each passage's best path under the trigram model."""

from typing import NamedTuple

import numpy as np
from numba import njit

from liyanna.conversion.language_model import Ngrams, advance

BEAM_WIDTH = 8
BEAM_MARGIN = 9.0


class Lattice(NamedTuple):
    """Passages hold positions, and positions hold edges: one for each candidate of the word there."""

    passage_start: np.ndarray
    position_start: np.ndarray
    row: np.ndarray
    """[edge] → its candidate's row."""
    first: np.ndarray
    second: np.ndarray
    """[edge] → its tokens. The second may be -1."""
    share: np.ndarray
    """[edge] → its probability out of context."""


def build(rows: np.ndarray, row_start: np.ndarray, words: np.ndarray, passage_start: np.ndarray) -> Lattice:
    """`words` gives the word at each position."""
    sizes = np.diff(row_start)[words]
    position_start = np.concatenate([[0], np.cumsum(sizes)])
    row = np.arange(position_start[-1]) + np.repeat(row_start[words] - position_start[:-1], sizes)
    share = softmax(rows["score"][row], position_start)
    return Lattice(passage_start, position_start, row, rows["first"][row], rows["second"][row], share)


def softmax(scores: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """Over each stretch of `scores`."""
    heads, sizes = starts[:-1], np.diff(starts)
    weights = np.exp(scores - np.repeat(np.maximum.reduceat(scores, heads), sizes))
    return weights / np.repeat(np.add.reduceat(weights, heads), sizes)


@njit(cache=True, nogil=True, _nrt=False)  # type: ignore[call-overload]
def _cross(model: Ngrams, lattice: Lattice, edge: int, last: int, pair: int) -> tuple[float, int, int]:
    """The log probability of an edge's tokens after a history, and the history after them."""
    first, second = lattice.first[edge], lattice.second[edge]
    log_prob, pair = advance(model, last, pair, first)
    if second < 0:
        return log_prob, first, pair
    more, pair = advance(model, first, pair, second)
    return log_prob + more, second, pair


@njit(cache=True, nogil=True)
def best_path(model: Ngrams, lattice: Lattice, scores: np.ndarray, weight: float, stop: int) -> np.ndarray:
    """The edge at each position that maximises the edges' `scores` plus `weight` times the trigram log probability."""
    positions = len(lattice.position_start) - 1
    path = np.empty(positions, np.int64)
    # [position, rank] → the edge taken, the rank that it came from, and the history that it leaves.
    edges, origins, lasts, pairs = np.empty((4, positions, BEAM_WIDTH), np.int64)
    totals = np.empty((positions, BEAM_WIDTH))
    for passage in range(len(lattice.passage_start) - 1):
        begin, end = lattice.passage_start[passage], lattice.passage_start[passage + 1]
        width = 1
        for position in range(begin, end):
            size, top = 0, -np.inf
            floor = -np.inf if position == begin else totals[position - 1, :width].max() - BEAM_MARGIN
            for origin in range(width):
                before, last, pair = 0.0, stop, -1
                if position > begin:
                    before, last = totals[position - 1, origin], lasts[position - 1, origin]
                    pair = pairs[position - 1, origin]
                if before < floor:
                    continue
                for edge in range(lattice.position_start[position], lattice.position_start[position + 1]):
                    if size and before + scores[edge] < top - BEAM_MARGIN:
                        continue
                    log_prob, next_last, next_pair = _cross(model, lattice, edge, last, pair)
                    total = before + scores[edge] + weight * log_prob
                    if position == end - 1 and next_last != stop:
                        total += weight * advance(model, next_last, next_pair, stop)[0]
                    # Paths with the same history have the same future, so they compete for one rank.
                    rank = 0
                    while rank < size and (lasts[position, rank] != next_last or pairs[position, rank] != next_pair):
                        rank += 1
                    if rank == BEAM_WIDTH:
                        rank = int(totals[position].argmin())
                    if rank == size or total > totals[position, rank]:
                        size, top = max(size, rank + 1), max(top, total)
                        totals[position, rank], edges[position, rank], origins[position, rank] = total, edge, origin
                        lasts[position, rank], pairs[position, rank] = next_last, next_pair
            width = size
        rank = int(totals[end - 1, :width].argmax())
        for position in range(end - 1, begin - 1, -1):
            path[position], rank = edges[position, rank], origins[position, rank]
    return path


@njit(cache=True, nogil=True)
def swap_log_probs(model: Ngrams, lattice: Lattice, path: np.ndarray, stop: int) -> np.ndarray:
    """For each edge, the trigram log probability of all that would change were it swapped into `path`."""
    log_probs = np.zeros(len(lattice.row), np.float32)
    for passage in range(len(lattice.passage_start) - 1):
        end = lattice.passage_start[passage + 1]
        last, pair = stop, -1
        for position in range(lattice.passage_start[passage], end):
            for edge in range(lattice.position_start[position], lattice.position_start[position + 1]):
                total, next_last, next_pair = _cross(model, lattice, edge, last, pair)
                for later in range(position + 1, min(position + 3, end)):
                    log_prob, next_last, next_pair = _cross(model, lattice, path[later], next_last, next_pair)
                    total += log_prob
                if position + 3 > end and next_last != stop:
                    total += advance(model, next_last, next_pair, stop)[0]
                log_probs[edge] = total
            _, last, pair = _cross(model, lattice, path[position], last, pair)
    return log_probs
