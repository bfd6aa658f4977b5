"""Chooses among the candidates of whole passages."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np

from liyanna.conversion.adaptation import adapt
from liyanna.conversion.candidates import CAREFUL, Context, Feature
from liyanna.conversion.context_network import ContextNetwork
from liyanna.conversion.finder import Finder, Table
from liyanna.conversion.language_model import NATS_PER_STEP, REGISTERS, TRAIT_STEP, LanguageModel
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
    context: np.ndarray
    """[edge, feature]: those of `Context`, then those of `CAREFUL`."""
    path: np.ndarray
    """[position] → the chosen edge."""
    scores: np.ndarray
    """[edge] → its score with the other words as chosen. Scores at one position can be compared."""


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
        self._finder = Finder(language, spelling, word_network, weights[: len(Feature)])
        self._weights = weights[len(Feature) :]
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
        language = self.language
        context = np.zeros((len(lattice.row), len(Context) + len(CAREFUL)), np.float32)
        context[:, Context.STYLE] = adapt(lattice, table.rows["styles"][lattice.row], _STYLE_TRUST)[0]
        registers = language.traits[lattice.first, : len(REGISTERS)] * np.float32(TRAIT_STEP)
        context[:, Context.REGISTER], casual = adapt(lattice, registers, _REGISTER_TRUST)
        context[:, len(Context) :] = table.rows["features"][:, CAREFUL][lattice.row] * (1 - casual[:, None])
        if self._context_network:
            context[:, Context.NETWORK] = self._context_network.score(lattice)
        costs = language.ngrams.unigram_cost
        context[:, Context.TRIGRAM] = NATS_PER_STEP * (
            costs[lattice.first] + (lattice.second >= 0) * 1.0 * costs[lattice.second]
        )

        scores = (table.rows["score"] + table.rows["bonus"])[lattice.row] + (context * self._weights).sum(axis=1)
        weight = float(self._weights[Context.TRIGRAM])
        path = best_path(language.ngrams, lattice, scores, weight, language.stop)
        in_place = swap_log_probs(language.ngrams, lattice, path, language.stop)
        context[:, Context.TRIGRAM] += in_place
        return Solution(table, lattice, context, path, scores + weight * in_place)
