"""Cuts typed words into units, and Malayalam words into sounds.

The paper romanises Malayalam to bring out its vowels. Sounds do the same in the script's own letters.
"""

import re
from collections.abc import Iterable

INHERENT = "a"
"""Stands for the vowel that a consonant has when it carries no sign."""

_VIRAMA = "\u0d4d"
_CONSONANT = "[\u0d15-\u0d3a]"
_SIGN = "[\u0d3e-\u0d4c\u0d57]"
_UNIT = re.compile("ksh|ngg|chh|tth|ddh|[bcdgjkpstz]h|n[gj]|aa|a[iu]|ee|ii|o[ou]|uu|.")
_BARE = re.compile(f"({_CONSONANT})(?:({_VIRAMA})|(?!{_SIGN}))")
_VOWELLESS = re.compile(f"({_CONSONANT})(?!{_SIGN}|{INHERENT})")
_CHILLUS = dict(zip("ണനരലളക", "ൺൻർൽൾൿ", strict=True))
_OLD_CHILLU = re.compile(f"([{''.join(_CHILLUS)}]){_VIRAMA}\u200d")


def typed_units(word: str) -> list[str]:
    """Vowels, consonants, digraphs and trigraphs: dheeraj → dh, ee, r, a, j"""
    return _UNIT.findall(word)


def sounds(word: str) -> str:
    """One character for each sound: a consonant loses its virama, or gains its inherent vowel."""
    return _BARE.sub(lambda found: found[1] + ("" if found[2] else INHERENT), word)


def written(labels: Iterable[str]) -> str:
    """The word that these sounds spell."""
    return _VOWELLESS.sub(rf"\1{_VIRAMA}", "".join(labels)).replace(INHERENT, "")


def modern(word: str) -> str:
    """Chillu letters were once typed as a consonant, a virama and a joiner. Dakshina has their own code points."""
    return _OLD_CHILLU.sub(lambda found: _CHILLUS[found[1]], word)
