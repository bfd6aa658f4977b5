"""Fits the ranker's weights, so that each judged word's right reading is as likely as it can be among its rivals."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from scipy import optimize
from torch import Tensor, nn

from liyanna.conversion.hybrid.models.strings import frozen
from liyanna.conversion.hybrid.models.weights import Ranker
from liyanna.conversion.hybrid.ranking.features import FEATURES, F
from tools.training.ranker.harvest import Harvest
from tools.training.ranker.pairs import PairLearner

LABEL_NOISE = 0.02
"""A label that the models find absurd is probably wrong, and should not move them."""
_BATCH = 1024
_PRUNE_AT = 0.6
"""The share of the training after which each place in the table is left to one pair."""


class Judged(NamedTuple):
    """The judged positions of a harvest."""

    features: np.ndarray
    slots: np.ndarray
    right: np.ndarray
    sizes: np.ndarray
    weights: np.ndarray
    offsets: np.ndarray
    """[edge] → what is added to its score in training alone."""

    @classmethod
    def of(cls, found: Harvest, example_weights: np.ndarray, offsets: np.ndarray) -> "Judged":
        edges, sizes = np.repeat(found.judged, found.position_size), found.position_size[found.judged]
        weights = example_weights[found.example[found.judged]]
        return cls(found.features, found.slots, found.right[edges], sizes, weights, offsets[edges])

    def take(self, positions: np.ndarray) -> "Judged":
        sizes, starts = self.sizes[positions], np.cumsum(self.sizes) - self.sizes
        edges = np.arange(sizes.sum()) + np.repeat(starts[positions] - (np.cumsum(sizes) - sizes), sizes)
        features, slots, right, offsets = (
            each[edges] for each in (self.features, self.slots, self.right, self.offsets)
        )
        return Judged(features, slots, right, sizes, self.weights[positions], offsets)


def fit_linear(judged: Judged, start: np.ndarray, columns: Sequence[int], pull: float) -> np.ndarray:
    """Moves the weights of `columns` alone, each held back towards `start` in proportion to its feature's spread."""
    heads = np.cumsum(judged.sizes) - judged.sizes
    fixed = judged.features @ start.astype(np.float32) + judged.offsets
    values = judged.features[:, columns]
    values = values - np.repeat(values[heads], judged.sizes, axis=0)
    spread = np.maximum(np.sqrt(np.square(values).sum(axis=0) / np.maximum((values != 0).sum(axis=0), 1)), 1)
    values /= spread

    def loss(drift: np.ndarray) -> tuple[float, np.ndarray]:
        scores = fixed + values @ drift.astype(np.float32)
        shares = np.exp(scores - np.repeat(np.maximum.reduceat(scores, heads), judged.sizes))
        shares /= np.repeat(np.add.reduceat(shares, heads), judged.sizes)
        correct = np.add.reduceat(shares * judged.right, heads)
        slope = np.repeat(judged.weights / (correct + LABEL_NOISE), judged.sizes) * shares
        slope *= np.repeat(correct, judged.sizes) - judged.right
        value = -judged.weights @ np.log(correct + LABEL_NOISE, dtype=np.float64) + pull * drift @ drift
        return value, slope.astype(np.float32) @ values + 2 * pull * drift

    drift = optimize.minimize(loss, np.zeros(len(columns)), jac=True, method="L-BFGS-B", options={"maxiter": 80}).x
    weights = start.copy()
    weights[columns] += drift / spread
    return frozen(weights)


class Recipe(NamedTuple):
    units: int = 64
    slots: int = 1 << 18
    epochs: int = 10
    rate: float = 0.006
    pull: float = 5.0
    """How strongly the weights of pairs are held to zero,"""
    company_pull: float = 2.0
    """and those of a reading with the words nearby."""


def fit_ranker(judged: Judged, start: Ranker, recipe: Recipe, seed: int) -> Ranker:
    """The final weights, the hidden layer and the pairs, together."""
    torch.manual_seed(seed)
    random, inputs = np.random.default_rng(seed), F.word_pairs
    mean, spread = judged.features[:, :inputs].mean(axis=0), judged.features[:, :inputs].std(axis=0).clip(0.25)
    order = random.permutation(len(judged.sizes))
    parts = [judged.take(part) for part in np.array_split(order, -(-len(order) // _BATCH))]
    batches = [_tensors(part, mean, spread) for part in parts]
    pairs = PairLearner([part.slots for part in parts], recipe.slots, recipe.pull, recipe.company_pull)
    linear = nn.Parameter(torch.tensor(start.first[:inputs] * spread, dtype=torch.float32))
    inward, outward = nn.Linear(inputs, recipe.units), nn.Linear(recipe.units, 1, bias=False)
    layers = nn.Sequential(inward, nn.ReLU(), outward)
    optimiser = torch.optim.AdamW(layers.parameters(), recipe.rate, weight_decay=0.1)
    optimiser.add_param_group({"params": [linear], "weight_decay": 0})
    steps = recipe.epochs * len(batches)
    for step in range(steps):
        if step == int(_PRUNE_AT * steps):
            pairs.prune()
        values, offsets, owner, right, weights = batches[step % len(batches)]
        by_pairs, left = pairs.scores(step % len(batches)).requires_grad_(), 1 - step / steps
        scores = values @ linear + layers(values)[:, 0] + by_pairs + offsets
        optimiser.zero_grad()
        (-(weights * (_right_share(scores, owner, right, len(weights)) + LABEL_NOISE).log()).sum()).backward()
        for group in optimiser.param_groups:
            group["lr"] = recipe.rate * left
        optimiser.step()
        assert by_pairs.grad is not None
        pairs.step(step % len(batches), by_pairs.grad, left)

    first, second = (layer.weight.detach().double().numpy() for layer in (inward, outward))
    hidden, final = np.zeros((len(FEATURES), recipe.units)), np.zeros(len(FEATURES))
    hidden[:inputs] = (first / spread).T
    hidden[F.bias] += inward.bias.detach().numpy() - (first / spread) @ mean
    final[:inputs] = linear.detach().numpy() / spread
    final[[F.word_pairs, F.sound_pairs, F.company, F.hidden]] = 1
    return start._replace(
        final=frozen(final), hidden=frozen(hidden), output=frozen(second[0]), pairs=frozen(pairs.table())
    )


def _tensors(judged: Judged, mean: np.ndarray, spread: np.ndarray) -> tuple[Tensor, ...]:
    owner = np.repeat(np.arange(len(judged.sizes)), judged.sizes)
    values = (judged.features[:, : len(mean)] - mean) / spread
    arrays = values, judged.offsets, owner, judged.right, judged.weights.astype(np.float32)
    return tuple(torch.from_numpy(np.ascontiguousarray(array)) for array in arrays)


def _right_share(scores: Tensor, owner: Tensor, right: Tensor, positions: int) -> Tensor:
    top = torch.full((positions,), -torch.inf).scatter_reduce(0, owner, scores.detach(), "amax")
    odds = (scores - top[owner]).exp()
    return torch.zeros(positions).index_add(0, owner, odds * right) / torch.zeros(positions).index_add(0, owner, odds)
