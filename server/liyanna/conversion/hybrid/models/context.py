"""The context network's weights. tools/training/context/network.py defines it, and ranking/network.py runs it."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from liyanna.conversion.hybrid.models.language import LanguageModel
from liyanna.zoo import open_model

NAME = "context"
FORMAT_VERSION = 2
LAYERS = ("rightward", "leftward", "blend", "wanted")
MIDDLE_LEVEL = 7.5


class Matrix(NamedTuple):
    """Row `i` stands for `steps[i] * scales[i]`."""

    steps: np.ndarray
    scales: np.ndarray
    bias: np.ndarray


class Vectors(NamedTuple):
    """A word is the sum of three rows: its own, its stem's and its ending's."""

    parts: np.ndarray
    """[part, token] → row."""
    levels: np.ndarray
    """Four bits a number, about MIDDLE_LEVEL. The low bits hold the first half of a row, and the high bits the rest."""
    scales: np.ndarray


class Network(NamedTuple):
    vectors: Vectors
    rightward: Matrix
    leftward: Matrix
    blend: Matrix
    wanted: Matrix


class ContextNetwork:
    def __init__(self, zoo: Path, language: LanguageModel) -> None:
        self.model = model = open_model(zoo, NAME, FORMAT_VERSION)
        language.check_numbering(model)
        self.network = Network(
            Vectors(*(model.array(f"vectors_{field}") for field in Vectors._fields)),
            *(Matrix(*(model.array(f"{layer}_{field}") for field in Matrix._fields)) for layer in LAYERS),
        )
