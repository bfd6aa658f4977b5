"""The letter-for-letter key scheme, with which any word can be typed. docs/typing.md has its table."""

import re
from functools import lru_cache

from liyanna.tables import read_table
from liyanna.text.latin import plain
from liyanna.text.patterns import compiled
from liyanna.text.sinhala import CONSONANTS, JOINER, MARKS, VIRAMA, VOWEL_SIGNS, VOWELS, join_conjuncts

_LETTERS = {keys: letter for letter, spellings in read_table("key-scheme") for keys in spellings.split()}
_KEYS = re.compile("|".join(sorted(_LETTERS, key=len, reverse=True)) + "|[A-Z]")
_SIGNS = dict(zip(VOWELS, ["", *VOWEL_SIGNS], strict=True))
_SYLLABLE = re.compile("[^aeiou]+[aeiou]*|[aeiou]+")
_APART, _JOINED = "-", "+"
"""These stand in the table for the keys that keep two letters apart, and that join two consonants."""


def read_exactly(typed: str) -> str:
    """Spell the word just as its keys say. Case counts; a capital with no meaning there reads as its small letter."""
    if not typed.isascii():
        typed = plain(typed)
    # Syllables are few, and read the same anywhere. Only ං and ඃ look back past a vowel.
    return "".join(map(_read, [typed] if "x" in typed or "H" in typed else _SYLLABLE.findall(typed)))


@lru_cache(maxsize=4096)
def _read(typed: str) -> str:
    keys = _KEYS.findall(typed)
    letters = [_APART, *(_LETTERS.get(key) or _LETTERS[key.lower()] for key in keys), _APART]
    word = ""
    for place, key in enumerate(keys, 1):
        before, letter, after = letters[place - 1 : place + 2]
        if (letter == _JOINED and not (before in CONSONANTS and after in CONSONANTS)) or (
            key == "H" and (before not in VOWELS or after in VOWELS)
        ):
            letter = letters[place] = _LETTERS[key.lower()]
        if letter in CONSONANTS:
            word += letter + VIRAMA
        elif letter in VOWELS:
            word = word[:-1] + _SIGNS[letter] if before in CONSONANTS else word + letter
        elif letter in MARKS:
            # ං and ඃ need a vowel to follow.
            word = (word.removesuffix(VIRAMA) if word and word[-1] not in MARKS else word + "අ") + letter
        elif after in CONSONANTS:
            word += JOINER if letter == _JOINED else _APART
    return join_conjuncts(word).replace(_APART, "")


def is_deliberate(typed: str) -> bool:
    """Whether the word has keys that only the scheme explains, and reads by it as a Sinhala word could.

    A first capital may be the phone's or a name's rather than a key, so `Gazga` and `Mazda` are not deliberate.
    """
    return bool(
        compiled("{scheme keys}").search(typed)
        and not compiled("{not scheme keys}").search(typed)
        and ("X" in typed[1:-1] or not compiled("{not sinhala}").search(read_exactly(typed)))
    )
