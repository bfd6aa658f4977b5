"""Clusters typists by how they spell each sound: a mixture of multinomials, learned by EM."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse, special

from liyanna.conversion.hybrid.constants import NATS_PER_STEP
from liyanna.conversion.hybrid.models.sounds import PLACED_SOUNDS
from liyanna.conversion.hybrid.models.spelling import Spellings
from tools.training.lattice.alignment import COLUMNS, STYLES, Pairs

_ROUNDS = 40
_SMOOTHING = 30.0
_MAX_LOG_RATIO = 3.0


def learn_habits(
    model: Spellings, documents: Sequence[Sequence[tuple[str, str]]], weights: np.ndarray, seed: int
) -> np.ndarray:
    """Each document is one person's typed words with their Sinhala. Returns `Spellings.habits`."""
    numbers: dict[tuple[str, str], int] = {}
    # A word counts once in a document, or a style would come to mean a favourite word.
    members = [[numbers.setdefault(pair, len(numbers)) for pair in dict.fromkeys(pairs)] for pairs in documents]
    pairs = Pairs.of(list(numbers))
    events = pairs.states % PLACED_SOUNDS * COLUMNS + pairs.align(model)[0]
    by_pair = sparse.csr_array(
        (np.ones(len(events)), events, pairs.state_start), (len(numbers), PLACED_SOUNDS * COLUMNS)
    )
    flat = np.concatenate(members)
    starts = np.cumsum([0, *map(len, members)])
    counts = sparse.csr_array((np.ones(len(flat)), flat, starts), (len(members), len(numbers))) @ by_pair

    overall = (counts.T @ weights).reshape(PLACED_SOUNDS, COLUMNS, 1) + 1e-3
    overall /= overall.sum(axis=1, keepdims=True)
    belief = np.random.default_rng(seed).dirichlet(np.ones(STYLES), len(members))
    for _ in range(_ROUNDS):
        seen = (counts.T @ (belief * weights[:, None])).reshape(PLACED_SOUNDS, COLUMNS, STYLES)
        in_style = (seen + _SMOOTHING * overall) / (seen.sum(axis=1, keepdims=True) + _SMOOTHING)
        log_ratio = np.log(in_style / overall).clip(-_MAX_LOG_RATIO, _MAX_LOG_RATIO)
        belief = special.softmax(counts @ log_ratio.reshape(-1, STYLES), axis=1)
    return np.rint(log_ratio / NATS_PER_STEP).astype(np.int8)
