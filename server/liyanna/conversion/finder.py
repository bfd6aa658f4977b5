"""Gathers the candidates of a batch of words from every source."""

from dataclasses import dataclass

import numpy as np

from liyanna.conversion.candidates import Feature, Query, Source, join_rows, new_rows
from liyanna.conversion.language_model import NATS_PER_STEP, LanguageModel
from liyanna.conversion.passages import Word
from liyanna.conversion.preferences import Preferences, bonus
from liyanna.conversion.shortlist import MARGIN, shortlist
from liyanna.conversion.sources.english import EnglishSource
from liyanna.conversion.sources.labels import LabelSource
from liyanna.conversion.sources.lexicon import LexiconSource
from liyanna.conversion.sources.network import NetworkSource
from liyanna.conversion.spelling_model import SpellingModel
from liyanna.conversion.word_network import WordNetwork

_NAMED_AS_ENGLISH = 5.0
"""Nats. Enough for a loanword, while context can still make Sinhala of a listed `one` or `game`."""


@dataclass
class Table:
    """The candidates of each word: those of word `i` are `rows[starts[i]:starts[i + 1]]`."""

    rows: np.ndarray
    starts: np.ndarray
    texts: list[str]
    language: LanguageModel

    def spell(self, indices: np.ndarray) -> list[str]:
        """What each of these rows would write."""
        word = self.language.word
        columns = (self.rows[field][indices].tolist() for field in ("text", "first", "second"))
        return [
            self.texts[text] if text >= 0 else word(first) if second < 0 else word(first) + word(second)
            for text, first, second in zip(*columns, strict=True)
        ]


class Finder:
    def __init__(
        self, language: LanguageModel, spelling: SpellingModel, network: WordNetwork | None, weights: np.ndarray
    ) -> None:
        self._language, self._weights = language, weights
        # Labels come last, as they are folded into the rows before them.
        self._sources: list[Source] = [
            LexiconSource(language, spelling),
            EnglishSource(language, spelling),
            LabelSource(spelling),
        ]
        self._fallback = NetworkSource(language, spelling, network, weights) if network else None

    def find(self, typed: list[Word], settled: list[Word], preferences: Preferences | None) -> Table:
        """Words are numbered through `typed` and on through `settled`."""
        query = Query.of(typed)
        rows, starts = self._shortlist(join_rows(*(source.propose(query) for source in self._sources)), len(typed))
        if self._fallback and len(new := self._fallback.propose(query, rows["score"][starts[:-1]])):
            rows, starts = self._shortlist(join_rows(rows, new), len(typed))
        table = Table(rows, starts, query.texts, self._language)
        if preferences and preferences.english:
            named = np.array([typed in preferences.english for typed in query.plain], bool)
            rows["score"] += _NAMED_AS_ENGLISH * (rows["english"] & named[rows["word"]])
        if preferences and preferences.has_choices:
            self._favour(table, query, preferences)
        context = new_rows(np.arange(len(settled)) + len(typed), [self._language.token(word.text) for word in settled])
        table.rows = join_rows(table.rows, context)
        table.starts = np.concatenate([table.starts, table.starts[-1] + 1 + np.arange(len(settled))])
        return table

    def _shortlist(self, rows: np.ndarray, words: int) -> tuple[np.ndarray, np.ndarray]:
        return shortlist(rows, words, self._language.ngrams.unigram_cost, self._language.traits, self._weights)

    def _favour(self, table: Table, query: Query, preferences: Preferences) -> None:
        """Give the user's past choices their bonus, adding any that no source proposed."""
        added = []
        for index, word in enumerate(query.words):
            choices = preferences.choices(word.text)
            if not choices:
                continue
            start, end = table.starts[index : index + 2]
            scores = table.rows["score"][start:end]
            offered = [text.lower() for text in table.spell(np.arange(start, end))]
            for text, count in choices.items():
                if text.lower() in offered:
                    place = offered.index(text.lower())
                    table.rows["bonus"][start + place] = bonus(count, scores[0] - scores[place])
                else:
                    row = new_rows([index], [self._language.token(text.lower())])
                    row["text"], row["english"] = query.add_texts([text]), text[0].isascii()
                    row["score"], row["bonus"] = scores[0] - MARGIN, bonus(count, MARGIN)
                    row["features"][:, Feature.UNIGRAM] = (
                        -NATS_PER_STEP * self._language.ngrams.unigram_cost[row["first"]]
                    )
                    added.append(row)
        rows = join_rows(table.rows, *added)
        table.rows = rows[np.argsort(rows["word"], kind="stable")]
        table.starts = np.searchsorted(table.rows["word"], np.arange(len(query.words) + 1))
