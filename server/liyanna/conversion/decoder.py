"""Chooses among the candidates of whole passages."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path

import numpy as np

from liyanna.conversion.adaptation import adapt
from liyanna.conversion.candidates import CAREFUL, Context, Feature
from liyanna.conversion.context_network import ContextNetwork
from liyanna.conversion.finder import Finder, Table
from liyanna.conversion.language_model import REGISTERS, TRAIT_STEP, LanguageModel
from liyanna.conversion.lattice import Lattice, best_path, build, swap_log_probs
from liyanna.conversion.passages import Word
from liyanna.conversion.preferences import Preferences
from liyanna.conversion.spelling_model import SpellingModel
from liyanna.conversion.word_network import WordNetwork
from liyanna.zoo import CARD, Model, ModelError, open_model

NAME = "weights"
FORMAT_VERSION = 1
FEATURE_NAMES = [feature.name.lower() for feature in (*Feature, *Context)] + [
    f"careful_{feature.name.lower()}" for feature in CAREFUL
]

_STYLE_TRUST, _REGISTER_TRUST = 0.7, 0.6


def open_weights(zoo: Path) -> tuple[Model, np.ndarray]:
    model = open_model(zoo, NAME, FORMAT_VERSION)
    for name in FEATURE_NAMES:
        if not isinstance(model.card.settings.get(name), float | int):
            raise ModelError(f"{model.folder / CARD} has no number for the weight {name}")
    return model, np.array([model.card.settings[name] for name in FEATURE_NAMES], np.float32)


@dataclass
class Solution:
    table: Table
    lattice: Lattice
    path: np.ndarray
    """[position] → the chosen edge."""
    _context: np.ndarray
    _careful: np.ndarray
    _scores: np.ndarray
    _trigram_weight: float

    @cached_property
    def _trigrams(self) -> np.ndarray:
        language = self.table.language
        return swap_log_probs(language.ngrams, self.lattice, self.path, language.stop)

    @cached_property
    def scores(self) -> np.ndarray:
        """[edge] → its score with the other words as chosen. Scores at one position can be compared."""
        return self._scores + self._trigram_weight * self._trigrams

    def features(self) -> np.ndarray:
        """[edge, FEATURE_NAMES] → what those scores are the weighted sum of."""
        own, context = self.table.rows["features"][self.lattice.row], self._context.copy()
        context[:, Context.TRIGRAM] += self._trigrams
        return np.hstack([own, context, own[:, CAREFUL] * self._careful[:, None]])


class Decoder:
    """The networks are optional because they are trained on what the decoder makes of text without them."""

    def __init__(
        self,
        language: LanguageModel,
        spelling: SpellingModel,
        weights: np.ndarray,
        word_network: WordNetwork | None = None,
        context_network: ContextNetwork | None = None,
    ) -> None:
        self.language = language
        own, self._context_weights, careful = np.split(weights, np.cumsum([len(Feature), len(Context)]))
        self._careful_weights = np.zeros_like(own)
        self._careful_weights[CAREFUL] = careful
        self._finder = Finder(language, spelling, word_network, own)
        self._context_network = context_network

    def lay_out(
        self, passages: Sequence[Sequence[Word]], preferences: Preferences | None = None
    ) -> tuple[Table, Lattice]:
        positions = list(chain.from_iterable(passages))
        distinct = dict.fromkeys(positions)
        typed, settled = [word for word in distinct if not word.settled], [word for word in distinct if word.settled]
        table = self._finder.find(typed, settled, preferences)
        numbers = {word: number for number, word in enumerate(typed + settled)}
        words = np.array([numbers[word] for word in positions])
        return table, build(table.rows, table.starts, words, np.cumsum([0, *map(len, passages)]))

    def solve(self, passages: Sequence[Sequence[Word]], preferences: Preferences | None = None) -> Solution:
        table, lattice = self.lay_out(passages, preferences)
        language, rows = self.language, table.rows
        context = np.zeros((len(lattice.row), len(Context)), np.float32)
        context[:, Context.STYLE] = adapt(lattice, rows["styles"][lattice.row], _STYLE_TRUST)[0]
        registers = language.traits[lattice.first, : len(REGISTERS)] * np.float32(TRAIT_STEP)
        context[:, Context.REGISTER], casual = adapt(lattice, registers, _REGISTER_TRUST)
        if self._context_network:
            context[:, Context.NETWORK] = self._context_network.score(lattice)
        context[:, Context.TRIGRAM] = -rows["features"][lattice.row, Feature.UNIGRAM]

        # Not a matrix product, whose rounding would make a text's result depend on the rest of its batch.
        if_careful = (rows["features"] * self._careful_weights).sum(axis=1)[lattice.row]
        scores = (rows["score"] + rows["bonus"])[lattice.row] + (1 - casual) * if_careful
        scores += (context * self._context_weights).sum(axis=1)
        weight = float(self._context_weights[Context.TRIGRAM])
        path = best_path(language.ngrams, lattice, scores, weight, language.stop)
        return Solution(table, lattice, path, context, 1 - casual, scores, weight)
