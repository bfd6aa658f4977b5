"""Finds and ranks the candidates of whole passages."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from liyanna.conversion.hybrid.candidates.finder import Finder
from liyanna.conversion.hybrid.candidates.query import Query
from liyanna.conversion.hybrid.models import Models
from liyanna.conversion.hybrid.models.strings import pack
from liyanna.conversion.hybrid.passages import Passage, Word
from liyanna.conversion.hybrid.ranking import network
from liyanna.conversion.hybrid.ranking.description import Description, Knowledge, describe
from liyanna.conversion.hybrid.ranking.lattice import Lattice, Layout, build
from liyanna.conversion.hybrid.ranking.ranker import Ranking, rank
from liyanna.conversion.hybrid.ranking.shortlist import Shortlist, shortlist

_NO_TEXTS = pack([])


class Candidates(NamedTuple):
    query: Query
    rows: np.ndarray
    description: Description
    kept: Shortlist


class Solution(NamedTuple):
    candidates: Candidates
    layout: Layout
    lattice: Lattice
    ranking: Ranking
    open_wants: np.ndarray
    """[passage] → what the context network calls for at its end, if it is open."""


class Decoder:
    def __init__(self, models: Models) -> None:
        self.models, self._finder = models, Finder(models)
        language, spelling = models.language, models.spelling
        self._knowledge = Knowledge(
            language.vocabulary.packed,
            language.ngrams.unigram_cost,
            language.traits,
            language.english,
            language.word_syllables,
            language.name_syllables,
            spelling.spellings,
            spelling.english,
            spelling.seen.cost,
        )

    def candidates(self, words: list[Word]) -> Candidates:
        query = Query.of(words, self.models.spelling)
        rows, starts = self._finder.find(query)
        own = describe(rows, starts, query.typed, pack(query.texts) if query.texts else _NO_TEXTS, self._knowledge)
        kept = shortlist(rows, starts, own.features, query.typed, self.models.weights.ranker.first)
        return Candidates(query, rows, own, kept)

    def solve(self, passages: Sequence[Passage]) -> Solution:
        numbers: dict[Word, int] = {}
        words = [numbers.setdefault(word, len(numbers)) for passage in passages for word in passage.words]
        starts = list(accumulate((len(passage.words) for passage in passages), initial=0))
        wanted = [start + passage.context for start, passage in zip(starts, passages, strict=False)]
        is_open = [passage.is_open for passage in passages]
        layout = Layout(*(np.array(column, np.int64) for column in (starts, wanted, is_open, words)))

        language, found = self.models.language, self.candidates(list(numbers))
        lattice = build(layout, found.rows, found.kept)
        by_network, open_wants = network.score(self.models.context.network, layout, lattice, language.stop)
        ranking = rank(
            layout,
            lattice,
            found.rows,
            found.query.typed,
            found.description,
            by_network,
            self.models.weights.ranker,
            language.ngrams,
            language.traits,
            language.stop,
        )
        return Solution(found, layout, lattice, ranking, open_wants)
