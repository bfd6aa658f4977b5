"""Writes the `context` model's files."""

from pathlib import Path

import numpy as np

from liyanna.building.arrays import save_arrays
from liyanna.conversion.hybrid.models.context import MIDDLE_LEVEL, Matrix, Network, Vectors
from liyanna.conversion.hybrid.models.strings import frozen


def quantise_matrix(weight: np.ndarray, bias: np.ndarray) -> Matrix:
    scales = (np.abs(weight).max(axis=1) / 127 + 1e-12).astype(np.float32)
    return Matrix(*map(frozen, (np.rint(weight / scales[:, None]).astype(np.int8), scales, bias.astype(np.float32))))


def quantise_vectors(parts: np.ndarray, table: np.ndarray) -> Vectors:
    """`parts` is [part, token]. Each row takes the scale that loses least, which clips its few largest numbers."""

    def levels_at(scales: np.ndarray) -> np.ndarray:
        return np.rint(table / scales[:, None] + MIDDLE_LEVEL).clip(0, 15)

    widest = np.abs(table).max(axis=1) / MIDDLE_LEVEL + 1e-12
    tried = np.array([share * widest for share in (1.0, 0.9, 0.8, 0.7, 0.6)], np.float32)
    errors = [np.square((levels_at(each) - MIDDLE_LEVEL) * each[:, None] - table).sum(axis=1) for each in tried]
    scales = tried[np.argmin(errors, axis=0), np.arange(len(table))]
    low, high = np.split(levels_at(scales).astype(np.uint8), 2, axis=1)
    return Vectors(*map(frozen, (np.ascontiguousarray(parts, np.uint16), low | high << 4, scales)))


def save_network(folder: Path, network: Network) -> None:
    arrays = {
        f"{layer}_{field}": array
        for layer, each in network._asdict().items()
        for field, array in each._asdict().items()
    }
    save_arrays(folder, arrays)
