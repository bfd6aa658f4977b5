"""An n-gram model of sounds, which says how much a string is like a Sinhala word, or like a name."""

from typing import NamedTuple

import numpy as np

from liyanna.conversion.hybrid.constants import NATS_PER_STEP
from liyanna.conversion.hybrid.kernels import inline, inner, kernel, wide
from liyanna.conversion.hybrid.models.strings import frozen, offsets
from liyanna.zoo import Model

COLUMNS = ("sound", "cost", "backoff", "children")
IMPOSSIBLE = 255
_MOST_ODDS = 12.0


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
    low, high = wide(first_child[node]), wide(first_child[node + 1])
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


@inner
def word_cost(model: Syllables, sounds: np.ndarray, count: int) -> int:
    """Two sounds that never stood side by side are impossible, which keeps what a search writes well formed."""
    node_sound, node_cost, backoff, first_child, shorter = model
    total, node = 0, 1
    for place in range(count):
        cost = found = 0
        while node and not found:
            found = _child(node_sound, first_child, node, sounds[place])
            cost += node_cost[found] if found else backoff[node]
            node = wide(shorter[node])
        total += cost if found else IMPOSSIBLE
        node = found if found else _child(node_sound, first_child, 0, sounds[place])
    return total


@inner
def name_odds(as_word: int, names: Syllables, sounds: np.ndarray, count: int) -> float:
    """How much likelier sounds that cost `as_word` are as a name."""
    return min(max(NATS_PER_STEP * (as_word - word_cost(names, sounds, count)), -_MOST_ODDS), _MOST_ODDS)
