"""What sources are asked, and how they answer."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from liyanna.conversion.hybrid.constants import listed
from liyanna.conversion.hybrid.kernels import inline, kernel, wide
from liyanna.conversion.hybrid.models.spelling import SpellingModel
from liyanna.conversion.hybrid.models.strings import Packed, find, pack
from liyanna.conversion.hybrid.passages import Word

COLUMNS = 8
WORD, FIRST, SECOND, STEM, ENTRY, TEXT, SIGHTINGS, ENDORSED = range(COLUMNS)
"""A candidate is a row of these numbers:

WORD: which of the query's words it reads. FIRST and SECOND: its token, and another or -1.
STEM: how many letters stay as typed, which is 0 unless it is English. ENTRY: their place in the English list, or -1.
TEXT: its place among the query's new words, or -1. SIGHTINGS and ENDORSED: what the labels say of it.
"""

UNEXPLAINED = 1 << 20
_CUES = listed("cue")


class Typed(NamedTuple):
    """By word. A settled word has no letters."""

    letters: Packed
    seen: np.ndarray
    """Its place among the seen spellings, or -1."""
    case: np.ndarray
    lean: np.ndarray
    cue: np.ndarray
    best: np.ndarray
    """The least cost at which a source has yet explained it."""


@dataclass
class Query:
    """The distinct words to find readings for. Sources add to `texts` what no token spells."""

    words: list[Word]
    typed: Typed
    texts: list[str]

    @classmethod
    def of(cls, words: list[Word], spelling: SpellingModel) -> "Query":
        letters = pack(["" if word.settled else word.text for word in words])
        columns = [(word.case, word.lean, word.text in _CUES, UNEXPLAINED) for word in words]
        case, lean, cue, best = np.array(columns, np.int64).T.copy()
        return cls(words, Typed(letters, places(spelling.seen.spellings, letters), case, lean, cue, best), [])


class Source(Protocol):
    def propose(self, query: Query) -> np.ndarray:
        """Rows for any of the query's words, in any order. Rows with the same reading are merged."""
        ...


@kernel
def places(known: Packed, words: Packed) -> np.ndarray:
    """Each word's place in a sorted list, or -1."""
    found = np.empty(len(words.starts) - 1, np.int64)
    for word in range(len(found)):
        found[word] = find(known, words.codes, wide(words.starts[word]), words.starts[word + 1] - 1)
    return found


@inline
def letters_of(typed: Typed, word: int) -> np.ndarray:
    return typed.letters.codes[typed.letters.starts[word] : typed.letters.starts[word + 1] - 1]


@inline
def put(rows: np.ndarray, index: int, word: int, first: int, second: int) -> None:
    """Start a row as a plain Sinhala reading."""
    rows[index, WORD], rows[index, FIRST], rows[index, SECOND] = word, first, second
    rows[index, ENTRY] = rows[index, TEXT] = -1
    rows[index, STEM] = rows[index, SIGHTINGS] = rows[index, ENDORSED] = 0


def row(word: int, first: int, text: int = -1) -> list[int]:
    """The same, for a source in plain Python."""
    return [word, first, -1, 0, -1, text, 0, 0]


def as_rows(rows: list[list[int]]) -> np.ndarray:
    return np.array(rows, np.int32).reshape(-1, COLUMNS)
