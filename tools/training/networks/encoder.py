"""The encoder: a two-way recurrent network over the source tokens."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from liyanna.conversion.neural.seq2seq import PAD

Cell = type[nn.RNN | nn.GRU | nn.LSTM]


class Encoder(nn.Module):
    def __init__(self, cell: Cell, tokens: int, embedding: int, size: int, layers: int, dropout: float) -> None:
        super().__init__()
        self.embed = nn.Embedding(tokens, embedding)
        nn.init.normal_(self.embed.weight, std=0.2)
        self.dropout = nn.Dropout(dropout)
        between = dropout if layers > 1 else 0.0
        self.recurrent = cell(embedding, size // 2, layers, batch_first=True, dropout=between, bidirectional=True)
        self.pad = PAD

    def forward(self, source: Tensor) -> Tensor:
        """[batch, source] → [batch, source, size]"""
        embedded = self.dropout(self.embed(source))
        if not bool((source[:, -1] == self.pad).any()):
            return self.recurrent(embedded)[0]
        # Packing is slower, but keeps the padding out of the backward direction.
        lengths = torch.count_nonzero(source != self.pad, 1)
        packed = pack_padded_sequence(embedded, lengths, batch_first=True, enforce_sorted=False)
        return pad_packed_sequence(self.recurrent(packed)[0], batch_first=True, total_length=source.size(1))[0]

    def last_states(self, source: Tensor, encoded: Tensor) -> Tensor:
        """Where each direction ended: [batch, source, size] → [batch, 1, size]"""
        forwards, backwards = encoded.chunk(2, 2)
        last = torch.count_nonzero(source != self.pad, 1) - 1
        return torch.cat([forwards[torch.arange(len(source)), last], backwards[:, 0]], 1).unsqueeze(1)
