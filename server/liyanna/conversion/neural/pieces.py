"""Cuts the slots of a sequence (see `liyanna.conversion.neural.seq2seq`) into SentencePiece pieces, in any language."""

from collections.abc import Iterable

from sentencepiece import SentencePieceProcessor

from liyanna.conversion.neural.seq2seq import END, RESERVED

CLOSE = "▁"
"""Ends the last piece of a slot, which saves the network a step for each word."""
SPACE = "_"
"""Stands for a space inside a slot."""


class Pieces:
    def __init__(self, model: bytes) -> None:
        self.model = model
        self._cutter = SentencePieceProcessor(model_proto=model)
        pieces = [self._cutter.id_to_piece(number) for number in range(len(self._cutter))]
        usable = [piece for piece in pieces if piece not in (CLOSE, "<unk>")]
        closers = [piece for piece in usable if piece.endswith(CLOSE)]
        self.tokens = [*RESERVED, *closers, *(piece for piece in usable if not piece.endswith(CLOSE))]
        self.last_closer = END + len(closers)
        numbers = {token: number for number, token in enumerate(self.tokens)} | {CLOSE: END}
        self._numbers = [numbers.get(piece) for piece in pieces]

    def encode(self, slot: str) -> list[int]:
        """The tokens of one slot, which may be empty. Letters that training never saw are left out."""
        numbers = (self._numbers[piece] for piece in self._cutter.encode(slot.replace(" ", SPACE)))
        return [number for number in numbers if number is not None] or [END]

    def encode_all(self, slots: Iterable[str]) -> list[int]:
        return [token for slot in slots for token in self.encode(slot)]

    def decode(self, numbers: Iterable[int]) -> list[str]:
        """The slots of a whole sequence."""
        text = "".join([CLOSE if number == END else self.tokens[number] for number in numbers])
        return text.replace(SPACE, " ").split(CLOSE)[:-1]
