"""P(typed | word): each sound of a Sinhala word is typed as zero to three Latin letters."""

from pathlib import Path
from typing import NamedTuple

import marisa_trie
import numpy as np
from numba import njit

from liyanna.conversion.language_model import NATS_PER_STEP
from liyanna.zoo import SHIPPED_ZOO, open_model

NAME = "spelling"
FORMAT_VERSION = 1

LABEL_FORMAT = "<ifH?"
"""A label: the token (-1 for English), log P(typed | word), sightings, and whether data/spellings.tsv lists it."""

STYLES = 12
"""Typists fall into styles: how they write ඇ or ත, and which vowels they drop."""
MAX_KEYS = 3
ALPHABET = 27
"""Letters are numbered from 1. Zero is no letter."""

STRAY_COST, REPEAT_COST, STRETCH_COST = 9.0, 5.5, 0.3
"""The cost of a letter that spells no sound: a slip, a doubled letter, and one in a run of three."""


class Spellings(NamedTuple):
    """The arrays of the spelling model. A "keys" value numbers a string of letters; 0 is the empty one."""

    keys_of_code: np.ndarray
    """[letters as a base-27 number] → keys. Strings that no sound is typed as share the last, dearest column."""
    row_of_state: np.ndarray
    """[sound in context, from text.sounds] → row of `cost`. Rare contexts share a row."""
    cost: np.ndarray
    """[row, keys]"""
    habits: np.ndarray
    """[placed sound, keys, style] → how much likelier this is in the style than overall, in steps of log ratio."""


class SpellingModel:
    """All that is known of how people type: Sinhala sounds, English words, and spellings that have been labelled."""

    def __init__(self, zoo: Path = SHIPPED_ZOO) -> None:
        self.model = open_model(zoo, NAME, FORMAT_VERSION)
        self.spellings = Spellings(*map(self.model.array, Spellings._fields))
        self.english_letters = self.model.array("english_letters")
        self.singlish_letters = self.model.array("singlish_letters")
        self.english_words = marisa_trie.Trie().mmap(str(self.model.path("english_words.marisa")))
        self.english_cost = self.model.array("english_cost")
        self.labels = marisa_trie.RecordTrie(LABEL_FORMAT).mmap(str(self.model.path("labels.marisa")))


def encode(words: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """Words of a to z as one array of letter numbers, and where each word starts in it."""
    letters = np.frombuffer("".join(words).encode("ascii"), np.uint8) - np.uint8(ord("a") - 1)
    return letters, np.cumsum([0, *map(len, words)])


@njit(cache=True, nogil=True)
def keys_at(letters: np.ndarray, keys_of_code: np.ndarray) -> np.ndarray:
    """[position, length] → the keys of the letters that start there."""
    keys = np.zeros((len(letters) + 1, MAX_KEYS + 1), np.int32)
    for position in range(len(letters)):
        code = 0
        for length in range(1, min(MAX_KEYS, len(letters) - position) + 1):
            code = code * ALPHABET + int(letters[position + length - 1])
            keys[position, length] = keys_of_code[code]
    return keys


@njit(cache=True, nogil=True)
def skip_cost(letters: np.ndarray, position: int) -> float:
    """The cost of passing over one letter."""
    letter = letters[position]
    if position == 0 or letters[position - 1] != letter:
        return STRAY_COST
    run_before = position >= 2 and letters[position - 2] == letter
    run_after = position + 1 < len(letters) and letters[position + 1] == letter
    return STRETCH_COST if run_before or run_after else REPEAT_COST


LETTER_ORDER = 4


@njit(cache=True, nogil=True)
def letters_log_prob(table: np.ndarray, letters: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """Score each word under a letter 4-gram model, whose costs are indexed by base-27 numbers."""
    scores = np.zeros(len(starts) - 1, np.float32)
    for word in range(len(scores)):
        code = 0
        for position in range(starts[word], starts[word + 1] + 1):
            letter = int(letters[position]) if position < starts[word + 1] else 0
            code = (code * ALPHABET + letter) % len(table)
            scores[word] -= NATS_PER_STEP * table[code]
    return scores
