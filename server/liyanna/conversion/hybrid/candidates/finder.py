"""Gathers the candidates of a batch of words from every source."""

from collections.abc import Callable

import numpy as np

from liyanna.conversion.hybrid.candidates.english import EnglishSource
from liyanna.conversion.hybrid.candidates.labels import LabelSource
from liyanna.conversion.hybrid.candidates.lexicon import LexiconSource
from liyanna.conversion.hybrid.candidates.new_words import NewWordSource
from liyanna.conversion.hybrid.candidates.query import (
    ENDORSED,
    FIRST,
    SECOND,
    SIGHTINGS,
    STEM,
    TEXT,
    WORD,
    Query,
    Source,
)
from liyanna.conversion.hybrid.candidates.settled import SettledSource
from liyanna.conversion.hybrid.kernels import kernel
from liyanna.conversion.hybrid.models import Models

SOURCES: list[Callable[[Models], Source]] = [SettledSource, LexiconSource, EnglishSource, LabelSource, NewWordSource]
"""In the order in which they are asked."""


class Finder:
    def __init__(self, models: Models) -> None:
        self._sources = [source(models) for source in SOURCES]

    def find(self, query: Query) -> tuple[np.ndarray, np.ndarray]:
        """The distinct candidates by word, and where each word's begin."""
        return _merge(np.concatenate([source.propose(query) for source in self._sources]), len(query.words))


@kernel
def _merge(rows: np.ndarray, words: int) -> tuple[np.ndarray, np.ndarray]:
    ends, order = np.zeros(words + 1, np.int64), np.empty(len(rows), np.int64)
    for index in range(len(rows)):
        ends[rows[index, WORD] + 1] += 1
    ends = np.cumsum(ends)
    for index in range(len(rows)):
        order[ends[rows[index, WORD]]] = index
        ends[rows[index, WORD]] += 1

    merged, starts, size = np.empty_like(rows), np.zeros(words + 1, np.int64), 0
    for word in range(words):
        for index in order[ends[word - 1] if word else 0 : ends[word]]:
            twin = starts[word]
            while twin < size and not (
                merged[twin, STEM] == rows[index, STEM]
                and merged[twin, TEXT] == rows[index, TEXT]
                and merged[twin, SECOND] == rows[index, SECOND]
                and (rows[index, STEM] > 0 or merged[twin, FIRST] == rows[index, FIRST])
            ):
                twin += 1
            if twin == size:
                for column in range(rows.shape[1]):
                    merged[size, column] = rows[index, column]
                size += 1
            else:
                merged[twin, SIGHTINGS] += rows[index, SIGHTINGS]
                merged[twin, ENDORSED] += rows[index, ENDORSED]
        starts[word + 1] = size
    return merged[:size], starts
