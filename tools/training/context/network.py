"""The context network: a word is the sum of three vectors, and a passage is read from both ends."""

import torch
from torch import Tensor, nn

WIDTH, HIDDEN = 128, 192


class Reader(nn.Module):
    """Says, for each word, what its neighbours call for. It never sees the word itself."""

    def __init__(self) -> None:
        super().__init__()
        self.rightward = nn.LSTM(WIDTH, HIDDEN, batch_first=True)
        self.leftward = nn.LSTM(WIDTH, HIDDEN, batch_first=True)
        self.blend = nn.Sequential(nn.Linear(2 * HIDDEN, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, WIDTH))

    def forward(self, words: Tensor, lengths: Tensor) -> Tensor:
        """[batch, steps, WIDTH], padded on the right → [batch, steps - 2, WIDTH], for all but the outermost words."""
        rows = torch.arange(words.shape[0]).unsqueeze(1)
        mirror = (lengths.unsqueeze(1) - 1 - torch.arange(words.shape[1])).clamp(min=0)
        before = self.rightward(words[:, :-2])[0]
        after = self.leftward(words[rows, mirror[:, :-2]])[0][rows, mirror[:, 2:]]
        return self.blend(torch.cat([before, after], dim=2))


class Scorer(nn.Module):
    """The table of vectors, and the reader."""

    def __init__(self, rows: int) -> None:
        super().__init__()
        self.vectors = nn.EmbeddingBag(rows, WIDTH, mode="sum")
        nn.init.normal_(self.vectors.weight, std=0.05)
        self.reader = Reader()
