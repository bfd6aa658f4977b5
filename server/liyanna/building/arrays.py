"""Saves arrays as both runtimes read them: flat, little-endian `.npy`."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from liyanna.conversion.hybrid.constants import NATS_PER_STEP


def save_arrays(folder: Path, arrays: Mapping[str, np.ndarray]) -> None:
    for name, array in arrays.items():
        np.save(folder / f"{name}.npy", np.ascontiguousarray(array, array.dtype.newbyteorder("<")))


def to_cost(probability: np.ndarray) -> np.ndarray:
    return np.clip(np.rint(-np.log(np.maximum(probability, 1e-30)) / NATS_PER_STEP), 0, 255).astype(np.uint8)


def sizes_of(owners: np.ndarray, count: int) -> np.ndarray:
    """How many entries each of `count` owners has, in the narrowest type that holds them."""
    sizes = np.bincount(owners, minlength=count)
    return sizes.astype(np.min_scalar_type(sizes.max(initial=0)))
