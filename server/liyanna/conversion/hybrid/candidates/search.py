"""Finds the known words, and pairs of them run together, that could have been typed a given way.

It is a beam search down a trie of sounds that moves through the typed word a letter at a time.
"""

import numpy as np

from liyanna.conversion.hybrid.constants import count, steps
from liyanna.conversion.hybrid.kernels import inner, wide
from liyanna.conversion.hybrid.models.language import SoundTrie
from liyanna.conversion.hybrid.models.sounds import state
from liyanna.conversion.hybrid.models.spelling import MAX_KEYS, Spellings, find_keys

MAX_MATCHES = count("search matches")
NODE, STEM_TOKEN, BOUND = range(3)
"""A path: its node; the word finished before this one began, or -1; its cost with the likeliest word below the node."""

_BEAM, _WIDTH, _JOIN_COST = steps("search beam"), count("search width"), steps("join cost")
_MARGIN = steps("search margin")
_STEM_LETTERS = count("stem letters")
_ROOM = 8 * _WIDTH
_SLOTS = 1 << 12
_NEVER = 1 << 20


@inner
def explore(trie: SoundTrie, model: Spellings, letters: np.ndarray, whole: bool) -> np.ndarray:
    """The paths that have read every letter. Unless the word is `whole`, none is joined or drops its last sounds."""
    size = len(letters)
    keys, skips = np.empty((size + 1, MAX_KEYS + 1), np.int64), np.empty(size, np.int64)
    find_keys(model, letters, keys, skips)
    paths = np.empty(((size + 1) * _ROOM, 3), np.int32)
    slots = np.full(_SLOTS, -1, np.int32)
    counts, best = np.zeros(size + 1, np.int64), np.full(size + 1, _NEVER, np.int64)
    tally = np.empty(_BEAM + 1, np.int64)
    sounds, costs, children, links = trie
    row_of_state, spelling_costs = model.row_of_state, model.cost

    def offer(position: int, node: int, stem: int, bound: int) -> None:
        """Add a path at a letter, unless a cheaper one has reached the same node there."""
        slot = (node * 2 + (stem >= 0) + position * 1237) & (_SLOTS - 1)
        index, end = wide(slots[slot]), position * _ROOM + counts[position]
        if not (
            position * _ROOM <= index < end
            and paths[index, NODE] == node
            and (paths[index, STEM_TOKEN] >= 0) == (stem >= 0)
        ):
            index = -1
            if counts[position] < _ROOM:
                index = slots[slot] = end
                paths[index, BOUND] = _NEVER
                counts[position] += 1
        if index >= 0 and bound < paths[index, BOUND]:
            paths[index, NODE], paths[index, STEM_TOKEN], paths[index, BOUND] = node, stem, bound
            best[position] = min(best[position], bound)

    offer(0, 0, -1, wide(costs[0]))
    for position in range(size + 1 if whole else size):
        low, limit = position * _ROOM, best[position] + _BEAM
        # Only finished words matter at the end, and unfinished ones must not crowd them out.
        if position < size and counts[position] > _WIDTH:
            tally[:] = 0
            for index in range(low, low + counts[position]):
                tally[min(paths[index, BOUND] - best[position], _BEAM)] += 1
            kept, limit = tally[0], best[position]
            while kept < _WIDTH:
                limit += 1
                kept += tally[limit - best[position]]
        index = low - 1
        while index + 1 < low + counts[position]:
            index += 1
            node, stem = wide(paths[index, NODE]), wide(paths[index, STEM_TOKEN])
            bound = wide(paths[index, BOUND])
            if bound > limit:
                continue
            if position < size and bound + skips[position] < best[position + 1] + _BEAM:
                offer(position + 1, node, stem, bound + skips[position])
            link = wide(links[node])
            if children[node] == 0:
                joined = bound + _JOIN_COST + costs[0]
                if whole and stem < 0 and _STEM_LETTERS <= position < size and joined < limit:
                    offer(position, 0, link, joined)
                continue
            spent, context = bound - costs[node], state(sounds[node], 0)
            for child in range(link, link + children[node]):
                ahead = spent + costs[child]
                if 4 * (ahead - limit) > _BEAM:
                    break
                row = row_of_state[context + sounds[child]]
                for length in range(min(MAX_KEYS, size - position) + 1):
                    total = ahead + spelling_costs[row, keys[position, length]]
                    if total < (min(best[position + length], limit) + _BEAM if length else limit):
                        offer(position + length, child, stem, total)
    return paths[size * _ROOM : size * _ROOM + counts[size]]


@inner
def search(trie: SoundTrie, model: Spellings, letters: np.ndarray) -> np.ndarray:
    """[match] → its first token, its second or -1, and its cost. The cheapest come first."""
    paths = explore(trie, model, letters, True)
    matches, size = np.empty((MAX_MATCHES, 3), np.int32), 0
    for index in range(len(paths)):
        if trie.children[paths[index, NODE]]:
            paths[index, BOUND] = _NEVER
    while size < MAX_MATCHES and len(paths):
        node, stem, bound = paths[paths[:, BOUND].argmin()]
        if bound == _NEVER or (size and bound > matches[0, 2] + _MARGIN):
            break
        for index in range(len(paths)):  # Spend this path, and any twin that the hash table missed.
            if paths[index, NODE] == node and (paths[index, STEM_TOKEN] >= 0) == (stem >= 0):
                paths[index, BOUND] = _NEVER
        matches[size, 0] = trie.link[node] if stem < 0 else stem
        matches[size, 1] = -1 if stem < 0 else trie.link[node]
        matches[size, 2] = bound
        size += 1
    return matches[:size]
