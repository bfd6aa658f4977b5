"""Refuses what a network can write and no typist meant: loops, lost words, broken letters and obscenities."""

import re
from collections.abc import Sequence

from liyanna.conversion.hybrid.obscenity import is_spelt
from liyanna.conversion.neural.runs import is_english
from liyanna.text.sinhala import JOINER, is_well_formed
from liyanna.text.units import latin_units, sinhala_units

_LOOP = re.compile(r"(.{1,12}?)\1\1")
_STRETCH = re.compile(r"(.)\1+")
_LONGEST_PHRASE = 6
"""So many words may melt into one translation, or come of one English word."""
_SPARE_UNITS = 2


def is_plausible(typed: Sequence[str], written: Sequence[str]) -> bool:
    """Whether a run's slots (see `runs`) could have become these."""
    if len(typed) != len(written) or not any(written):
        return False
    empty = 0
    for place, (slot, text) in enumerate(zip(typed, written, strict=True)):
        empty = 0 if text else empty + 1
        # Only a translation takes in other words: those of its phrase, and one marker.
        translated = any(map(is_english, typed[max(place - 1, 0) : place + 1]))
        if not (_fits(slot, text, translated) if text else translated and empty <= _LONGEST_PHRASE):
            return False
    return 3 * sum(map(bool, written)) >= len(typed) or len(typed) <= _LONGEST_PHRASE


def _fits(slot: str, text: str, translated: bool) -> bool:
    words = text.split(" ")
    if len(set(words)) < len(words) or not all(is_well_formed(word) and is_spelt(word, slot) for word in words):
        return False
    if _LOOP.search(text.replace(JOINER, "")) and not _LOOP.search(slot):
        return False
    if translated:
        return len(words) <= _LONGEST_PHRASE
    # A unit of Sinhala takes at least one letter to type, and seldom more than two units.
    units = len(sinhala_units(text))
    return (
        len(latin_units(_STRETCH.sub(r"\1", slot))) - _SPARE_UNITS <= 1.5 * units and units <= len(slot) + _SPARE_UNITS
    )
