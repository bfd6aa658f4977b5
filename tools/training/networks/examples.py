"""Turns pairs of token sequences into vocabularies, batches and a loss."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import torch
from torch import Tensor

from liyanna.conversion.neural.seq2seq import END, PAD, Vocabulary, padded
from tools.training.networks.decoder import Memory
from tools.training.networks.network import Network

Example = tuple[list[int], list[int]]
Batch = tuple[Tensor, Tensor]


def count_vocabulary(units: Iterable[str], at_least: int) -> Vocabulary:
    """The units seen often enough, and every letter, with which the rest are spelt out."""
    counts = Counter(units)
    common = {unit for unit, count in counts.items() if count >= at_least}
    return Vocabulary(sorted(common | set("".join(counts))))


def batches(examples: Sequence[Example], tokens: int, random: np.random.Generator) -> Iterator[Batch]:
    """Shuffled batches of about `tokens` source tokens. Most have sources of one length, which spares the packing."""
    if not examples:
        return
    shuffled = [examples[index] for index in random.permutation(len(examples))]
    shuffled.sort(key=lambda example: (len(example[0]), len(example[1])))
    # Equal shares, as a step on a handful of examples moves the weights as far as any other, and mostly at random.
    ends = np.cumsum([len(source) for source, _ in shuffled])
    shares = np.linspace(0, ends[-1], max(round(ends[-1] / tokens), 1) + 1)
    cuts = np.unique(np.searchsorted(ends, shares, side="right"))
    for index in random.permutation(len(cuts) - 1):
        sources, targets = zip(*shuffled[cuts[index] : cuts[index + 1]], strict=True)
        yield padded(sources), padded(targets)


def cross_entropy(network: Network, batch: Batch) -> Tensor:
    """With teacher forcing: the decoder is given the target's tokens."""
    source, target = batch
    return -network(source, target).sum() / (target != PAD).sum()


def unforced_cross_entropy(network: Network, batch: Batch) -> Tensor:
    """Without teacher forcing: the decoder is given its own guesses. For sequences of one slot."""
    source, target = batch
    memory = network.remember(source)
    previous = _guesses(network, memory, target.size(1))
    return -network.log_probs(target, previous, memory).sum() / (target != PAD).sum()


@torch.no_grad()
@torch.autocast("cpu", enabled=False)  # Weights cast here would be cached, and reused without their gradients.
def _guesses(network: Network, memory: Memory, steps: int) -> Tensor:
    """END, and then the likeliest token at each step. No gradient passes a choice, so the choices can be made first."""
    decoder, memory = network.writer.decoder, Memory(*(each.float() for each in memory))
    guesses = torch.full([len(memory.values), steps], END)
    slots, state = torch.zeros_like(guesses[:, :1]), torch.zeros(len(guesses), decoder.recurrent.state_size)
    for step in range(1, steps):
        logits, state = decoder.step(guesses[:, step - 1 : step], slots, state, memory)
        guesses[:, step] = logits[:, 0].argmax(1)
    return guesses
