"""The letter-for-letter key scheme, with which any word can be typed. docs/typing.md has its table."""

import re
import unicodedata

from liyanna.tables import read_table
from liyanna.text.latin import plain
from liyanna.text.sinhala import CONSONANTS, VIRAMA, VOWEL_SIGNS, VOWELS, join_conjuncts

_LETTERS = {keys: letter for letter, spellings in read_table("key-scheme") for keys in spellings.split()}
_KEYS = re.compile("|".join(sorted(_LETTERS, key=len, reverse=True)) + "|[A-Z]")
_SIGNS = dict(zip(VOWELS, ["", *VOWEL_SIGNS], strict=True))
_BREAK = "-"
"""Stands in the table for a key that writes nothing, and keeps its neighbours apart."""


def read_exactly(typed: str) -> str:
    """Spell the word just as its keys say. Case counts; a capital without a meaning reads as its small letter."""
    if not typed.isascii():
        typed = plain(typed)
    word = ""
    open_consonant = False
    for keys in _KEYS.findall(typed):
        letter = _LETTERS.get(keys) or _LETTERS[keys.lower()]
        if open_consonant and letter in _SIGNS:
            word = word.removesuffix(VIRAMA) + _SIGNS[letter]
        elif letter in CONSONANTS:
            word += letter + VIRAMA
        elif letter in VOWELS:
            word += letter
        elif letter != _BREAK:
            # ං and ඃ need a vowel to follow.
            word = (word.removesuffix(VIRAMA) if word and word[-1] not in "ංඃ" else word + "අ") + letter
        open_consonant = letter in CONSONANTS
    return unicodedata.normalize("NFC", join_conjuncts(word))
