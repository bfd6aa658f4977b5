"""Fine-tunes the context network's reader on real labelled text. Its word vectors stay as they are."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from liyanna.conversion.hybrid.models.context import Network
from liyanna.conversion.hybrid.ranking.features import F
from liyanna.conversion.hybrid.ranking.network import embed
from liyanna.conversion.hybrid.ranking.shortlist import MAX_CANDIDATES
from tools.training.context import lessons
from tools.training.context.export import export, reader_of
from tools.training.networks.training import Plan, train
from tools.training.ranker.fitting import LABEL_NOISE
from tools.training.ranker.harvest import Harvest

_BATCH_WORDS = 2500
_ABSENT = -1e4


class Batch(NamedTuple):
    words: Tensor  # [passage, step, width]
    lengths: Tensor  # [passage]
    places: Tensor  # [judged] → passage * (steps - 2) + position
    rivals: Tensor  # [judged, MAX_CANDIDATES] → a row of the vectors
    scores: Tensor  # [judged, MAX_CANDIDATES], without the network
    right: Tensor  # [judged, MAX_CANDIDATES]
    weights: Tensor  # [judged]


class Recipe(NamedTuple):
    epochs: float = 3.0
    rate: float = 1e-3
    dropout: float = 0.15
    replay_every: int = 4
    """A batch of corpus text follows this many of labelled text, so that what the corpora taught is not forgotten."""


class FineTuner:
    def __init__(
        self, network: Network, stop: int, found: Harvest, first: np.ndarray, weights: np.ndarray, offsets: np.ndarray
    ) -> None:
        """`weights` are by example, and `offsets` by edge."""
        self._network, self._found, self._scale = network, found, float(first[F.network])
        self._weights = weights[found.example].astype(np.float32)
        codes = np.concatenate([[stop << 20], found.tokens[:, 0].astype(np.int64) << 20 | found.tokens[:, 1] + 1])
        distinct, rows = np.unique(codes, return_inverse=True)
        self._vectors = torch.from_numpy(embed(network.vectors, distinct >> 20, (distinct & 0xFFFFF) - 1)).float()
        self._stop, heads = self._vectors[rows[0]], np.cumsum(found.position_size) - found.position_size
        self._words = functional.embedding_bag(
            torch.from_numpy(rows[1:]),
            self._vectors,
            torch.from_numpy(heads),
            mode="sum",
            per_sample_weights=torch.from_numpy(found.share),
        )
        scores = np.zeros(len(found.share), np.float32)
        others = first * (np.arange(len(first)) != F.network)
        scores[np.repeat(found.judged, found.position_size)] = found.features @ others.astype(np.float32)
        edges = (heads[:, None] + np.arange(MAX_CANDIDATES)).clip(max=len(scores) - 1)
        present = np.arange(MAX_CANDIDATES) < found.position_size[:, None]
        self._rivals, self._right = rows[1:][edges], found.right[edges] & present
        self._scores = np.where(present, (scores + offsets)[edges], np.float32(_ABSENT))
        self._starts = np.cumsum(found.passage_size) - found.passage_size

    def passages(self, wanted: np.ndarray) -> np.ndarray:
        """Those of the `wanted` examples that have something to teach."""
        return np.flatnonzero(
            wanted[self._found.example[self._starts]] & np.logical_or.reduceat(self._found.judged, self._starts)
        )

    def batches(self, passages: np.ndarray, random: np.random.Generator) -> Iterator[Batch]:
        sizes = self._found.passage_size
        ordered = passages[np.argsort(sizes[passages] + random.uniform(0, 2, len(passages)))]
        groups = np.split(ordered, np.flatnonzero(np.diff(np.cumsum(sizes[ordered] + 2) // _BATCH_WORDS)) + 1)
        return (self._batch(groups[number]) for number in random.permutation(len(groups)))

    def _batch(self, passages: np.ndarray) -> Batch:
        sizes = self._found.passage_size[passages]
        inside = np.arange(sizes.max()) < sizes[:, None]
        positions = (self._starts[passages, None] + np.arange(sizes.max())) * inside
        words = functional.pad(self._words[positions] * torch.from_numpy(inside)[..., None], (0, 0, 1, 1))
        closed = np.flatnonzero(~self._found.is_open[passages])
        words[:, 0] = words[closed, sizes[closed] + 1] = self._stop
        places = np.flatnonzero(inside & self._found.judged[positions])
        judged = positions.ravel()[places]
        arrays = (
            sizes + 2,
            places,
            self._rivals[judged],
            self._scores[judged],
            self._right[judged],
            self._weights[judged],
        )
        return Batch(words, *map(torch.from_numpy, arrays))

    def tune(self, wanted: np.ndarray, corpus: lessons.Sampler, recipe: Recipe, seed: int, checkpoint: Path) -> Network:
        reader, vectors, passages = reader_of(self._network), self._network.vectors, self.passages(wanted)
        if not len(passages):
            return self._network

        def one_round(random: np.random.Generator, _: float) -> Iterator[Batch | lessons.Batch]:
            replay = corpus.batches(random)
            for number, batch in enumerate(self.batches(passages, random), 1):
                yield batch
                if number % recipe.replay_every == 0:
                    yield next(replay, None) or next(replay := corpus.batches(random))

        def loss(batch: Batch | lessons.Batch) -> Tensor:
            if isinstance(batch, lessons.Batch):
                tokens = batch.tokens.numpy()
                return lessons.loss(
                    reader, torch.from_numpy(embed(vectors, tokens, np.full(len(tokens), -1))).float(), batch
                )
            words = functional.dropout(batch.words, recipe.dropout)
            around = reader.around(words, batch.lengths).flatten(0, 1)[batch.places]
            want = reader.want(around, words[:, 1:-1].flatten(0, 1)[batch.places])
            logits = batch.scores + self._scale * (self._vectors[batch.rivals] * want.unsqueeze(1)).sum(dim=2)
            correct = (logits.softmax(dim=1) * batch.right).sum(dim=1)
            return -(batch.weights * (correct + LABEL_NOISE).log()).sum() / _BATCH_WORDS * 4

        each_epoch = (self._found.passage_size[passages] + 2).sum() / _BATCH_WORDS * (1 + 1 / recipe.replay_every)
        plan = Plan(steps=int(recipe.epochs * each_epoch) + 1, learning_rate=recipe.rate, weight_decay=0.01, seed=seed)
        train(reader, one_round, loss, plan, checkpoint)
        return export(vectors, reader)
