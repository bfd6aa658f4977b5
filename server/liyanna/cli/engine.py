"""The conversion that `liyanna convert` applies to each batch of texts."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import liyanna
from liyanna.conversion.result import Conversion, Segment
from liyanna.files.cutting import LONGEST_TEXT, cut_text
from liyanna.files.pieces import Slot


@cache
def _converter(zoo: Path) -> "liyanna.Converter":
    return liyanna.Converter(zoo)


@dataclass(frozen=True)
class Engine:
    """Holds no model, so it can be sent to a worker: a forked one finds the models loaded, and another loads them."""

    zoo: Path
    options: dict[str, Any]
    as_json: bool = False

    def load(self) -> None:
        """Raises ModelError for a bad model, and ValueError for options that these models cannot serve."""
        # A word, so that what loads or compiles on first use does so before the workers are forked.
        self._convert(["mama gedara yanawa"])

    def __call__(self, texts: list[str]) -> list[str]:
        short = iter(self._convert([text for text in texts if len(text) <= LONGEST_TEXT]))
        return [
            self._written(iter([next(short)]) if len(text) <= LONGEST_TEXT else self._in_parts(text)) for text in texts
        ]

    def _convert(self, texts: list[str]) -> list[Conversion]:
        return _converter(self.zoo).convert_many(texts, **self.options)

    def _in_parts(self, text: str) -> Iterator[Conversion]:
        """A cell, field or paragraph can be of any length, and the converter's memory grows with its text."""
        for piece in filter(None, cut_text(text)):
            yield (
                self._convert([piece.text])[0]
                if isinstance(piece, Slot)
                else Conversion([Segment(piece, piece, "other")])
            )

    def _written(self, parts: Iterator[Conversion]) -> str:
        if not self.as_json:
            return "".join(part.text for part in parts)
        replies = [part.as_dict() for part in parts]
        text = "".join(reply["text"] for reply in replies)
        segments = [segment for reply in replies for segment in reply["segments"]]
        return json.dumps(replies[-1] | {"text": text, "segments": segments}, ensure_ascii=False)
