"""An n-gram model of sounds, which says how much a string is like a Sinhala word, or like a name."""

from typing import NamedTuple

import numpy as np

from liyanna.conversion.hybrid.kernels import inline, kernel
from liyanna.conversion.hybrid.models.strings import frozen, offsets
from liyanna.zoo import Model

COLUMNS = ("sound", "cost", "backoff", "children")
IMPOSSIBLE = 255


class Syllables(NamedTuple):
    """A trie of n-grams in breadth-first order, with each node's children sorted by sound.

    Node 0 is the empty history and node 1 the start of a word.
    """

    sound: np.ndarray
    cost: np.ndarray
    backoff: np.ndarray
    first_child: np.ndarray
    shorter: np.ndarray
    """The node for the same n-gram without its first sound."""


def open_syllables(model: Model, name: str) -> Syllables:
    return syllables_of(model.array(name))


def syllables_of(table: np.ndarray) -> Syllables:
    """`table` has a row for each of COLUMNS."""
    sound, cost, backoff, children = frozen(table)
    first_child = frozen(offsets(children) + 1)
    return Syllables(sound, cost, backoff, first_child, frozen(_shorter(sound, first_child)))


@inline
def _child(sounds: np.ndarray, first_child: np.ndarray, node: int, sound: int) -> int:
    low, high = np.int64(first_child[node]), np.int64(first_child[node + 1])
    end = high
    while low < high:
        middle = (low + high) >> 1
        if sounds[middle] < sound:
            low = middle + 1
        else:
            high = middle
    return low if low < end and sounds[low] == sound else 0


@kernel
def _shorter(sounds: np.ndarray, first_child: np.ndarray) -> np.ndarray:
    shorter = np.zeros(len(sounds), np.int32)
    for node in range(1, len(sounds)):
        for child in range(first_child[node], first_child[node + 1]):
            shorter[child] = _child(sounds, first_child, shorter[node], sounds[child])
    return shorter


@inline
def follow(model: Syllables, node: int, sound: int) -> tuple[int, int]:
    """The cost of a sound after a history, and the longer history.

    Two sounds that never stood side by side are impossible, which keeps what is written well formed.
    """
    cost, at, found = 0, np.int64(node), 0
    while at and not found:
        found = _child(model.sound, model.first_child, at, sound)
        cost += model.cost[found] if found else model.backoff[at]
        at = np.int64(model.shorter[at])
    return (cost, found) if found else (IMPOSSIBLE, _child(model.sound, model.first_child, 0, sound))


@inline
def word_cost(model: Syllables, sounds: np.ndarray, start: int, end: int) -> int:
    total, node = 0, 1
    for place in range(start, end):
        cost, node = follow(model, node, sounds[place])
        total += cost
    return total
