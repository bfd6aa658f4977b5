"""What every reader turns a file into: strings to copy, and slots whose text is to be converted."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Slot:
    text: str
    """What the converter sees."""
    raw: str
    """How the file holds that text, quotes, escapes and tags included."""
    encode: Callable[[str], str] = str
    """Gives another text the form that this place in the file needs."""

    def filled(self, text: str) -> str:
        return self.raw if text == self.text else self.encode(text)


Piece = str | Slot


def texts_of(pieces: Iterable[Piece]) -> list[str]:
    return [piece.text for piece in pieces if isinstance(piece, Slot)]


def fill(pieces: Iterable[Piece], texts: Sequence[str]) -> str:
    """The pieces as they go into the new file, with one of `texts` in each slot."""
    remaining = iter(texts)
    return "".join(piece.filled(next(remaining)) if isinstance(piece, Slot) else piece for piece in pieces)
