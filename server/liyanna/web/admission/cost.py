"""What a request costs. The rate limit and the queues both go by it, and nothing else puts a price on anything.

The unit is the time that one character of ordinary comments takes to convert. A request pays the most of three prices:
the call's, its body's and its work's. `python -m tools benchmark load cost` times a unit for every route and option.
"""

from collections.abc import Sequence
from typing import NamedTuple

from liyanna.conversion.hybrid.engine import CONTEXT_CHARACTERS
from liyanna.conversion.options import Options

CALL = 30
BODY_BYTES_PER_UNIT = 400
"""A body may be all word options, or malformed. This is dearer than its time, as it also takes memory."""

LEAST_CONVERSION = 150
ENGINES = {"hybrid": 1.0, "exact": 0.11, "gru": 4.0, "lstm": 5.0}
"""For each character. The next three come on top."""
ALTERNATIVES = 0.1
ENGLISH_MODE = 0.1
TRANSLATE = 1.0
TEXT = 1
"""Each text after the first, however short."""
CONTEXT_AGAIN = 0.1
"""A character of context, for each text after the first. Its words' candidates are known by then."""
ENTRY = 0.1
"""A word of `dictionary`, `prefer` or `translate`."""
SUGGESTIONS, SUGGESTIONS_PER_ENTRY = 8, 0.005
"""For each text."""
OTHER_LANGUAGE, LEAST_OTHER_LANGUAGE = 16, 300

DETECTED_CHARACTER, DETECTED_TEXT = 0.07, 2
COMPARED_CHARACTER, LEAST_SCORING, BOOTSTRAP = 0.13, 60, 2_000
FILE_BYTE, FILE_LINE, FILE_CELL, UNPACKED_BYTE = 0.002, 0.25, 0.5, 0.012

_CANDIDATES = Options(english="spell", alternatives=1)


class Cost(NamedTuple):
    units: int
    characters: int = 0
    """Of users' text, for the log and the metrics."""
    is_scoring: bool = False


def of_body(size: int) -> int:
    return size // BODY_BYTES_PER_UNIT


def of_conversion(texts: Sequence[str], options: Options) -> Cost:
    characters, later_texts = sum(map(len, texts)), max(len(texts) - 1, 0)
    each_character = ENGINES[options.engine] + ALTERNATIVES * bool(options.alternatives)
    each_character += ENGLISH_MODE * (options.english != "keep") + TRANSLATE * bool(options.translate)
    context = 0 if options.engine == "exact" else min(len(options.context), CONTEXT_CHARACTERS)
    entries = len(options.dictionary) + sum(map(len, options.prefer.values())) + len(options.translate)

    units = characters * each_character + context + later_texts * (TEXT + context * CONTEXT_AGAIN) + entries * ENTRY
    units += len(texts) * (SUGGESTIONS + entries * SUGGESTIONS_PER_ENTRY) if options.suggestions else 0
    units += of_detection(texts).units if options.only_singlish else 0
    return Cost(round(max(units, LEAST_CONVERSION * ENGINES[options.engine], 2 * CALL)), characters)


def of_candidates(typed: str, is_sinhala: bool) -> Cost:
    if is_sinhala:
        return of_conversion([typed], _CANDIDATES)
    return Cost(max(len(typed) * OTHER_LANGUAGE, LEAST_OTHER_LANGUAGE), len(typed))


def of_detection(texts: Sequence[str]) -> Cost:
    characters = sum(map(len, texts))
    return Cost(round(CALL + characters * DETECTED_CHARACTER + len(texts) * DETECTED_TEXT), characters)


def of_scoring(compared_characters: int, has_baseline: bool) -> Cost:
    units = LEAST_SCORING + compared_characters * COMPARED_CHARACTER + BOOTSTRAP * has_baseline
    return Cost(round(units), compared_characters, is_scoring=True)


def of_file(size: int, lines: int, cells: int) -> Cost:
    return Cost(round(CALL + size * FILE_BYTE + lines * FILE_LINE + cells * FILE_CELL))


def of_zipped_file(unpacked_size: int) -> Cost:
    return Cost(round(CALL + unpacked_size * UNPACKED_BYTE))
