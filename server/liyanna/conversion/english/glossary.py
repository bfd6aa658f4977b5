"""The English-Sinhala glossary, and the English inflections that lead to its entries."""

import re
from collections.abc import Set
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from liyanna.conversion.english import nouns
from liyanna.tables import read_table

LONGEST_PHRASE = 6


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


NOUNS = frozenset({Part.THING, Part.PLACE, Part.MASS, Part.MEASURE, Part.PERSON, Part.TITLE})
VERBS = frozenset({Part.VERB_STEM, Part.TRANSITIVE, Part.INTRANSITIVE})


class Inflection(Enum):
    NONE = auto()
    PLURAL = auto()
    """Also a verb's -s."""
    POSSESSIVE = auto()
    PAST = auto()
    PROGRESSIVE = auto()
    COMPARATIVE = auto()
    SUPERLATIVE = auto()
    ADVERB = auto()


class Sense(NamedTuple):
    part: Part
    text: str
    plural: str


class Entry(NamedTuple):
    lemma: str
    inflection: Inflection
    senses: list[Sense]


_ADJECTIVES = frozenset({Part.ADJECTIVE})
_SUFFIXES = [
    ("'s", Inflection.POSSESSIVE, NOUNS),
    ("s", Inflection.PLURAL, NOUNS | VERBS | {Part.SPELT}),
    ("es", Inflection.PLURAL, NOUNS | VERBS | {Part.SPELT}),
    ("ed", Inflection.PAST, VERBS | {Part.SPELT}),
    ("ing", Inflection.PROGRESSIVE, VERBS),
    ("er", Inflection.COMPARATIVE, _ADJECTIVES),
    ("est", Inflection.SUPERLATIVE, _ADJECTIVES),
    ("ly", Inflection.ADVERB, _ADJECTIVES),
]
_DEFAULT_PLURALS = {
    Part.THING: nouns.plural_of_thing,
    Part.PLACE: nouns.plural_of_thing,
    Part.MEASURE: nouns.plural_of_thing,
    Part.PERSON: nouns.plural_of_person,
    Part.TITLE: nouns.plural_of_title,
}


class Glossary:
    def __init__(self) -> None:
        # Senses stay unparsed until they are asked for, which keeps the table near a megabyte.
        self._rows = {head: "\t".join(senses) for head, *senses in read_table("glossary")}
        self.phrases = [head for head in self._rows if " " in head]
        self.openings = frozenset(head[: gap.start()] for head in self.phrases for gap in re.finditer(" ", head))
        """Every run of words that a longer entry starts with."""

    def words_of(self, parts: Set[Part]) -> list[str]:
        """The single words whose first sense is of one of these kinds."""
        return [head for head, senses in self._rows.items() if " " not in head and senses[0] in parts]

    def find(self, english: str) -> Entry | None:
        if english in self._rows:
            return Entry(english, Inflection.NONE, self._senses(english))
        for suffix, inflection, parts in _SUFFIXES:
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
    part = Part(field[0])
    text, _, plural = field[2:].partition("/")
    return Sense(part, text, plural or _DEFAULT_PLURALS.get(part, str)(text))
