"""The plain form of a typed word, which is what the models read."""

import re
import unicodedata

MAX_WORD_LETTERS = 48
"""Anything longer is not a word, and is left as typed."""

_SPELT_OUT = str.maketrans({"æ": "ae", "ǣ": "aee", "ŋ": "n", "’": "'"})
_MACRON = re.compile("([aeiou])\u0304")
_ACCENTS = re.compile("[\u0300-\u036f]")
_STRETCH = re.compile(r"(.)\1{3,}")


def plain(word: str) -> str:
    """Lower-case the word, drop its accents (ā gives aa), and cut stretched letters to three."""
    word = word.lower()
    if not word.isascii():
        decomposed = unicodedata.normalize("NFD", word.translate(_SPELT_OUT))
        word = _ACCENTS.sub("", _MACRON.sub(r"\1\1", decomposed))
    return _STRETCH.sub(r"\1\1\1", word) if _STRETCH.search(word) else word
