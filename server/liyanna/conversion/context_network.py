"""Scores each candidate by the words on both sides of it, with a small bidirectional LSTM.

tools/context/network.py defines the network. It runs on every word, and for one comment TorchScript is several times
slower than it need be, so here it is a compiled loop over 8-bit weights, which fit the processor's cache.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numba import njit

from liyanna.conversion.language_model import LanguageModel
from liyanna.conversion.lattice import Lattice
from liyanna.zoo import ModelError, open_model

NAME = "context"
FORMAT_VERSION = 1
VOCABULARY_SETTING = "vocabulary_sha256"
MATRICES = ("vectors", "rightward", "leftward", "blend", "wanted")

_ENDING = 2
"""The column of `parts.npy` for a word's ending. The others are for the word itself and its stem."""


class Matrix(NamedTuple):
    """Row `i` stands for `steps[i] * scales[i]`."""

    steps: np.ndarray
    scales: np.ndarray
    bias: np.ndarray


@njit(cache=True, nogil=True, fastmath=True)
def _multiply(matrix: Matrix, vector: np.ndarray, result: np.ndarray) -> None:
    steps, scales, bias = matrix
    for row in range(len(result)):
        total = np.float32(0)
        for column in range(len(vector)):
            total += np.float32(steps[row, column]) * vector[column]
        result[row] = total * scales[row] + bias[row]


@njit(cache=True, inline="always")
def _tanh(value: np.float32) -> np.float32:
    """Lambert's continued fraction, good to 1e-4. Unlike the library's, it can be vectorised."""
    x = min(max(value, np.float32(-4.97)), np.float32(4.97))
    square = x * x
    above = np.float32(135135) + square * (np.float32(17325) + square * (np.float32(378) + square))
    below = np.float32(135135) + square * (np.float32(62370) + square * (np.float32(3150) + square * np.float32(28)))
    return x * above / below


@njit(cache=True, inline="always")
def _sigmoid(value: np.float32) -> np.float32:
    return np.float32(0.5) + np.float32(0.5) * _tanh(np.float32(0.5) * value)


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _read(lstm: Matrix, words: np.ndarray, order: np.ndarray) -> np.ndarray:
    """The LSTM's state after each word, reading `words[order]`."""
    width, size = words.shape[1], len(lstm.bias) // 4
    states = np.empty((len(order), size), np.float32)
    inputs, cell, gates = np.zeros(width + size, np.float32), np.zeros(size, np.float32), np.empty(4 * size, np.float32)
    take, keep, new, show = gates[:size], gates[size : 2 * size], gates[2 * size : 3 * size], gates[3 * size :]
    state = inputs[width:]
    for step, word in enumerate(order):
        for column in range(width):
            inputs[column] = words[word, column]
        _multiply(lstm, inputs, gates)
        for unit in range(size):
            cell[unit] = _sigmoid(keep[unit]) * cell[unit] + _sigmoid(take[unit]) * _tanh(new[unit])
        for unit in range(size):
            state[unit] = states[step, unit] = _sigmoid(show[unit]) * _tanh(cell[unit])
    return states


@njit(cache=True, nogil=True, fastmath=True)
def _embed(vectors: Matrix, parts: np.ndarray, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Two words joined have the ending of the second."""
    steps, scales, _ = vectors
    result = np.zeros((len(first), steps.shape[1]), np.float32)
    for edge in range(len(first)):
        for part in range(parts.shape[1]):
            row = parts[second[edge] if part == _ENDING and second[edge] >= 0 else first[edge], part]
            scale = scales[row]
            for column in range(steps.shape[1]):
                result[edge, column] += scale * np.float32(steps[row, column])
    return result


@njit(cache=True, nogil=True, fastmath=True)
def _score(matrices: tuple[Matrix, ...], parts: np.ndarray, lattice: Lattice, stop: np.ndarray) -> np.ndarray:
    vectors, rightward, leftward, blend, wanted = matrices
    scores = np.empty(len(lattice.first), np.float32)
    blended, want = np.empty(len(blend.bias), np.float32), np.empty(len(stop), np.float32)
    for passage in range(len(lattice.passage_start) - 1):
        starts = lattice.position_start[lattice.passage_start[passage] : lattice.passage_start[passage + 1] + 1]
        size, low, high = len(starts) - 1, starts[0], starts[-1]
        candidates = _embed(vectors, parts, lattice.first[low:high], lattice.second[low:high])
        # The neighbours are not chosen yet, so each stands as the average of its candidates. The last row is a stop.
        words = np.zeros((size + 1, len(stop)), np.float32)
        words[size] = stop
        for position in range(size):
            for edge in range(starts[position], starts[position + 1]):
                share = lattice.share[edge]
                for column in range(len(stop)):
                    words[position, column] += share * candidates[edge - low, column]
        before, after = _read(rightward, words, np.arange(-1, size - 1)), _read(leftward, words, np.arange(size, 0, -1))
        for position in range(size):
            if starts[position + 1] - starts[position] == 1:
                scores[starts[position]] = 0
                continue
            _multiply(blend, np.concatenate((before[position], after[size - 1 - position])), blended)
            _multiply(wanted, np.maximum(blended, np.float32(0)), want)
            for edge in range(starts[position], starts[position + 1]):
                total = np.float32(0)
                for column in range(len(want)):
                    total += candidates[edge - low, column] * want[column]
                scores[edge] = total
    return scores


def vocabulary_checksum(language: LanguageModel) -> str:
    return language.model.card.sha256["vocabulary.marisa"]


class ContextNetwork:
    def __init__(self, zoo: Path, language: LanguageModel) -> None:
        self.model = model = open_model(zoo, NAME, FORMAT_VERSION)
        if model.card.settings.get(VOCABULARY_SETTING) != vocabulary_checksum(language):
            raise ModelError(f"{model.path('parts.npy')} is for another vocabulary: run tools.training.train_context again")
        self._parts = model.array("parts")
        self._matrices = tuple(
            Matrix(*(model.array(f"{name}_{field}") for field in Matrix._fields)) for name in MATRICES
        )
        self._stop = _embed(self._matrices[0], self._parts, *np.array([[language.stop], [-1]], np.int32))[0]

    def score(self, lattice: Lattice) -> np.ndarray:
        """For each edge that has rivals, the log of how much likelier the rest of its passage makes it."""
        return _score(self._matrices, self._parts, lattice, self._stop)
