"""The English-Sinhala glossary, and the English inflections that lead to its entries."""

import re
from collections.abc import Container
from enum import StrEnum
from typing import NamedTuple

from liyanna.conversion.english import rules
from liyanna.tables import read_table


class Part(StrEnum):
    """How a sense inflects. The head of data/glossary.tsv explains each."""

    THING = "n"
    PLACE = "l"
    MASS = "m"
    MEASURE = "u"
    PERSON = "p"
    TITLE = "k"
    ADJECTIVE = "a"
    VERB_STEM = "v"
    TRANSITIVE = "t"
    INTRANSITIVE = "i"
    GOVERNOR = "r"
    FIXED = "x"
    SPELT = "s"


PEOPLE = frozenset({Part.PERSON, Part.TITLE})
NOUNS = PEOPLE | {Part.THING, Part.PLACE, Part.MASS, Part.MEASURE}
VERBS = frozenset({Part.VERB_STEM, Part.TRANSITIVE, Part.INTRANSITIVE})


class Sense(NamedTuple):
    part: Part
    text: str = ""
    plural: str = ""
    cues: list[str] | None = None
    """For one meaning of several: the words and topics that pick it."""

    @property
    def declension(self) -> str:
        return {Part.PERSON: "person", Part.TITLE: "title"}.get(self.part, "thing")


class Entry(NamedTuple):
    lemma: str
    inflection: str
    """Empty, or as in the `suffix` rules. `plural` is also a verb's -s."""
    senses: list[Sense]


class Glossary:
    def __init__(self) -> None:
        # Senses stay unparsed until they are asked for, which keeps the table near a megabyte.
        self._rows = {head: "\t".join(senses) for head, *senses in read_table("glossary")}
        self.phrases = [head for head in self._rows if " " in head]
        self.openings = frozenset(head[: gap.start()] for head in self.phrases for gap in re.finditer(" ", head))
        """Every run of words that a longer entry starts with."""

    def __contains__(self, head: str) -> bool:
        return head in self._rows

    def words_of(self, parts: Container[str]) -> list[str]:
        """The single words whose first sense is of one of these kinds."""
        return [head for head, senses in self._rows.items() if " " not in head and senses[0] in parts]

    def find(self, english: str) -> Entry | None:
        if english in self._rows:
            return Entry(english, "", self._senses(english))
        for suffix, inflection, parts in rules.rows("suffix"):
            if english.endswith(suffix):
                for lemma in _lemmas(english.removesuffix(suffix), suffix):
                    if senses := [sense for sense in self._senses(lemma) if sense.part in parts]:
                        return Entry(lemma, inflection, senses)
        return None

    def _senses(self, lemma: str) -> list[Sense]:
        return [_parse(field) for field in self._rows[lemma].split("\t")] if lemma in self._rows else []


def _lemmas(stem: str, suffix: str) -> list[str]:
    """What a stem was before its suffix: `hop(ing)` was `hope`, `stopp(ed)` `stop`, `countri(es)` `country`."""
    if len(stem) < 2:
        return []
    if suffix in ("s", "'s"):
        return [stem]
    return [f"{stem}e", stem, re.sub("i$", "y", stem), re.sub(r"(.)\1$", r"\1", stem)]


def _parse(field: str) -> Sense:
    meaning, cued, cues = field.partition("@")
    text, _, plural = meaning[2:].partition("/")
    sense = Sense(Part(field[0]), text, plural or text, cues.split() if cued else None)
    if plural or sense.part not in NOUNS or sense.part is Part.MASS:
        return sense
    return sense._replace(plural=rules.rewrite(f"plural {sense.declension}", text))
