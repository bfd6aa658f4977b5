"""Scores each candidate by the words on both sides of it, with a small bidirectional LSTM."""

from pathlib import Path

import numpy as np
import torch

from liyanna.conversion.language_model import LanguageModel
from liyanna.conversion.lattice import Lattice
from liyanna.torchscript import load_network
from liyanna.zoo import ModelError, open_model

NAME = "context"
FORMAT_VERSION = 1
VOCABULARY_SETTING = "vocabulary_sha256"

_ENDING = 2
"""The column of `parts.npy` for a word's ending. The others are for the word itself and its stem."""


def vocabulary_checksum(language: LanguageModel) -> str:
    return language.model.card.sha256["vocabulary.marisa"]


class ContextNetwork:
    def __init__(self, zoo: Path, language: LanguageModel) -> None:
        self.model = open_model(zoo, NAME, FORMAT_VERSION)
        if self.model.card.settings.get(VOCABULARY_SETTING) != vocabulary_checksum(language):
            raise ModelError(f"{self.model.path('parts.npy')} is for another vocabulary: run tools.train_context again")
        self._parts, self._vectors, self._scales = map(self.model.array, ("parts", "vectors", "scales"))
        self._reader = load_network(self.model.path("reader.pt"))
        self._stop = self._embed(self._parts[[language.stop]])[0]

    def score(self, lattice: Lattice) -> np.ndarray:
        """For each edge, the log of how much likelier the rest of its passage makes it."""
        parts = self._parts[lattice.first]
        joined = lattice.second >= 0
        parts[joined, _ENDING] = self._parts[lattice.second[joined], _ENDING]
        vectors = self._embed(parts)
        # The neighbours are not chosen yet, so each stands as the average of its candidates.
        words = np.add.reduceat(vectors * lattice.share[:, None], lattice.position_start[:-1])
        wanted = np.empty_like(words)
        starts, lengths = lattice.passage_start[:-1], np.diff(lattice.passage_start)
        # Passages of like length go together, so that little of the work is padding.
        sizes = np.ceil(2 * np.log2(lengths))
        for size in np.unique(sizes):
            members = sizes == size
            steps = np.arange(lengths[members].max())
            inside = steps < lengths[members, None]
            positions = (starts[members, None] + steps)[inside]
            padded = np.tile(self._stop, (len(inside), len(steps) + 2, 1))
            padded[:, 1:-1][inside] = words[positions]
            with torch.inference_mode():
                read = self._reader(torch.from_numpy(padded), torch.from_numpy(lengths[members] + 2))
            wanted[positions] = read.numpy()[inside]
        return np.einsum("ed,ed->e", vectors, np.repeat(wanted, np.diff(lattice.position_start), axis=0))

    def _embed(self, parts: np.ndarray) -> np.ndarray:
        return np.einsum("ep,epd->ed", self._scales[parts], self._vectors[parts].astype(np.float32))
