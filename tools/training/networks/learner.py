"""Trains a network on a fixed list of pairs, in any language and with any kind of token."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import torch

from liyanna.conversion.neural.seq2seq import END, Searcher, Vocabulary
from tools.training.networks.examples import Batch, batches, cross_entropy, unforced_cross_entropy
from tools.training.networks.network import Network, Shape
from tools.training.networks.training import Plan, Progress, train

UNKNOWN = "\ufffd"

Tokens = Sequence[str]
"""A string is a sequence of letters."""


@dataclass(frozen=True)
class Recipe:
    shape: Shape
    """Its numbers of tokens are filled in from the pairs."""
    batch_tokens: int
    forced_share: float = 1.0
    """Teacher forcing lasts for this share of the run."""
    sightings: int = 1
    """A token seen less often than this becomes UNKNOWN."""


class Learner:
    """Each side of a pair is one slot, so the network is told nothing of how the sides align."""

    def __init__(self, pairs: Sequence[tuple[Tokens, Tokens]], recipe: Recipe, plan: Plan) -> None:
        self._recipe, self._plan = recipe, plan
        self.source = _Side((source for source, _ in pairs), recipe.sightings)
        self.target = _Side((target for _, target in pairs), recipe.sightings)
        self._examples = [(self.source.encode(source), self.target.encode(target)) for source, target in pairs]
        self.shape = replace(recipe.shape, source_tokens=len(self.source.tokens), target_tokens=len(self.target.tokens))
        torch.manual_seed(plan.seed)
        self.network = Network(self.shape)

    def train(self, checkpoint: Path, report: Callable[[], str] | None = None, pause: float = 1.0) -> Progress:
        def one_round(random: np.random.Generator, _: float) -> Iterator[Batch]:
            return batches(self._examples, self._recipe.batch_tokens, random)

        phases = (cross_entropy, min(self._recipe.forced_share, pause)), (unforced_cross_entropy, pause)
        for loss, until in phases:
            progress = train(
                self.network, one_round, partial(loss, self.network), self._plan, checkpoint, report, until
            )
            if until == pause:
                break
        return progress

    def write(self, sources: Iterable[Tokens], beams: int) -> list[list[list[str]]]:
        """For each source, the tokens of up to `beams` outputs, best first."""
        found = Searcher(self.network).search([self.source.encode(source) for source in sources], beams, beams)
        return [[[self.target.tokens[n] for n in numbers if n > END] for numbers, _ in each] for each in found]

    def spell(self, sources: Iterable[Tokens], beams: int) -> list[list[str]]:
        """The same, with each output's tokens joined into a word."""
        return [["".join(tokens) for tokens in outputs] for outputs in self.write(sources, beams)]


class _Side(Vocabulary):
    """Its tokens are never spelt out."""

    def __init__(self, sequences: Iterable[Tokens], sightings: int) -> None:
        counts = Counter(token for sequence in sequences for token in sequence)
        super().__init__(sorted({token if count >= sightings else UNKNOWN for token, count in counts.items()}))

    def encode(self, units: Iterable[str]) -> list[int]:
        return super().encode(unit if unit in self._numbers else UNKNOWN for unit in units)
