"""The vocabulary, and a word trigram model over it in memory-mapped arrays."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import marisa_trie
import numpy as np
from numba import njit

from liyanna.zoo import SHIPPED_ZOO, open_model

NAME = "language"
FORMAT_VERSION = 1

NATS_PER_STEP = 0.1
"""Probabilities are stored as costs, -log p, in one byte."""

STOP, NUMBER, ENGLISH, UNKNOWN = CLASS_TOKENS = ("<stop>", "<number>", "<english>", "<unknown>")
"""Tokens that stand for many words. The commonest English words have tokens of their own."""

REGISTERS = ("comments", "dialogue", "letters", "formal")
TRAITS = ("edited", "listed", "labelled", "rare", "orthodox", "ending")
"""Columns of `traits.npy`, after one log frequency ratio for each register. docs/models.md explains them."""
TRAIT_STEP = 0.05


class Ngrams(NamedTuple):
    """A back-off model. The n-grams that extend entry `i` lie at `start[i]:start[i + 1]`, sorted by word."""

    unigram_cost: np.ndarray
    unigram_backoff: np.ndarray
    bigram_start: np.ndarray
    bigram_word: np.ndarray
    bigram_cost: np.ndarray
    bigram_backoff: np.ndarray
    trigram_start: np.ndarray
    trigram_word: np.ndarray
    trigram_cost: np.ndarray


@njit(cache=True, inline="always")
def _find(words: np.ndarray, low: int, end: int, word: int) -> int:
    high = end
    while low < high:
        middle = (low + high) >> 1
        if words[middle] < word:
            low = middle + 1
        else:
            high = middle
    return low if low < end and words[low] == word else -1


@njit(cache=True, nogil=True)
def advance(model: Ngrams, last: int, pair: int, word: int) -> tuple[float, int]:
    """Score `word` after a history: its `last` word, and the bigram entry `pair` that it ends with, or -1.

    Returns the log probability, and the `pair` of the longer history.
    """
    next_pair = _find(model.bigram_word, model.bigram_start[last], model.bigram_start[last + 1], word)
    cost = 0.0
    if pair >= 0:
        if next_pair >= 0:  # A trigram is stored only if its last two words are.
            entry = _find(model.trigram_word, model.trigram_start[pair], model.trigram_start[pair + 1], word)
            if entry >= 0:
                return -NATS_PER_STEP * model.trigram_cost[entry], next_pair
        cost += model.bigram_backoff[pair]
    if next_pair >= 0:
        cost += model.bigram_cost[next_pair]
    else:
        cost += float(model.unigram_backoff[last]) + model.unigram_cost[word]
    return -NATS_PER_STEP * cost, next_pair


@njit(cache=True, nogil=True)
def _run_log_prob(model: Ngrams, tokens: np.ndarray) -> float:
    total, pair = -NATS_PER_STEP * model.unigram_cost[tokens[0]], -1
    for index in range(1, len(tokens)):
        log_prob, pair = advance(model, tokens[index - 1], pair, tokens[index])
        total += log_prob
    return total


class LanguageModel:
    def __init__(self, zoo: Path = SHIPPED_ZOO) -> None:
        self.model = open_model(zoo, NAME, FORMAT_VERSION)
        self.vocabulary = marisa_trie.Trie().mmap(str(self.model.path("vocabulary.marisa")))
        self.ngrams = Ngrams(*map(self.model.array, Ngrams._fields))
        self.traits = self.model.array("traits")
        self.stop, self.number, self.english, self.unknown = (self.vocabulary[token] for token in CLASS_TOKENS)

    def word_id(self, word: str) -> int:
        """The word's token, or -1."""
        return self.vocabulary.get(word, -1)

    def token(self, word: str) -> int:
        """The word's token, or that of its class."""
        return self.vocabulary.get(word, self.english if word[:1].isascii() else self.unknown)

    def word(self, token: int) -> str:
        return self.vocabulary.restore_key(token)

    def unigram(self, word: str) -> float:
        return self.log_prob([word])

    def log_prob(self, words: Sequence[str]) -> float:
        """The natural log probability of a run of words. One that is not in the vocabulary counts as very rare."""
        if not words:
            return 0.0
        tokens = [self.token(word) for word in words]
        return _run_log_prob(self.ngrams, np.array(tokens, np.int32)) + _ONE_UNKNOWN_WORD * tokens.count(self.unknown)


_ONE_UNKNOWN_WORD = -13.0
"""The log share of one word in the unknown token, which stands for some 400,000 of them."""
