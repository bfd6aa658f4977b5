"""Types Sinhala words as people do, by sampling the spelling model."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numba import njit

from liyanna.conversion.hybrid.constants import NATS_PER_STEP
from liyanna.conversion.hybrid.models.sounds import PLACED_SOUNDS
from liyanna.conversion.hybrid.models.spelling import Spellings
from tools.training.lattice.alignment import KEYS, STYLES, states_of

_KEYS = np.array([*KEYS, ""], object)


class Romaniser:
    """A temperature below 1 makes slips and odd spellings rarer."""

    def __init__(self, model: Spellings, seed: int, temperature: float = 1.0) -> None:
        self._model, self._temperature = model, temperature
        self._random = np.random.default_rng(seed)

    def spell(self, words: Sequence[str], styles: Sequence[int] | np.ndarray | None = None) -> list[str]:
        """Type each word in its style, from 0 to STYLES - 1, or else in a random one. Large batches are fastest."""
        flat, starts = states_of(words)
        chosen = self._random.integers(STYLES, size=len(words)) if styles is None else np.asarray(styles)
        draws = self._random.random(len(flat))
        keys = _KEYS[_sample(self._model, flat, np.repeat(chosen, np.diff(starts)), draws, self._temperature)].tolist()
        # Every sound can be dropped, but nobody types nothing.
        return ["".join(keys[start:end]) or "a" for start, end in pairwise(starts.tolist())]


@njit
def _sample(
    model: Spellings, sounds: np.ndarray, styles: np.ndarray, draws: np.ndarray, temperature: float
) -> np.ndarray:
    keys = np.empty(len(sounds), np.int64)
    # Indexed by cost minus habit, in steps, shifted to start at 0.
    odds = np.exp(-NATS_PER_STEP * (np.arange(512) - 128) / temperature)
    running = np.empty(model.cost.shape[1])
    for index, sound in enumerate(sounds):
        cost, habit = model.cost[model.row_of_state[sound]], model.habits[sound % PLACED_SOUNDS]
        total = 0.0
        for column in range(len(running)):
            total += odds[128 + int(cost[column]) - int(habit[column, styles[index]])]
            running[column] = total
        keys[index] = np.searchsorted(running, draws[index] * total)
    return keys
