"""Candidates for the word being typed, which /tl gives to clients of Varnam and IndicXlit."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from liyanna.conversion.options import MAX_ALTERNATIVES

if TYPE_CHECKING:
    from liyanna import Converter

Suggest = Callable[[str], list[str]]
"""Gives a typed word's candidates, best first."""


def suggesters(converter: "Converter") -> dict[str, Suggest]:
    """The languages on offer, by ISO 639-1 code."""
    return {"si": partial(_sinhala, converter)}


def _sinhala(converter: "Converter", typed: str) -> list[str]:
    """English is spelt, since those clients want the native script and offer the typed word themselves.

    They send all that follows the last space, punctuation included. If that is several words, the last one varies.
    """
    segments = converter.convert(typed, english="spell", alternatives=MAX_ALTERNATIVES).segments
    texts = [segment.text for segment in segments]
    candidates = ["".join(texts)]
    if varying := [index for index, segment in enumerate(segments) if segment.alternatives]:
        last = varying[-1]
        before, after = "".join(texts[:last]), "".join(texts[last + 1 :])
        candidates += [before + other + after for other in segments[last].alternatives if not other.isascii()]
    return list(dict.fromkeys(filter(None, candidates)))
