"""Breaks words into transliteration units, which are roughly syllables (after Yapa 2024).

The units of a word always join back to the word.
"""

import re

from liyanna.text.sinhala import CONSONANTS, JOINER, VIRAMA, VOWEL_SIGNS

_SINHALA_UNIT = re.compile(
    f"[{CONSONANTS}](?:{VIRAMA}{JOINER}[{CONSONANTS}])*[{VOWEL_SIGNS}{VIRAMA}]?{JOINER}?|.", re.DOTALL
)
_LATIN_UNIT = re.compile(
    r"""
    (?: (?: chh | [bcdgjkpst]h | [bcdfgkpstvw] ) [ry]?    # a consonant, with the r or y of a conjunct
      | [a-z](?<![aeiou])
    )?
    (?: a[aeiu] | ee | ii | o[ou] | uu | [aeiou] )        # ai and au are the single signs ෛ and ෞ
    | chh | [bcdgjkpst]h | .
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)


def sinhala_units(word: str) -> list[str]:
    """වෛද්‍ය → වෛ, ද්‍ය"""
    return _SINHALA_UNIT.findall(word)


def latin_units(word: str) -> list[str]:
    """waidya → wai, dya"""
    return _LATIN_UNIT.findall(word)
