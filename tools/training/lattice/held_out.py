"""Keeps the sentences of the evaluation sets out of training, should a corpus hold them or near copies of them."""

import re
from collections.abc import Iterator
from pathlib import Path

from tools.corpora import read_rows

_WORD = re.compile("[a-z\u0d80-\u0dff]+")
_RUN_WORDS = 5
_STOCK_PHRASE_LETTERS = 16
"""Anything shorter, such as "thank you", belongs to the language rather than to one set."""


class HeldOut:
    """Holds a line that equals an evaluation sentence, or shares a run of five words with one."""

    def __init__(self, data: Path) -> None:
        rows = (row for file in data.glob("eval/*.tsv") for row in read_rows(file))
        sentences = [_words(cell) for row in rows for cell in row.values()]
        self._whole = {key for key in map("".join, sentences) if len(key) >= _STOCK_PHRASE_LETTERS}
        self._runs = {run for words in sentences for run in _runs(words)}

    def __contains__(self, line: str) -> bool:
        words = _words(line)
        return "".join(words) in self._whole or not self._runs.isdisjoint(_runs(words))


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("\u200d", ""))


def _runs(words: list[str]) -> Iterator[tuple[str, ...]]:
    return zip(*(words[start:] for start in range(_RUN_WORDS)), strict=False)
