"""Turns the context network into the arrays that the engine reads, and back."""

import numpy as np
import torch
from torch import Tensor, nn

from liyanna.building.context import quantise_matrix
from liyanna.conversion.hybrid.models.context import MIDDLE_LEVEL, Matrix, Network, Vectors
from tools.training.context.network import Reader, Scorer


def _quantise(weights: list[Tensor], bias: Tensor) -> Matrix:
    """One matrix for several inputs, side by side."""
    return quantise_matrix(torch.cat(weights, dim=1).detach().numpy(), bias.detach().numpy())


def _quantise_lstm(lstm: nn.LSTM) -> Matrix:
    on_input, on_state, input_bias, state_bias = lstm.parameters()
    return _quantise([on_input, on_state], input_bias + state_bias)


def export(vectors: Vectors, reader: Reader) -> Network:
    return Network(
        vectors,
        _quantise_lstm(reader.rightward),
        _quantise_lstm(reader.leftward),
        _quantise([reader.blend.weight, reader.own.weight], reader.blend.bias),
        _quantise([reader.wanted.weight], reader.wanted.bias),
    )


def reader_of(network: Network) -> Reader:
    """The shapes are those of the arrays."""
    width, blend = network.wanted.steps.shape
    hidden = len(network.rightward.bias) // 4
    reader, values = Reader(width, hidden, blend), []
    for lstm in (network.rightward, network.leftward):
        values += [*np.split(_weights(lstm), [width], axis=1), lstm.bias, np.zeros_like(lstm.bias)]
    around, own = np.split(_weights(network.blend), [2 * hidden], axis=1)
    values += [around, network.blend.bias, own, _weights(network.wanted), network.wanted.bias]
    reader.load_state_dict({name: torch.tensor(value) for name, value in zip(reader.state_dict(), values, strict=True)})
    return reader


def scorer_of(network: Network) -> Scorer:
    """Without the weights on a word's own candidates, which only fine-tuning learns."""
    _, levels, scales = network.vectors
    table = (np.hstack([levels & 15, levels >> 4]) - MIDDLE_LEVEL) * scales[:, None]
    scorer = Scorer(len(table))
    scorer.vectors.weight.data, scorer.reader = torch.tensor(table, dtype=torch.float32), reader_of(network)
    nn.init.zeros_(scorer.reader.own.weight)
    return scorer


def _weights(matrix: Matrix) -> np.ndarray:
    return matrix.steps * matrix.scales[:, None]
