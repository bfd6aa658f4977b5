"""Lets tokens that share letters share what is learned of them, so that rare tokens need few examples.

During training a token's vector is its own plus those of its letters. The export holds only the sums.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from operator import attrgetter

import torch
from torch import Tensor, nn
from torch.nn.utils import parametrize

from liyanna.conversion.neural.seq2seq import RESERVED
from tools.training.networks.network import Network, Shape

_PLACES = 6


class _WithLetters(nn.Module):
    def __init__(self, tokens: Sequence[str], size: int, spread: float) -> None:
        super().__init__()
        parts = [[] if token in RESERVED else _parts(token) for token in tokens]
        counts = Counter(part for each in parts for part in each)
        numbers = {part: number for number, part in enumerate(part for part in counts if counts[part] > 1)}
        bags = [[numbers[part] for part in each if part in numbers] for each in parts]
        self._parts = torch.tensor([number for bag in bags for number in bag], dtype=torch.long)
        self._starts = torch.tensor([0, *accumulate(map(len, bags[:-1]))])
        self._shares = torch.tensor([len(bag) ** -0.5 for bag in bags for _ in bag])
        self.vectors = nn.EmbeddingBag(max(len(numbers), 1), size, mode="sum")
        nn.init.normal_(self.vectors.weight, std=spread)

    def forward(self, own: Tensor) -> Tensor:
        return own + self.vectors(self._parts, self._starts, self._shares)


def _parts(token: str) -> list[tuple[str, int | None]]:
    """Each letter, alone and with its place, and the last letter as such."""
    placed = [(letter, place) for place, letter in enumerate(token[:_PLACES])]
    return [*((letter, None) for letter in token), *placed, (token[-1], -1)]


def share_letters(network: Network, source_tokens: Sequence[str], target_tokens: Sequence[str]) -> None:
    decoder = network.writer.decoder
    tables = (network.encoder.embed, source_tokens), (decoder.embed, target_tokens), (decoder.unembed, target_tokens)
    for table, tokens in tables:
        letters = _WithLetters(tokens, table.embedding_dim, table.weight.std().item())
        table.weight.data *= 0.3
        parametrize.register_parametrization(table, "weight", letters)


def summed(network: Network, shape: Shape) -> Network:
    """A plain copy that computes the same."""
    with torch.random.fork_rng():
        plain = Network(shape)
    plain.load_state_dict({name: attrgetter(name)(network) for name in plain.state_dict()})
    return plain.eval()
