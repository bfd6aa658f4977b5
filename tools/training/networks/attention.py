"""Additive attention (Bahdanau et al. 2015)."""

import torch
from torch import Tensor, nn


class Attention(nn.Module):
    def __init__(self, query_size: int, value_size: int, size: int) -> None:
        super().__init__()
        self.query = nn.Linear(query_size, size, bias=False)
        self.key = nn.Linear(value_size, size)
        self.energy = nn.Parameter(torch.randn(size) * size**-0.5)

    def forward(self, queries: Tensor, keys: Tensor, values: Tensor, bias: Tensor) -> Tensor:
        """A weighted mean of the values for each query.

        queries [batch, steps, query size], keys [batch, 1, source, size] (`key` of the values, computed once),
        values [batch, source, value size], bias [batch, steps, source] → [batch, steps, value size]
        """
        return torch.bmm(self.weights(queries, keys, bias), values)

    def weights(self, queries: Tensor, keys: Tensor, bias: Tensor) -> Tensor:
        """[batch, steps, source]"""
        energies = (self.query(queries).unsqueeze(2) + keys).tanh_() @ self.energy
        return (energies + bias).softmax(2)
