"""Reads a list of words to translate, as people type one."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING

from liyanna.files.errors import Note, listed

if TYPE_CHECKING:
    from liyanna.conversion.english.glossary import Glossary

_MARKER = re.compile(r"\s*(?:(?:\(?\d+(?:[.)\]:](?=\s|[^\W\d]))|\(?[a-z][.)]\s|[-*+•◦▪●○■‣·–—\uf0b7\uf0a7])\s*)+")
_BETWEEN_ENTRIES = re.compile(r"[\t\r\n,;=|/•]")
_ROUND_A_WORD = re.compile(r"^(?:[\W_]|\d+[.)])+|(?<=\w)[\"'“”‘’.!?:)\]*]+$")


def without_marker(line: str) -> str:
    """A line without the number or bullet that makes it an item of a list."""
    return line[marker.end() :] if (marker := _MARKER.match(line)) else line


def words_to_translate(lines: Iterable[str], note: Callable[[Note], None]) -> list[str]:
    """Words with a space between them stay together if the glossary has that phrase, as it has `bus stand`."""
    entries = []
    for line in lines:
        for entry in _BETWEEN_ENTRIES.split("" if line.startswith(("#", "sep=")) else without_marker(line)):
            words = [_ROUND_A_WORD.sub("", word[:100]) for word in entry.split() if any(map(str.isalpha, word))]
            entries += [" ".join(words)] if len(words) > 1 and _is_known(" ".join(words)) else words
    entries = list(dict.fromkeys(entries))
    usable = [entry for entry in entries if entry.replace("’", "").isascii()]
    if foreign := [entry for entry in entries if not entry.replace("’", "").isascii()]:
        note(Note("entry", f"Only English words can be translated, so these never apply: {listed(foreign)}."))
    if unknown := [entry for entry in usable if not _is_known(entry)]:
        note(Note("entry", f"The glossary has no translation for {listed(unknown)}.", "Give your own in --dictionary."))
    return usable


def _is_known(entry: str) -> bool:
    return _glossary().find(entry.lower()) is not None


@cache
def _glossary() -> "Glossary":
    from liyanna.conversion.english.glossary import Glossary

    return Glossary()
