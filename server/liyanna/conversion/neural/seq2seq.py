"""Runs an exported encoder-decoder on sequences of tokens, in any language.

A sequence is a row of slots, and a network writes as many slots as it reads. A word is one slot; a run of words has a
slot for each. A slot is closed by END, or by one of the word-final pieces that `pieces` numbers after it.
"""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import torch

PAD, END = 0, 1
RESERVED = ("<pad>", "<end>")

_BATCH_TOKENS = 8192
"""Source tokens times beams in one call, which bounds the memory."""

Hypothesis = tuple[list[int], float]
"""Tokens, and their log probability."""


class Vocabulary:
    """Numbers the units of one script."""

    def __init__(self, units: Iterable[str]) -> None:
        self.tokens = [*RESERVED, *units]
        self._numbers = {unit: number for number, unit in enumerate(self.tokens)}

    @classmethod
    def load(cls, path: Path) -> "Vocabulary":
        return cls(path.read_text("utf-8").splitlines())

    def save(self, path: Path) -> None:
        path.write_text("".join(f"{unit}\n" for unit in self.tokens[len(RESERVED) :]), "utf-8", newline="\n")

    def encode(self, units: Iterable[str]) -> list[int]:
        """One slot. A unit that has no number is spelt out, without any letters that have none either."""
        numbers = []
        for unit in units:
            if unit in self._numbers:
                numbers.append(self._numbers[unit])
            else:
                numbers += [self._numbers[letter] for letter in unit if letter in self._numbers]
        return [*numbers, END]

    def decode(self, numbers: Iterable[int]) -> str:
        return "".join([self.tokens[number] for number in numbers if number > END])


class Searcher:
    def __init__(self, network: Any) -> None:
        """`network` is a loaded export, or the network that it was made from."""
        self._network = network

    def search(self, sources: Sequence[list[int]], beams: int, wanted: int) -> list[list[Hypothesis]]:
        """Up to `wanted` outputs for each source, best first. The best does not depend on `wanted`."""
        found: list[list[Hypothesis]] = [[] for _ in sources]
        for batch in _batches(sources, _BATCH_TOKENS // beams):
            # The optimiser would stall the first calls to profile them, and has nothing to gain on networks this small.
            with torch.inference_mode(), torch.jit.optimized_execution(False):
                tokens, scores = self._network.search(padded([sources[index] for index in batch]), beams, wanted)
            for index, rows, log_probs in zip(batch, tokens.tolist(), scores.tolist(), strict=True):
                found[index] = [
                    ([token for token in row if token != PAD], log_prob)
                    for row, log_prob in zip(rows, log_probs, strict=True)
                    if log_prob > -torch.inf
                ]
        return found


def padded(rows: Sequence[list[int]]) -> torch.Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [PAD] * (width - len(row)) for row in rows])


def _batches(sources: Sequence[list[int]], tokens: int) -> Iterator[list[int]]:
    """The numbers of the sources, in groups of like length."""
    order = sorted(range(len(sources)), key=lambda index: -len(sources[index]))
    start = 0
    while start < len(order):
        size = max(1, tokens // len(sources[order[start]]))
        yield order[start : start + size]
        start += size
