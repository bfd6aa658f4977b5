"""Learns the weights of pairs apart from one another, and keeps the most telling one for each place in the table."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from liyanna.conversion.hybrid.models.weights import CHECK_SHIFT, PAIR_STEP
from liyanna.conversion.hybrid.ranking.ranker import COMPANY_SLOTS

_RATE = 0.3
_CHECKS = 1 << (32 - CHECK_SHIFT)


class _Batch(NamedTuple):
    pairs: Tensor  # [distinct pair] → its number
    uses: Tensor  # [use] → distinct pair
    edges: Tensor  # [use] → edge
    size: int


class PairLearner:
    """AdaGrad, under which a pair that is seldom seen moves little. Each batch's slots are [edge, slot] → hash."""

    def __init__(self, batches: Sequence[np.ndarray], size: int, pull: float, company_pull: float) -> None:
        self._size, self._batches = size, []
        seen, pulls = np.zeros(size * _CHECKS, np.int32), np.zeros(size * _CHECKS, np.float32)
        for slots in batches:
            edges, columns = np.nonzero(slots)
            keys = slots[edges, columns]
            codes = (keys & (size - 1)) * _CHECKS + (keys >> CHECK_SHIFT)
            pulls[codes] = np.where(columns < COMPANY_SLOTS, company_pull, pull)
            distinct, uses = np.unique(codes, return_inverse=True)
            seen[distinct] += 1
            pairs, by_use, by_edge = (torch.from_numpy(each.astype(np.int32)) for each in (distinct, uses, edges))
            self._batches.append(_Batch(pairs, by_use, by_edge, len(slots)))
        self._codes, numbers = np.flatnonzero(seen), torch.from_numpy((seen > 0).cumsum(dtype=np.int32) - 1)
        for batch in self._batches:
            batch.pairs.copy_(numbers[batch.pairs])
        # [pair] → its weight, its sum of squared slopes, its share of an epoch's pull, and whether it is kept.
        held, zeros = 2 * pulls[self._codes], np.zeros(len(self._codes))
        self._state = torch.tensor(np.column_stack([zeros, held, held / seen[self._codes], zeros + 1])).float()

    def scores(self, batch: int) -> Tensor:
        pairs, uses, edges, size = self._batches[batch]
        return torch.zeros(size).index_add_(0, edges, self._state[:, 0].index_select(0, pairs).index_select(0, uses))

    def step(self, batch: int, by_edge: Tensor, share: float) -> None:
        """`by_edge` is the loss's slope in the batch's scores, and `share` that of the full learning rate."""
        pairs, uses, edges, _ = self._batches[batch]
        slope = torch.zeros(len(pairs)).index_add_(0, uses, by_edge.index_select(0, edges))
        state = self._state.index_select(0, pairs)
        weight, squares, pull, kept = state.T
        squares += slope.square()
        weight -= _RATE * share * kept * (slope + pull * weight) / squares.sqrt()
        self._state.index_copy_(0, pairs.long(), state)

    def prune(self) -> None:
        """Of the pairs that share a place, keep the one whose loss would cost most."""
        weight, squares, _, kept = self._state.numpy().T
        worth, places = weight**2 * squares, self._codes // _CHECKS
        most = np.zeros(self._size, np.float32)
        np.maximum.at(most, places, worth)
        kept[:] = (worth == most[places]) & (worth > 0) & (places > 0)
        weight *= kept

    def table(self) -> np.ndarray:
        """After `prune`."""
        steps = np.rint(self._state[:, 0].numpy() / PAIR_STEP).clip(-127, 127).astype(np.int16)
        table, codes = np.zeros(self._size, np.int16), self._codes[steps != 0]
        table[codes // _CHECKS] = steps[steps != 0] << 8 | codes % _CHECKS
        return table
