"""An encoder-decoder, over sequences of slots as `liyanna.conversion.neural.seq2seq` describes them."""

from dataclasses import dataclass
from typing import Literal

import torch
from torch import Tensor, nn

from liyanna.conversion.neural.seq2seq import END, PAD
from tools.training.networks.decoder import Decoder, GruLayer, Layer, LstmLayer, Memory, RnnLayer
from tools.training.networks.encoder import Cell, Encoder
from tools.training.networks.search import BeamSearch

_CELLS: dict[str, tuple[Cell, type[Layer]]] = {
    "rnn": (nn.RNN, RnnLayer),
    "gru": (nn.GRU, GruLayer),
    "lstm": (nn.LSTM, LstmLayer),
}


@dataclass(frozen=True)
class Shape:
    cell: Literal["rnn", "gru", "lstm"]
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
    attends: bool = True
    """If not, the decoder is shown the encoder's last states alone, at every step."""


class Network(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        cell, layer = _CELLS[shape.cell]
        self.encoder = Encoder(
            cell, shape.source_tokens, shape.embedding, shape.encoder, shape.encoder_layers, shape.dropout
        )
        recurrent = layer(shape.embedding, shape.decoder)
        decoder = Decoder(recurrent, shape.target_tokens, shape.encoder, shape.attention, shape.readout, shape.dropout)
        self.writer = BeamSearch(decoder, shape.last_target_closer, shape.margin)
        self.pad, self.end, self.last_closer = PAD, END, shape.last_source_closer
        self.attends = shape.attends

    def forward(self, source: Tensor, target: Tensor) -> Tensor:
        """Teacher forcing: the log probability of each target token, [batch, target], which is 0 for padding."""
        previous = nn.functional.pad(target[:, :-1], [1, 0], value=float(self.end))
        return self.log_probs(target, previous, self.remember(source))

    @torch.jit.export
    def search(self, source: Tensor, beams: int, wanted: int) -> tuple[Tensor, Tensor]:
        return self.writer(source, self._ends(source), self.remember(source), beams, wanted)

    def remember(self, source: Tensor) -> Memory:
        encoded = self.encoder(source)
        if not self.attends:
            # A source of one token leaves attention nothing to choose.
            encoded, source = self.encoder.last_states(source, encoded), torch.full_like(source[:, :1], self.end)
        return self.writer.decoder.remember(source, self._ends(source), encoded)

    def log_probs(self, target: Tensor, previous: Tensor, memory: Memory) -> Tensor:
        """`previous` holds the token that the decoder is given before each of the target's."""
        logits = self.writer.decoder(previous, (previous <= self.writer.last_closer).cumsum(1) - 1, memory)
        log_probs = logits.log_softmax(2).gather(2, target.unsqueeze(2)).squeeze(2)
        return log_probs.float().masked_fill(target == self.pad, 0)

    def _ends(self, source: Tensor) -> Tensor:
        return ((source <= self.last_closer) & (source != self.pad)).long()
