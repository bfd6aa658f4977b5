"""What a request costs. The rate limit and the queues both go by it, and nothing else puts a price on anything.

The unit is the time that one character of ordinary comments takes to convert. A request pays the most of three prices:
the call's, its body's and its work's. `python -m tools benchmark load cost` times a unit for every route and option.
"""

from collections.abc import Sequence
from typing import NamedTuple

from liyanna.conversion.hybrid.engine import CONTEXT_CHARACTERS
from liyanna.conversion.options import Options

CALL = 50
BODY_BYTES_PER_UNIT = 120
"""A body may be all word options, or malformed."""

ENGINES = {"hybrid": 1.0, "exact": 0.5, "gru": 3.0, "lstm": 4.0}
"""For each character."""
ALTERNATIVES = 0.5
"""On top, for each character."""
TEXT = 10
"""A text of a batch, however short."""
SUGGESTIONS = 30
"""For each text."""
ENTRY = 0.5
"""A word of `dictionary`, `prefer` or `translate`."""
OTHER_LANGUAGE = 20
"""For each character."""
DETECTED = 0.2
DETECTED_TEXT = 3
COMPARED = 0.1
BOOTSTRAP = 5_000
FILE_BYTE = 0.02


class Cost(NamedTuple):
    units: int
    characters: int = 0
    """Of users' text, for the log and the metrics."""
    is_scoring: bool = False


def of_body(size: int) -> int:
    return size // BODY_BYTES_PER_UNIT


def of_conversion(texts: Sequence[str], options: Options) -> Cost:
    """The context is read again for each text."""
    characters = sum(map(len, texts))
    each_character = ENGINES[options.engine] + ALTERNATIVES * bool(options.alternatives)
    each_text = min(len(options.context), CONTEXT_CHARACTERS)
    entries = len(options.dictionary) + sum(map(len, options.prefer.values())) + len(options.translate)
    units = characters * each_character + len(texts) * each_text + max(len(texts) - 1, 0) * TEXT + entries * ENTRY
    return Cost(round(units), characters)


def of_candidates(typed: str, is_sinhala: bool) -> Cost:
    return Cost(round(len(typed) * (1 + ALTERNATIVES if is_sinhala else OTHER_LANGUAGE)), len(typed))


def of_detection(texts: Sequence[str]) -> Cost:
    characters = sum(map(len, texts))
    return Cost(round(characters * DETECTED + len(texts) * DETECTED_TEXT), characters)


def of_scoring(compared_characters: int, has_baseline: bool) -> Cost:
    return Cost(round(compared_characters * COMPARED + BOOTSTRAP * has_baseline), compared_characters, is_scoring=True)


def of_file(size: int) -> Cost:
    return Cost(round(size * FILE_BYTE))
