"""Keeps the sentences of the evaluation sets out of training, should a corpus happen to hold them."""

import re
from pathlib import Path

from tools.corpora import read_rows

_NOT_LETTERS = re.compile("[^a-z\u0d80-\u0dff]+")
_STOCK_PHRASE_LETTERS = 16
"""Anything shorter, such as "thank you", belongs to the language rather than to one set."""


class HeldOut:
    def __init__(self, data: Path) -> None:
        cells = (cell for file in data.glob("eval/*.tsv") for row in read_rows(file) for cell in row.values())
        self._keys = {key for key in map(_key, cells) if len(key) >= _STOCK_PHRASE_LETTERS}

    def __contains__(self, line: str) -> bool:
        return _key(line) in self._keys


def _key(text: str) -> str:
    return _NOT_LETTERS.sub("", text.lower())
