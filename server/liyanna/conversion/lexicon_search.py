"""Finds the known words, and pairs of them run together, that could have been typed a given way.

It is a beam search down a trie of sounds that moves through the typed word a letter at a time.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from liyanna.conversion.language_model import NATS_PER_STEP
from liyanna.conversion.spelling_model import MAX_KEYS, Spellings, keys_at, skip_cost
from liyanna.text.latin import MAX_WORD_LETTERS
from liyanna.text.sounds import PLACED_SOUNDS

BEAM = 9.5
"""Paths that cost this many nats more than the best one at the same letter are dropped."""
WIDTH = 96
"""The most paths extended from one letter."""
MAX_MATCHES = 20
JOIN_COST = 2.0
MIN_STEM_LETTERS = 3

_SLIP_COST = 3.0
"""What one sound costs beyond this is a slip of the finger rather than a way of spelling."""
_ROOM = 8 * WIDTH
_SLOTS = 1 << 12
_SKIPPED = -1

_PATH = np.dtype(
    [
        ("node", np.int32),
        ("stem", np.int32),  # The word finished before this one began, or -1.
        ("spelling", np.float32),
        ("bound", np.float32),  # The spelling cost, the stem's cost, and that of the likeliest word below the node.
        ("previous", np.int32),
        ("keys", np.int32),
    ]
)


class SoundTrie(NamedTuple):
    """The lexicon, by node. Node 0 is the root."""

    node_state: np.ndarray
    node_link: np.ndarray
    """The first child; in a leaf, the word's token."""
    node_children: np.ndarray
    node_cost: np.ndarray
    """The unigram cost of the likeliest word at or below the node."""


# Without numba's runtime, a call does not count references to each array that it is given.
@njit(cache=True, nogil=True, _nrt=False)  # type: ignore[call-overload]
def _offer(
    paths: np.ndarray,
    counts: np.ndarray,
    best: np.ndarray,
    slots: np.ndarray,
    position: int,
    path: tuple[int, int, float, float, int, int],
) -> None:
    """Add a path at a letter, unless a cheaper one has reached the same node there."""
    node, stem, spelling, bound, previous, keys = path
    slot = ((node * 2 + (stem >= 0)) * 2654435761 + position * 40503 >> 7) & (_SLOTS - 1)
    low = position * _ROOM
    index = slots[slot]
    known = low <= index < low + counts[position]
    if known and paths[index].node == node and (paths[index].stem >= 0) == (stem >= 0):
        if paths[index].bound <= bound:
            return
    elif counts[position] < _ROOM:
        index = slots[slot] = low + counts[position]
        counts[position] += 1
    else:
        return
    entry = paths[index]
    entry.node, entry.stem, entry.spelling, entry.bound = node, stem, spelling, bound
    entry.previous, entry.keys = previous, keys
    best[position] = min(best[position], bound)


@njit(cache=True, nogil=True)
def _explore(trie: SoundTrie, model: Spellings, letters: np.ndarray, paths: np.ndarray, slots: np.ndarray) -> int:
    """Fill `paths`, whose stretch for each letter holds the paths that have read that far. Returns the last count."""
    size = len(letters)
    keys = keys_at(letters, model.keys_of_code)
    counts = np.zeros(size + 1, np.int64)
    best = np.full(size + 1, np.inf)
    _offer(paths, counts, best, slots, 0, (0, -1, 0.0, NATS_PER_STEP * trie.node_cost[0], -1, _SKIPPED))
    for position in range(size + 1):
        low = position * _ROOM
        limit = best[position] + BEAM
        # Only finished words matter at the end, and unfinished ones must not crowd them out.
        if position < size and counts[position] > WIDTH:
            limit = _narrowed(paths, low, counts[position], best[position])
        index = low - 1
        while index + 1 < low + counts[position]:
            index += 1
            path = paths[index]
            node, stem = np.int64(path.node), np.int64(path.stem)
            spelling, bound = np.float64(path.spelling), np.float64(path.bound)
            if bound > limit:
                continue
            if position < size:
                cost = skip_cost(letters, position)
                if bound + cost < best[position + 1] + BEAM:
                    skipped = (node, stem, spelling + cost, bound + cost, index, _SKIPPED)
                    _offer(paths, counts, best, slots, position + 1, skipped)
            link = np.int64(trie.node_link[node])
            if trie.node_children[node] == 0:
                joined = bound + JOIN_COST + NATS_PER_STEP * trie.node_cost[0]
                if stem < 0 and MIN_STEM_LETTERS <= position < size and joined < limit:
                    _offer(paths, counts, best, slots, position, (0, link, spelling, joined, index, _SKIPPED))
                continue
            spent = bound - NATS_PER_STEP * trie.node_cost[node]
            for child in range(link, link + trie.node_children[node]):
                ahead = spent + NATS_PER_STEP * trie.node_cost[child]
                if ahead > limit + BEAM / 4:
                    break  # Children are stored likeliest first.
                row = model.row_of_state[trie.node_state[child]]
                for length in range(min(MAX_KEYS, size - position) + 1):
                    typed = np.int64(keys[position, length])
                    cost = NATS_PER_STEP * model.cost[row, typed]
                    if ahead + cost < (min(best[position + length], limit) + BEAM if length else limit):
                        extended = (child, stem, spelling + cost, ahead + cost, index, typed)
                        _offer(paths, counts, best, slots, position + length, extended)
    return counts[size]


@njit(cache=True, nogil=True)
def _narrowed(paths: np.ndarray, low: int, count: int, best: float) -> float:
    """The bound below which about WIDTH paths lie."""
    bins = np.zeros(32, np.int64)
    for index in range(low, low + count):
        step = int((paths[index].bound - best) / BEAM * len(bins))
        if step < len(bins):
            bins[step] += 1
    kept = 0
    for step in range(len(bins)):
        kept += bins[step]
        if kept >= WIDTH:
            return best + BEAM * (step + 1) / len(bins)
    return best + BEAM


@njit(cache=True, nogil=True)
def _search(
    trie: SoundTrie, model: Spellings, letters: np.ndarray, starts: np.ndarray, paths: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    room = (len(starts) - 1) * MAX_MATCHES
    found = np.empty((room, 3), np.int32)
    fits = np.zeros((room, 3), np.float32)
    styles = np.zeros((room, model.habits.shape[2]), np.float32)
    slots = np.empty(_SLOTS, np.int32)
    total = 0
    for word in range(len(starts) - 1):
        slots[:] = -1
        low = (starts[word + 1] - starts[word]) * _ROOM
        high = low + _explore(trie, model, letters[starts[word] : starts[word + 1]], paths, slots)
        first = total
        while total < first + MAX_MATCHES:
            chosen, bound = -1, np.inf
            for index in range(low, high):
                if paths[index].bound < bound and trie.node_children[paths[index].node] == 0:
                    chosen, bound = index, paths[index].bound
            if chosen < 0:
                break
            path = paths[chosen]
            token = trie.node_link[path.node]
            for index in range(low, high):  # Spend this path, and any twin that the hash table missed.
                if paths[index].node == path.node and (paths[index].stem >= 0) == (path.stem >= 0):
                    paths[index].bound = np.inf
            found[total, 0] = word
            found[total, 1], found[total, 2] = (token, np.int32(-1)) if path.stem < 0 else (path.stem, token)
            fits[total, 0] = -path.spelling
            while chosen >= 0:
                step = paths[chosen]
                if step.previous >= 0:
                    fits[total, 1] += max(step.spelling - paths[step.previous].spelling - _SLIP_COST, 0)
                fits[total, 2] += step.keys == 0
                if step.keys != _SKIPPED:
                    sound = trie.node_state[step.node] % PLACED_SOUNDS
                    for style in range(styles.shape[1]):
                        styles[total, style] += NATS_PER_STEP * model.habits[sound, step.keys, style]
                chosen = step.previous
            total += 1
    return found[:total], fits[:total], styles[:total]


def search(
    trie: SoundTrie, model: Spellings, letters: np.ndarray, starts: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Match each encoded word. Returns, for each match:

    - the word's index, the first token, and the second token or -1
    - log P(typed | match), the nats of that which are slips, and the number of sounds left out
    - for each typing style, how much it changes that log probability
    """
    return _search(trie, model, letters, starts, np.empty((MAX_WORD_LETTERS + 1) * _ROOM, _PATH))
