"""The conversion that `liyanna convert` applies to each batch of texts."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import liyanna
from liyanna.conversion.result import Conversion, Segment
from liyanna.detection import Detector


@cache
def _converter(zoo: Path) -> "liyanna.Converter":
    return liyanna.Converter(zoo)


@cache
def _detector(zoo: Path) -> Detector:
    return Detector(zoo)


@dataclass(frozen=True)
class Engine:
    """Holds no model, so it can be sent to a worker: a forked one finds the models loaded, and another loads them."""

    zoo: Path
    options: dict[str, Any]
    only_singlish: bool
    as_json: bool

    def load(self) -> None:
        """Raises ModelError for a bad model, and ValueError for options that these models cannot serve."""
        _converter(self.zoo).convert("", **self.options)
        if self.only_singlish:
            _detector(self.zoo)

    def __call__(self, texts: list[str]) -> list[str]:
        wanted = [not self.only_singlish or _detector(self.zoo).detect(text).singlish for text in texts]
        singlish = [text for text, convert in zip(texts, wanted, strict=True) if convert]
        converted = iter(_converter(self.zoo).convert_many(singlish, **self.options))
        results = (
            next(converted) if convert else _left_alone(text) for text, convert in zip(texts, wanted, strict=True)
        )
        return [json.dumps(result.as_dict(), ensure_ascii=False) if self.as_json else result.text for result in results]


def _left_alone(text: str) -> Conversion:
    return Conversion([Segment(text, text, "other")] if text else [])
