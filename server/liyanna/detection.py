"""Decides whether a comment is Singlish.

extension/engine/detector.js does the same steps in the browser, and a test holds the two to equal results. So the
patterns here name their characters outright: `\\s`, `\\w` and case folding differ between the two languages.
"""

import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from liyanna.zoo import SHIPPED_ZOO, open_model

MODEL = "detector"
FORMAT_VERSION = 1
WINDOW = 2000
"""How many characters are read, from the end of the text, where someone typing is at work."""
LONGEST_GRAM = 5
LONE_WORD_DOUBT = 2
"""Taken off the logit of a single word. A loanword is common in Singlish, but alone it is no sign of it."""

_ACCENT = re.compile("[\u0300-\u036f]")
_SPACE = re.compile("[\t-\r \xa0\u2000-\u200a\u2028\u2029\u202f\u3000]+")
_ADDRESS = re.compile(
    r"://|www\.|[@#][a-z0-9_]|\.[a-z]{2,3}/|\.(?:com|org|net|lk|io|edu|gov|pdf|docx?|xlsx?|txt|jpe?g|png|mp[34])(?![a-z])"
)
_STRETCH = re.compile(r"([a-z])\1\1+")
_WORD = re.compile("[a-z]+")
_FNV_OFFSET, _FNV_PRIME = 0x811C9DC5, 0x01000193


@dataclass(frozen=True, slots=True)
class Detection:
    singlish: bool
    probability: float


def latin_words(text: str) -> list[str]:
    """The words in Latin letters, folded to a-z, without links, file names, mentions and tags."""
    folded = _ACCENT.sub("", unicodedata.normalize("NFD", text[-WINDOW:])).lower()
    prose = " ".join(chunk for chunk in _SPACE.split(folded) if not _ADDRESS.search(chunk))
    return _WORD.findall(_STRETCH.sub(r"\1\1", prose))


def hashed_grams(word: str) -> Iterator[int]:
    """The 32-bit FNV-1a hashes of the word's character n-grams and of the whole word, with its ends marked."""
    marked = f" {word} ".encode()
    for start in range(len(marked) - 1):
        value = _FNV_OFFSET
        for length, byte in enumerate(marked[start : start + LONGEST_GRAM if start else None], 1):
            value = (value ^ byte) * _FNV_PRIME & 0xFFFFFFFF
            if length <= LONGEST_GRAM or length == len(marked):
                yield value


class Detector:
    """A logistic regression over the hashed character n-grams of a comment's words."""

    def __init__(self, zoo: Path = SHIPPED_ZOO) -> None:
        model = open_model(zoo, MODEL, FORMAT_VERSION)
        self.card = model.card
        self._weights = model.array("weights").data
        self._scale, self._bias = model.array("calibration").tolist()

    def detect(self, text: str) -> Detection:
        words = latin_words(text)
        if not words:
            return Detection(singlish=False, probability=0.0)
        weights, buckets = self._weights, len(self._weights)
        total = sum(weights[value % buckets] for word in words for value in hashed_grams(word))
        logit = self._bias + self._scale * total / math.sqrt(len(words)) - (LONE_WORD_DOUBT if len(words) == 1 else 0)
        # The logistic function, in a form that cannot overflow. Rounding hides how maths libraries differ.
        probability = math.floor(5000 * (1 + math.tanh(logit / 2)) + 0.5) / 10000
        return Detection(singlish=probability >= 0.5, probability=probability)
