"""Scores each candidate by the words on both sides of it, with a small bidirectional LSTM.

Products are summed as integers, which is quick and gives the same sum in any order and in any runtime.
"""

import numpy as np

from liyanna.conversion.hybrid.kernels import inline, inner, kernel
from liyanna.conversion.hybrid.models.context import MIDDLE_LEVEL, Matrix, Network, Vectors
from liyanna.conversion.hybrid.ranking.lattice import Lattice, Layout

_UNIT, _LARGEST = 1024.0, 31.0
"""Activations are rounded to 1 / _UNIT, and fit 16 bits."""
_ENDING = 2


@inline
def _rounded(value: float) -> np.int16:
    return np.int16(np.floor(min(max(value, -_LARGEST), _LARGEST) * _UNIT + 0.5))


@inner
def _multiply(matrix: Matrix, vector: np.ndarray, result: np.ndarray) -> None:
    steps, scales, bias = matrix
    for row in range(len(result)):
        total = np.int32(0)
        for column in range(len(vector)):
            total = np.int32(total + np.int32(steps[row, column]) * np.int32(vector[column]))
        result[row] = total / _UNIT * np.float64(scales[row]) + np.float64(bias[row])


@inline
def _tanh(value: float) -> float:
    """Lambert's continued fraction, good to 1e-4. Unlike the library's, it can be vectorised."""
    x = min(max(value, -4.97), 4.97)
    square = x * x
    above = 135135 + square * (17325 + square * (378 + square))
    return x * above / (135135 + square * (62370 + square * (3150 + square * 28)))


@inline
def _sigmoid(value: float) -> float:
    return 0.5 + 0.5 * _tanh(0.5 * value)


@inner
def _read(lstm: Matrix, words: np.ndarray, order: np.ndarray) -> np.ndarray:
    """The LSTM's state after each word, reading `words[order]`."""
    width, size = words.shape[1], len(lstm.bias) // 4
    states, inputs = np.empty((len(order), size), np.int16), np.zeros(width + size, np.int16)
    cell, gates = np.zeros(size), np.empty(4 * size)
    take, keep, new, show = gates[:size], gates[size : 2 * size], gates[2 * size : 3 * size], gates[3 * size :]
    state = inputs[width:]
    for step, word in enumerate(order):
        for column in range(width):
            inputs[column] = words[word, column]
        _multiply(lstm, inputs, gates)
        for unit in range(size):
            cell[unit] = _sigmoid(keep[unit]) * cell[unit] + _sigmoid(take[unit]) * _tanh(new[unit])
        for unit in range(size):
            state[unit] = _rounded(_sigmoid(show[unit]) * _tanh(cell[unit]))
        for unit in range(size):
            states[step, unit] = state[unit]
    return states


@inner
def embed(vectors: Vectors, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Two words joined have the ending of the second."""
    parts, levels, scales = vectors
    half = levels.shape[1]
    result = np.zeros((len(first), 2 * half))
    for edge in range(len(first)):
        low, high = result[edge, :half], result[edge, half:]
        for part in range(len(parts)):
            row = parts[part, second[edge] if part == _ENDING and second[edge] >= 0 else first[edge]]
            scale, packed = np.float64(scales[row]), levels[row]
            for column in range(half):
                low[column] += scale * (np.int32(packed[column] & 15) - MIDDLE_LEVEL)
            for column in range(half):
                high[column] += scale * (np.int32(packed[column] >> 4) - MIDDLE_LEVEL)
    return result


@inner
def _want(network: Network, before: np.ndarray, after: np.ndarray, own: np.ndarray) -> np.ndarray:
    """The vector that a position calls for."""
    blended, want = np.empty(len(network.blend.bias)), np.empty(len(own))
    rectified = np.empty(len(blended), np.int16)
    _multiply(network.blend, np.concatenate((before, after, own)), blended)
    for unit in range(len(blended)):
        rectified[unit] = _rounded(max(blended[unit], 0.0))
    _multiply(network.wanted, rectified, want)
    return want


@inline
def dot(vectors: np.ndarray, index: int, want: np.ndarray) -> float:
    total = 0.0
    for column in range(len(want)):
        total += vectors[index, column] * want[column]
    return total


@kernel
def score(network: Network, layout: Layout, lattice: Lattice, stop: int) -> tuple[np.ndarray, np.ndarray]:
    """For each wanted edge that has rivals, the log of how much likelier the rest of its passage makes it.

    Also, for each open passage, the vector that its last position calls for, whatever has been typed there.
    """
    ending = embed(network.vectors, np.full(1, stop), np.full(1, -1))[0]
    width, starts = len(ending), lattice.position_start
    scores, open_wants = np.zeros(len(lattice.first)), np.zeros((len(layout.wanted), width))
    average = np.empty(width)
    for passage in range(len(layout.wanted)):
        begin, end = layout.passage_start[passage], layout.passage_start[passage + 1]
        size, low, skipped = end - begin, starts[begin], layout.wanted[passage] - begin
        candidates = embed(network.vectors, lattice.first[low : starts[end]], lattice.second[low : starts[end]])
        # The neighbours are not chosen yet, so each stands as the average of its candidates. After them come a row
        # of zeros, which follows a word that is still being typed, and a stop.
        words = np.zeros((size + 2, width), np.int16)
        for column in range(width):
            words[size + 1, column] = _rounded(ending[column])
        for place in range(size):
            average[:] = 0
            for edge in range(starts[begin + place], starts[begin + place + 1]):
                share, vector = lattice.share[edge], candidates[edge - low]
                for column in range(width):
                    average[column] += share * vector[column]
            for column in range(width):
                words[place, column] = _rounded(average[column])
        backwards = np.arange(size, skipped, -1)
        backwards[0] = size if layout.is_open[passage] else size + 1
        before, after = (
            _read(network.rightward, words, np.arange(-1, size - 1)),
            _read(network.leftward, words, backwards),
        )
        for place in range(skipped, size):
            if starts[begin + place + 1] - starts[begin + place] > 1:
                want = _want(network, before[place], after[size - 1 - place], words[place])
                for edge in range(starts[begin + place], starts[begin + place + 1]):
                    scores[edge] = dot(candidates, edge - low, want)
        if layout.is_open[passage]:
            want = _want(network, before[size - 1], after[0], words[size])
            for column in range(width):
                open_wants[passage, column] = want[column]
    return scores, open_wants
