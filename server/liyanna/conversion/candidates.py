"""The readings proposed for typed words, as arrays, and the features by which they are judged."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Protocol

import numpy as np

from liyanna.conversion.passages import Word
from liyanna.conversion.spelling_model import STYLES, encode
from liyanna.text.latin import plain


class Feature(IntEnum):
    """A candidate's score is the weighted sum of these. tools/tune_weights.py learns the weights."""

    # From the lexicon source.
    SPELLING = 0  # log P(typed | word)
    SLIPS = auto()  # The part of that which is typing mistakes.
    DROPPED = auto()  # Sounds not typed at all.
    JOINED = auto()  # Two known words, or a word and an ending, typed as one.
    JOINED_ENDING = auto()  # How usual an ending the second part is.
    EDITED = auto()  # These five are traits of the word: see docs/models.md.
    LISTED = auto()
    LABELLED = auto()
    RARE = auto()
    ORTHODOX = auto()
    # From the English source.
    ENGLISH = auto()
    ENGLISH_WORD = auto()  # log P(word | its token)
    ENGLISH_CLASS = auto()  # It has no token of its own.
    ENGLISH_UNLISTED = auto()
    ENGLISH_LETTERS = auto()  # The log odds that its letters are English rather than Singlish.
    UNLISTED_LETTERS = auto()  # The same again, where nothing else is known.
    ENGLISH_SHORT = auto()
    ENGLISH_TITLE = auto()
    ENGLISH_UPPER = auto()
    ENGLISH_STEM = auto()
    # From the network source.
    NEW = auto()
    NEW_SPELLING = auto()  # log P(word | typed)
    LETTERS = auto()  # log P(typed) by its letters alone. Unlisted English has it too, so the two compete evenly.
    # From the label source.
    ENDORSED = auto()  # data/spellings.tsv lists this reading.
    SEEN = auto()  # How far the labelled comments raise this reading above what the models expect.
    # From the language model, out of context.
    UNIGRAM = auto()


class Context(IntEnum):
    """The features that depend on the rest of the passage. Their weights follow those of `Feature`."""

    STYLE = 0
    REGISTER = auto()
    NETWORK = auto()
    TRIGRAM = auto()  # The gain in log probability over Feature.UNIGRAM.


CAREFUL = [
    Feature.SPELLING,
    Feature.SLIPS,
    Feature.DROPPED,
    Feature.EDITED,
    Feature.LABELLED,
    Feature.JOINED,
    Feature.ENGLISH_UNLISTED,
    Feature.NEW,
    Feature.NEW_SPELLING,
    Feature.LETTERS,
    Feature.ENDORSED,
    Feature.SEEN,
]
"""These have a second weight, which counts as far as the passage is not in the register of comments."""

ROW = np.dtype(
    [
        ("word", np.int32),  # Which typed word this reads.
        ("first", np.int32),  # Its language model token,
        ("second", np.int32),  # and another, or -1.
        ("text", np.int32),  # An index into the texts, or -1 if the tokens spell it.
        ("english", np.bool_),
        ("sightings", np.float32),  # In the labelled comments.
        ("score", np.float32),  # Out of context.
        ("bonus", np.float32),  # From the user's own choices.
        ("features", np.float32, (len(Feature),)),
        ("styles", np.float32, (STYLES,)),
    ],
    align=True,
)


def new_rows(word: Sequence[int] | np.ndarray, first: Sequence[int] | np.ndarray) -> np.ndarray:
    """Rows for one token each, with no features yet."""
    rows = np.zeros(len(word), ROW)
    rows["word"], rows["first"], rows["second"], rows["text"] = word, first, -1, -1
    return rows


def join_rows(*parts: np.ndarray) -> np.ndarray:
    # As bytes, because NumPy copies a structured array field by field.
    return np.concatenate([part.view(np.uint8) for part in parts]).view(ROW)


@dataclass
class Query:
    """The distinct words to find readings for. Sources add to `texts` what no token spells."""

    words: list[Word]
    plain: list[str]
    letters: np.ndarray
    starts: np.ndarray
    texts: list[str]

    @classmethod
    def of(cls, words: list[Word]) -> "Query":
        spellings = [plain(word.text) for word in words]
        return cls(words, spellings, *encode(spellings), [])

    def add_texts(self, texts: list[str]) -> np.ndarray:
        self.texts += texts
        return np.arange(len(self.texts) - len(texts), len(self.texts))


class Source(Protocol):
    def propose(self, query: Query) -> np.ndarray:
        """Rows for any of the query's words, in any order."""
        ...
