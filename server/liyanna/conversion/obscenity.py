"""Keeps obscenities out of the output unless the typed word spells them."""

import re

from liyanna.tables import read_table
from liyanna.text.latin import plain

_RULES = [(re.compile(sinhala), re.compile(typed)) for sinhala, typed in read_table("obscenities")]
_ANY = re.compile("|".join(sinhala.pattern for sinhala, _ in _RULES))


def may_offer(text: str, typed: str) -> bool:
    if not _ANY.search(text):
        return True
    letters = plain(typed)
    return all(spelling.search(letters) for sinhala, spelling in _RULES if sinhala.search(text))
