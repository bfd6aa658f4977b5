"""The context network: a word is the sum of three vectors, and a passage is read from both ends."""

import torch
from torch import Tensor, nn

WIDTH, HIDDEN, BLEND = 128, 192, 256


class Reader(nn.Module):
    """Says, for each word, what its neighbours call for."""

    def __init__(self, width: int = WIDTH, hidden: int = HIDDEN, blend: int = BLEND) -> None:
        super().__init__()
        self.rightward = nn.LSTM(width, hidden, batch_first=True)
        self.leftward = nn.LSTM(width, hidden, batch_first=True)
        self.blend = nn.Linear(2 * hidden, blend)
        self.own = nn.Linear(width, blend, bias=False)
        nn.init.zeros_(self.own.weight)
        self.wanted = nn.Linear(blend, width)

    def around(self, words: Tensor, lengths: Tensor) -> Tensor:
        """[batch, steps, width], padded on the right → [batch, steps - 2, blend], for all but the outermost words."""
        rows = torch.arange(words.shape[0]).unsqueeze(1)
        mirror = (lengths.unsqueeze(1) - 1 - torch.arange(words.shape[1])).clamp(min=0)
        before = self.rightward(words[:, :-2])[0]
        after = self.leftward(words[rows, mirror[:, :-2]])[0][rows, mirror[:, 2:]]
        return self.blend(torch.cat([before, after], dim=2))

    def want(self, around: Tensor, own: Tensor | None = None) -> Tensor:
        """`own` is the average of the word's candidates. It says what was typed, and so which question to settle."""
        return self.wanted((around if own is None else around + self.own(own)).relu()).float()


class Scorer(nn.Module):
    """The table of vectors, and the reader."""

    def __init__(self, rows: int, hidden: int = HIDDEN) -> None:
        super().__init__()
        self.vectors = nn.EmbeddingBag(rows, WIDTH, mode="sum")
        nn.init.normal_(self.vectors.weight, std=0.05)
        self.reader = Reader(hidden=hidden)
