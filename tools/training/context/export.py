"""Writes the context network as the 8-bit arrays that conversion/context_network.py reads."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from liyanna.conversion.context_network import MATRICES, Matrix
from liyanna.conversion.language_model import LanguageModel
from tools.training.context.network import Scorer
from tools.training.context.parts import find_parts


def _quantise(weight: Tensor, bias: Tensor) -> Matrix:
    scales = weight.abs().amax(dim=1) / 127
    return Matrix((weight / scales.unsqueeze(1)).round().to(torch.int8).numpy(), scales.numpy(), bias.detach().numpy())


def _quantise_lstm(lstm: nn.LSTM) -> Matrix:
    """One matrix for the input and the state, side by side."""
    on_input, on_state, input_bias, state_bias = lstm.parameters()
    return _quantise(torch.cat([on_input, on_state], dim=1), input_bias + state_bias)


@torch.no_grad()
def export(scorer: Scorer, rows: Sequence[str], language: LanguageModel, folder: Path) -> None:
    reader = scorer.reader
    matrices = [
        _quantise(scorer.vectors.weight, torch.zeros(0)),
        _quantise_lstm(reader.rightward),
        _quantise_lstm(reader.leftward),
        *(_quantise(layer.weight, layer.bias) for layer in reader.blend if isinstance(layer, nn.Linear)),
    ]
    folder.mkdir(parents=True, exist_ok=True)
    for name, matrix in zip(MATRICES, matrices, strict=True):
        for field, array in matrix._asdict().items():
            np.save(folder / f"{name}_{field}.npy", array)
    words = [language.word(token) for token in range(len(language.vocabulary))]
    np.save(folder / "parts.npy", find_parts(words, rows))
