"""Lays the lexicon out as the trie that conversion/lexicon_search.py walks."""

from collections import deque
from collections.abc import Mapping
from itertools import groupby

import numpy as np

from liyanna.conversion.lexicon_search import SoundTrie
from liyanna.text.sounds import states


def build_trie(tokens: Mapping[str, int], unigram_cost: np.ndarray) -> SoundTrie:
    costs = unigram_cost.tolist()
    # Of words with the same sounds, which differ only in joiners, the likeliest comes last and stays.
    by_sounds = {tuple(states(word)): token for word, token in sorted(tokens.items(), key=lambda item: -costs[item[1]])}
    nodes = []
    waiting = deque([(0, 0, min(costs[token] for token in by_sounds.values()), sorted(by_sounds))])
    while waiting:
        state, depth, cost, words = waiting.popleft()
        if len(words[0]) == depth:
            nodes.append((state, by_sounds[words[0]], 0, cost))
            continue
        children = []
        for sound, group in groupby(words, key=lambda word: word[depth]):
            below = list(group)
            children.append((sound, depth + 1, min(costs[by_sounds[word]] for word in below), below))
        nodes.append((state, len(nodes) + len(waiting) + 1, len(children), cost))
        waiting.extend(sorted(children, key=lambda child: child[2]))
    columns = np.array(nodes).T
    kinds = (np.uint16, np.int32, np.uint8, np.uint8)
    return SoundTrie(*(column.astype(kind) for column, kind in zip(columns, kinds, strict=True)))
