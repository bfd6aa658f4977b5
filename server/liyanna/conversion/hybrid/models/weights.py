"""The ranker's weights, which meet their features by name."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from liyanna.conversion.hybrid.models.strings import frozen
from liyanna.conversion.hybrid.ranking.features import FEATURES
from liyanna.zoo import CARD, ModelError, open_model

NAME = "weights"
FORMAT_VERSION = 2
LINEAR = ("first", "final", "trust")
PAIR_STEP = 1 / 32
CHECK_SHIFT = 24


class Ranker(NamedTuple):
    first: np.ndarray
    """[feature] → its weight in the first score, which shortlists and stands in for each word's neighbours,"""
    final: np.ndarray
    """in the final score,"""
    trust: np.ndarray
    """and in the log odds that the winner is right, beyond its share of the final scores."""
    hidden: np.ndarray
    """[feature, unit] → the weights of one layer of rectifiers,"""
    output: np.ndarray
    """[unit] → and those of their sum."""
    pairs: np.ndarray
    """[a hash's low bits] → `weight in steps << 8 | hash >> CHECK_SHIFT`. Its size is a power of two; entry 0 is 0."""


def by_position(weights: Mapping[str, float]) -> np.ndarray:
    """A feature that is not named has no weight."""
    return frozen(np.array([weights.get(name, 0.0) for name in FEATURES], np.float64))


class Weights:
    def __init__(self, zoo: Path) -> None:
        self.model = model = open_model(zoo, NAME, FORMAT_VERSION)
        settings = model.card.settings
        for name in (*LINEAR, "inputs"):
            if name not in settings:
                raise ModelError(f"{model.folder / CARD} has no `{name}` among its settings")
            if unknown := set(settings[name]) - set(FEATURES):
                raise ModelError(f"{model.folder / CARD} names a feature that this release lacks: {min(unknown)}")
        output = frozen(model.array("output").astype(np.float64))
        hidden = np.zeros((len(FEATURES), len(output)))
        hidden[[FEATURES.index(name) for name in settings["inputs"]]] = model.array("hidden")
        linear = (by_position(settings[name]) for name in LINEAR)
        self.ranker = Ranker(*linear, frozen(hidden), output, model.array("pairs"))  # type: ignore[call-arg]
