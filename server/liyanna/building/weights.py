"""Writes the `weights` model's files."""

from pathlib import Path
from typing import Any

import numpy as np

from liyanna.building.arrays import save_arrays
from liyanna.conversion.hybrid.models.weights import LINEAR, Ranker
from liyanna.conversion.hybrid.ranking.features import FEATURES


def save_ranker(folder: Path, ranker: Ranker) -> dict[str, Any]:
    """Returns the card's settings, which hold the linear weights by name."""
    inputs = np.flatnonzero(ranker.hidden.any(axis=1))
    hidden, output = ranker.hidden[inputs].astype(np.float32), ranker.output.astype(np.float32)
    save_arrays(folder, {"hidden": hidden, "output": output, "pairs": ranker.pairs})
    linear = {
        name: {
            each: round(float(value), 3) for each, value in zip(FEATURES, getattr(ranker, name), strict=True) if value
        }
        for name in LINEAR
    }
    return {**linear, "inputs": [FEATURES[feature] for feature in inputs]}
