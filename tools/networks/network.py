"""An encoder-decoder with attention, over sequences of slots as `liyanna.seq2seq` describes them."""

from dataclasses import dataclass
from typing import Literal

import torch
from torch import Tensor, nn

from liyanna.seq2seq import END, PAD
from tools.networks.decoder import Decoder, GruLayer, LstmLayer
from tools.networks.encoder import Encoder
from tools.networks.search import BeamSearch


@dataclass(frozen=True)
class Shape:
    cell: Literal["gru", "lstm"]
    source_tokens: int
    target_tokens: int
    embedding: int
    encoder: int
    """Both directions together."""
    encoder_layers: int
    decoder: int
    attention: int
    readout: int
    last_source_closer: int = END
    last_target_closer: int = END
    """The tokens from END to this one close a slot."""
    dropout: float = 0.0
    margin: float = 12.0
    """The search gives up on outputs that are this many nats less likely than the best."""


class Network(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        cell, layer = (nn.GRU, GruLayer) if shape.cell == "gru" else (nn.LSTM, LstmLayer)
        self.encoder = Encoder(
            cell, shape.source_tokens, shape.embedding, shape.encoder, shape.encoder_layers, shape.dropout
        )
        recurrent = layer(shape.embedding, shape.decoder)
        decoder = Decoder(recurrent, shape.target_tokens, shape.encoder, shape.attention, shape.readout, shape.dropout)
        self.writer = BeamSearch(decoder, shape.last_target_closer, shape.margin)
        self.pad, self.end, self.last_closer = PAD, END, shape.last_source_closer

    def forward(self, source: Tensor, target: Tensor) -> Tensor:
        """Teacher forcing: the log probability of each target token, [batch, target], which is 0 for padding."""
        memory = self.writer.decoder.remember(source, self._ends(source), self.encoder(source))
        previous = nn.functional.pad(target[:, :-1], [1, 0], value=float(self.end))
        logits = self.writer.decoder(previous, (previous <= self.writer.last_closer).cumsum(1) - 1, memory)
        log_probs = logits.log_softmax(2).gather(2, target.unsqueeze(2)).squeeze(2)
        return log_probs.float().masked_fill(target == self.pad, 0)

    @torch.jit.export
    def search(self, source: Tensor, beams: int, wanted: int) -> tuple[Tensor, Tensor]:
        ends = self._ends(source)
        return self.writer(
            source, ends, self.writer.decoder.remember(source, ends, self.encoder(source)), beams, wanted
        )

    def _ends(self, source: Tensor) -> Tensor:
        return ((source <= self.last_closer) & (source != self.pad)).long()
