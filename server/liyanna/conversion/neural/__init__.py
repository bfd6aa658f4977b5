"""The TorchScript engines. Only the modules of this package import torch, and this one does not."""

from importlib.util import find_spec
from pathlib import Path
from typing import Protocol

from liyanna.conversion.english.translator import WordModel
from liyanna.conversion.options import Engine, Options
from liyanna.conversion.result import Segment

ENGINES: tuple[Engine, ...] = ("gru", "lstm")


class NetworksMissing(ValueError):
    def __init__(self, what: str) -> None:
        super().__init__(f"{what} needs torch, which is not installed: run `pip install '.[networks]'` in a clone")


class NetworkEngine(Protocol):
    def convert(self, texts: list[list[Segment]], options: Options) -> list[list[Segment]]:
        """Rewrite the default engine's segments, which say what is English and what must not change."""
        ...


def installed() -> bool:
    return all(find_spec(name) for name in ("torch", "sentencepiece"))


def open_engine(engine: Engine, zoo: Path, word_model: WordModel) -> NetworkEngine:
    if not installed():
        raise NetworksMissing(f"engine={engine}")
    if engine == "gru":
        from liyanna.conversion.neural.word_engine import WordEngine

        return WordEngine(zoo, word_model)
    from liyanna.conversion.neural.sentence_engine import SentenceEngine

    return SentenceEngine(zoo)
