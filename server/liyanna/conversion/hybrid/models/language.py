"""What is known of Sinhala words: which there are, how common each is, which follow which, and how they sound."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from liyanna.conversion.hybrid.constants import NATS_PER_STEP, steps
from liyanna.conversion.hybrid.kernels import inline, kernel, wide
from liyanna.conversion.hybrid.models.strings import Strings, frozen, offsets
from liyanna.conversion.hybrid.models.syllables import open_syllables
from liyanna.zoo import CARD, SHIPPED_ZOO, Model, ModelError, open_model

NAME = "language"
FORMAT_VERSION = 2
VOCABULARY_SETTING = "vocabulary_sha256"

STOP, NUMBER, ENGLISH, UNKNOWN = CLASS_TOKENS = ("<stop>", "<number>", "<english>", "<unknown>")
"""Tokens that stand for many words. The commonest English words have tokens of their own."""

REGISTERS = ("comments", "dialogue", "letters", "formal")
TRAITS = (*REGISTERS, "edited", "listed", "labelled", "rare", "orthodox", "ending", "obscene", "name")
"""The rows of `traits.npy`. docs/models.md explains them."""
TRAIT_STEP = 0.05

_UNKNOWN_WORD = steps("unknown word cost")


class Ngrams(NamedTuple):
    """A back-off bigram model. What follows token `i` lies at `start[i]:start[i + 1]`."""

    unigram_cost: np.ndarray
    backoff: np.ndarray
    start: np.ndarray
    bigrams: np.ndarray
    """`token << 8 | cost`, in order."""


class SoundTrie(NamedTuple):
    """The lexicon, by node, in breadth-first order with the likeliest child first. Node 0 is the root."""

    sound: np.ndarray
    cost: np.ndarray
    """The unigram cost of the likeliest word at or below the node."""
    children: np.ndarray
    link: np.ndarray
    """The first child; in a leaf, the word's token."""


def trie_of(table: np.ndarray, leaves: np.ndarray) -> SoundTrie:
    sound, cost, children = frozen(table)
    link = offsets(children)[:-1] + 1
    link[children == 0] = leaves
    return SoundTrie(sound, cost, children, frozen(link))


@inline
def bigram_cost(model: Ngrams, last: int, token: int) -> int:
    low, high = wide(model.start[last]), wide(model.start[last + 1])
    cost = wide(model.backoff[last]) + wide(model.unigram_cost[token])
    while low < high:
        middle = (low + high) >> 1
        entry = wide(model.bigrams[middle])
        if entry >> 8 == token:
            cost, high = entry & 255, low
        elif entry >> 8 < token:
            low = middle + 1
        else:
            high = middle
    return cost


@kernel
def cost_after(model: Ngrams, last: int, token: int) -> int:
    return bigram_cost(model, last, token)


class LanguageModel:
    def __init__(self, zoo: Path = SHIPPED_ZOO) -> None:
        self.model = model = open_model(zoo, NAME, FORMAT_VERSION)
        if model.card.settings.get("traits") != list(TRAITS):
            raise ModelError(f"{model.folder / CARD} does not list the traits that this release reads")
        self.vocabulary = Strings(model.array("vocabulary"))
        self.ngrams = Ngrams(
            model.array("unigram_cost"),
            model.array("backoff"),
            offsets(model.array("followers")),
            model.array("bigrams"),
        )
        self.trie = trie_of(model.array("trie"), model.array("leaves"))
        self.traits = model.array("traits")
        self.word_syllables, self.name_syllables = (open_syllables(model, f"{of}_syllables") for of in ("word", "name"))
        self.stop, self.number, self.english, self.unknown = map(self.vocabulary.find, CLASS_TOKENS)
        self.checksum = model.card.sha256["vocabulary.npy"]

    def check_numbering(self, other: Model) -> None:
        if other.card.settings.get(VOCABULARY_SETTING) != self.checksum:
            raise ModelError(f"{other.folder / CARD} is for another vocabulary than that of {self.model.folder}")

    def word_id(self, word: str) -> int:
        """The word's token, or -1."""
        return self.vocabulary.find(word)

    def token(self, word: str) -> int:
        """The word's token, or that of its class."""
        found = self.vocabulary.find(word)
        return found if found >= 0 else self.english if word[:1].isascii() else self.unknown

    def unigram(self, word: str) -> float:
        return self.log_prob([word])

    def log_prob(self, words: Sequence[str]) -> float:
        """The natural log probability of a run of words. One that is not in the vocabulary counts as very rare."""
        if not words:
            return 0.0
        tokens = [self.token(word) for word in words]
        cost = int(self.ngrams.unigram_cost[tokens[0]]) + _UNKNOWN_WORD * tokens.count(self.unknown)
        return -NATS_PER_STEP * (cost + sum(cost_after(self.ngrams, last, token) for last, token in pairwise(tokens)))
