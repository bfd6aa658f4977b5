"""The decoder: a recurrent layer over what has been written, and then attention over the source.

Attention comes after the recurrent layer (Luong et al. 2015), so that teacher forcing runs all steps at once. The
layer is told instead which slot it is writing, by a summary of that slot of the source.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from liyanna.conversion.neural.seq2seq import PAD
from tools.training.networks.attention import Attention


class Memory(NamedTuple):
    """What the decoder reads of the source."""

    values: Tensor
    """[batch, source, encoder size]"""
    keys: Tensor
    """[batch, 1, source, attention size]"""
    guides: Tensor
    """[batch, slots, embedding + source]: each slot's summary, and then its attention bias."""


class RnnLayer(nn.Module):
    def __init__(self, inputs: int, size: int) -> None:
        super().__init__()
        self.cell = nn.RNN(inputs, size, batch_first=True)
        self.state_size = size

    def forward(self, inputs: Tensor) -> Tensor:
        return self.cell(inputs)[0]

    def step(self, inputs: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """[rows, inputs], [rows, state size] → the output and the next state"""
        state = self.cell(inputs.unsqueeze(1), state.unsqueeze(0))[1].squeeze(0)
        return state, state


class GruLayer(nn.Module):
    def __init__(self, inputs: int, size: int) -> None:
        super().__init__()
        self.cell = nn.GRU(inputs, size, batch_first=True)
        self.state_size = size

    def forward(self, inputs: Tensor) -> Tensor:
        return self.cell(inputs)[0]

    def step(self, inputs: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        cell = self.cell
        weights = cell.weight_ih_l0, cell.weight_hh_l0, cell.bias_ih_l0, cell.bias_hh_l0
        state = torch.gru_cell(inputs, state, *weights)  # type: ignore[arg-type]
        return state, state


class LstmLayer(nn.Module):
    def __init__(self, inputs: int, size: int) -> None:
        super().__init__()
        self.cell = nn.LSTM(inputs, size, batch_first=True)
        self.state_size = 2 * size

    def forward(self, inputs: Tensor) -> Tensor:
        return self.cell(inputs)[0]

    def step(self, inputs: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        cell = self.cell
        weights = cell.weight_ih_l0, cell.weight_hh_l0, cell.bias_ih_l0, cell.bias_hh_l0
        output, kept = torch.lstm_cell(inputs, state.chunk(2, 1), *weights)  # type: ignore[arg-type]
        return output, torch.cat([output, kept], 1)


Layer = RnnLayer | GruLayer | LstmLayer


class Decoder(nn.Module):
    def __init__(
        self, recurrent: Layer, tokens: int, encoder: int, attention: int, readout: int, dropout: float
    ) -> None:
        super().__init__()
        self.embedding_size, size = recurrent.cell.input_size, recurrent.cell.hidden_size
        self.embed = nn.Embedding(tokens, self.embedding_size)
        self.summarise = nn.Linear(encoder, self.embedding_size)
        self.recurrent = recurrent
        self.attention = Attention(size, encoder, attention)
        # By how many slots a source token lies ahead of the one being written: -2 or less, -1, 0, 1, 2 or more.
        self.nearness = nn.Parameter(torch.tensor([-6.0, -3.0, 0.0, -2.0, -6.0]))
        self.dropout = nn.Dropout(dropout)
        self.readout = nn.Linear(size + encoder, readout)
        self.narrow = nn.Linear(readout, self.embedding_size)
        self.unembed = nn.Embedding(tokens, self.embedding_size)
        self.token_bias = nn.Parameter(torch.zeros(tokens))
        nn.init.normal_(self.embed.weight, std=0.2)
        nn.init.normal_(self.unembed.weight, std=0.05)
        self.pad = PAD

    def remember(self, source: Tensor, ends: Tensor, encoded: Tensor) -> Memory:
        """`ends` is 1 at each token of the source that closes a slot."""
        padding = (source == self.pad).unsqueeze(1)
        slot_of_token = ends.cumsum(1) - ends
        ahead = slot_of_token.unsqueeze(1) - torch.arange(int(ends.sum(1).max())).unsqueeze(1)  # [batch, slots, source]
        inside = ((ahead == 0) & ~padding).to(encoded.dtype)
        summaries = self.summarise(inside @ encoded / inside.sum(2, keepdim=True).clamp(min=1).sqrt())
        bias = self.nearness[ahead.clamp(-2, 2) + 2].masked_fill(padding, -torch.inf)
        return Memory(encoded, self.attention.key(encoded).unsqueeze(1), torch.cat([summaries, bias], 2))

    def forward(self, previous: Tensor, slots: Tensor, memory: Memory) -> Tensor:
        """Teacher forcing: each step's previous token and slot, [batch, steps] → logits [batch, steps, tokens]"""
        inputs, bias = self._inputs(previous, slots, memory)
        return self._logits(self.dropout(self._attend(self.recurrent(self.dropout(inputs)), bias, memory)))

    def step(self, previous: Tensor, slots: Tensor, state: Tensor, memory: Memory) -> tuple[Tensor, Tensor]:
        """One step of each beam: [batch, beams], and a state of [batch * beams, size] → logits and the next state"""
        inputs, bias = self._inputs(previous, slots, memory)
        outputs, state = self.recurrent.step(inputs.flatten(0, 1), state)
        return self._logits(self._attend(outputs.view(previous.size(0), previous.size(1), -1), bias, memory)), state

    def _inputs(self, previous: Tensor, slots: Tensor, memory: Memory) -> tuple[Tensor, Tensor]:
        guides = memory.guides
        if guides.size(1) > 1:
            guides = guides.gather(1, slots.clamp(max=guides.size(1) - 1).unsqueeze(2).expand(-1, -1, guides.size(2)))
        summaries, bias = guides.split([self.embedding_size, guides.size(2) - self.embedding_size], 2)
        return self.embed(previous) + summaries, bias

    def _attend(self, outputs: Tensor, bias: Tensor, memory: Memory) -> Tensor:
        return torch.cat([outputs, self.attention(outputs, memory.keys, memory.values, bias)], 2)

    def _logits(self, attended: Tensor) -> Tensor:
        return nn.functional.linear(self.narrow(self.readout(attended).relu_()), self.unembed.weight, self.token_bias)
