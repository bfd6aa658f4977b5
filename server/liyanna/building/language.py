"""Writes the `language` model's files."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from liyanna.building.arrays import save_arrays, sizes_of
from liyanna.building.syllables import estimate_syllables
from liyanna.conversion.hybrid.kernels import inner
from liyanna.conversion.hybrid.models.language import TRAIT_STEP, TRAITS
from liyanna.conversion.hybrid.models.sounds import sounds_of
from liyanna.conversion.hybrid.models.strings import pack
from liyanna.conversion.hybrid.models.syllables import Syllables, name_odds, syllables_of, word_cost
from liyanna.conversion.hybrid.obscenity import is_obscene

_WORD_ORDER, _WORD_GRAMS = 6, 110_000
_NAME_ORDER, _NAME_GRAMS = 7, 200_000


class Bigrams(NamedTuple):
    """Tokens are places in the sorted vocabulary."""

    unigram_cost: np.ndarray
    backoff: np.ndarray
    first: np.ndarray
    second: np.ndarray
    cost: np.ndarray


def save_language(
    folder: Path,
    words: Sequence[str],
    bigrams: Bigrams,
    traits: Mapping[str, np.ndarray],
    syllables: tuple[np.ndarray, np.ndarray],
) -> dict[str, Any]:
    """`words` are sorted. `syllables` are those of words and of names. Returns the card's settings."""
    order = np.lexsort((bigrams.second, bigrams.first))
    columns = {
        **traits,
        "obscene": np.array([is_obscene(word) for word in words], float),
        "name": name_trait(words, *map(syllables_of, syllables)),
    }
    trie, leaves = build_trie(
        {word: token for token, word in enumerate(words) if not word.isascii()}, bigrams.unigram_cost
    )
    arrays = {
        "vocabulary": pack(words).codes,
        "unigram_cost": bigrams.unigram_cost,
        "backoff": bigrams.backoff,
        "followers": sizes_of(bigrams.first, len(words)),
        "bigrams": (bigrams.second.astype(np.uint32) << 8 | bigrams.cost)[order],
        "trie": trie,
        "leaves": leaves,
        "traits": trait_steps(np.array([columns[name] for name in TRAITS])),
        "word_syllables": syllables[0],
        "name_syllables": syllables[1],
    }
    save_arrays(folder, arrays)
    return {"words": len(words), "bigrams": len(order), "traits": list(TRAITS)}


def word_syllables(words: Iterable[str]) -> np.ndarray:
    return estimate_syllables(dict.fromkeys(words, 1.0), _WORD_ORDER, _WORD_GRAMS)


def name_syllables(names: Mapping[str, float]) -> np.ndarray:
    return estimate_syllables(names, _NAME_ORDER, _NAME_GRAMS)


def name_trait(words: Iterable[str], by_words: Syllables, by_names: Syllables) -> np.ndarray:
    """Half of each word's `name_odds`, so that it fits a byte."""
    return _name_odds(*sounds_of(words), by_words, by_names) / 2


@inner
def _name_odds(sounds: np.ndarray, starts: np.ndarray, by_words: Syllables, by_names: Syllables) -> np.ndarray:
    odds = np.empty(len(starts) - 1)
    for word in range(len(odds)):
        own = sounds[starts[word] : starts[word + 1]]
        odds[word] = name_odds(word_cost(by_words, own, len(own)), by_names, own, len(own))
    return odds


def trait_steps(values: np.ndarray) -> np.ndarray:
    return np.rint(values / TRAIT_STEP).clip(-127, 127).astype(np.int8)


def build_trie(tokens: Mapping[str, int], unigram_cost: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The table and the leaves that `trie_of` reads."""
    costs, (sounds, starts) = unigram_cost.tolist(), sounds_of(tokens)
    flat = sounds.astype(np.uint8).tobytes()
    spelt = zip((flat[start:end] for start, end in pairwise(starts.tolist())), tokens.values(), strict=True)
    # Of words with the same sounds, which differ only in joiners, the likeliest comes last and stays.
    by_sounds = dict(sorted(spelt, key=lambda item: -costs[item[1]]))
    nodes, leaves = [], []
    waiting = deque([(0, 0, min(costs[token] for token in by_sounds.values()), sorted(by_sounds))])
    while waiting:
        sound, depth, cost, words = waiting.popleft()
        children = []
        if len(words[0]) == depth:
            leaves.append(by_sounds[words[0]])
        else:
            for following, group in groupby(words, key=lambda word: word[depth]):
                below = list(group)
                children.append((following, depth + 1, min(costs[by_sounds[word]] for word in below), below))
        nodes.append((sound, cost, len(children)))
        waiting.extend(sorted(children, key=lambda child: child[2]))
    return np.array(nodes, np.uint8).T, np.array(leaves, np.int32)
