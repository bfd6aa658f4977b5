"""Turns pairs of token sequences into vocabularies, batches and a loss."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

import numpy as np
from torch import Tensor

from liyanna.seq2seq import PAD, Vocabulary, padded
from tools.networks.network import Network

Example = tuple[list[int], list[int]]
Batch = tuple[Tensor, Tensor]


def count_vocabulary(units: Iterable[str], at_least: int) -> Vocabulary:
    """The units seen often enough, and every letter, with which the rest are spelt out."""
    counts = Counter(units)
    common = {unit for unit, count in counts.items() if count >= at_least}
    return Vocabulary(sorted(common | set("".join(counts))))


def batches(examples: Sequence[Example], tokens: int, random: np.random.Generator) -> Iterator[Batch]:
    """Shuffled batches of about `tokens` source tokens. Their sources have one length, which spares the packing."""
    shuffled = [examples[index] for index in random.permutation(len(examples))]
    shuffled.sort(key=lambda example: (len(example[0]), len(example[1])))
    groups = []
    for length, group in groupby(shuffled, lambda example: len(example[0])):
        alike, size = list(group), max(1, tokens // length)
        groups += [alike[start : start + size] for start in range(0, len(alike), size)]
    # A step on a handful of examples moves the weights as far as any other, and mostly at random.
    fullest = max((len(group) * len(group[0][0]) for group in groups), default=0)
    groups = [group for group in groups if 4 * len(group) * len(group[0][0]) >= fullest]
    for index in random.permutation(len(groups)):
        yield padded([source for source, _ in groups[index]]), padded([target for _, target in groups[index]])


def cross_entropy(network: Network, batch: Batch) -> Tensor:
    source, target = batch
    return -network(source, target).sum() / (target != PAD).sum()
