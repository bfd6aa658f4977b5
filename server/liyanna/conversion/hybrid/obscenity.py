"""Says which words are obscene or abusive, and whether typed letters spell one. readings.py decides when one wins."""

import re

from liyanna.tables import read_table
from liyanna.text.latin import plain

_RULES = [(re.compile(sinhala), re.compile(typed)) for sinhala, typed in read_table("obscenities")]
_ANY = re.compile("|".join(sinhala.pattern for sinhala, _ in _RULES))


def is_obscene(word: str) -> bool:
    return _ANY.search(word) is not None


def is_spelt(word: str, typed: str) -> bool:
    """Whether the typed letters spell whatever is obscene in the word, so that no slip or abbreviation can reach it."""
    letters = plain(typed)
    return all(spelling.search(letters) for sinhala, spelling in _RULES if sinhala.search(word))


def may_replace(chosen: str, text: str) -> bool:
    """Whether another engine may write `text` where the default one chose `chosen`: it may add no obscenity."""
    return sum(map(is_obscene, text.split())) <= sum(map(is_obscene, chosen.split()))
