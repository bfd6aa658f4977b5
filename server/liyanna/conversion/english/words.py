"""Picks out the English words among a text's segments, and normalises them."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from liyanna.conversion.english import grammar, rules
from liyanna.conversion.english.normaliser import Normaliser
from liyanna.conversion.english.vocabulary import Vocabulary
from liyanna.conversion.result import Segment
from liyanna.tables import read_table

_ACCENTS = dict.fromkeys(range(0x300, 0x370)) | {ord("’"): "'"}


class Word(NamedTuple):
    typed: str
    """The Latin part, in lower case."""
    meant: str
    """In standard English. Shorthand may stand for several words."""
    ending: str
    """The Sinhala ending typed onto it."""
    spelling: str
    acronym: bool


class WordReader:
    def __init__(self, vocabulary: Vocabulary, normaliser: Normaliser) -> None:
        self._vocabulary = vocabulary
        self._normaliser = normaliser
        self._acronyms = frozenset(entry for _, entries in read_table("english_acronyms") for entry in entries.split())

    def read_all(self, segments: list[Segment]) -> dict[int, Word]:
        """The English words that a mode may change, by their place among the segments."""
        words = {}
        seen: dict[tuple[str, bool, bool, bool], Word | None] = {}
        for place, segment in enumerate(segments):
            if segment.pinned or segment.kind == "sinhala" or len(segment.text) > rules.limit("longest_word"):
                continue
            if segment.kind == "other":
                word = self._unmask(segment)
            else:
                marked = grammar.read_marker(next_word(segments, place)) is not None
                key = (
                    segment.text,
                    self._is_shouted(segments, place),
                    marked,
                    not marked and _looks_like_name(segments, place),
                )
                word = seen[key] if key in seen else seen.setdefault(key, self.read(*key))
            if word and (len(word.typed) > 1 or _is_word_letter(segments, place)):
                words[place] = word
        return words

    def read(self, text: str, shouted: bool = False, marked: bool = False, name: bool = False) -> Word | None:
        """`shouted` says that ordinary words beside it are in capitals, and `marked` that එක or the like follows."""
        plain = text if text.isascii() else unicodedata.normalize("NFD", text).translate(_ACCENTS)
        if not (match := rules.match("word", plain)):
            return None
        latin, ending, typed = match[1], unicodedata.normalize("NFC", match[2]), match[1].lower()
        acronym = self._is_acronym(latin, shouted, marked or bool(ending))
        meant = typed if acronym else self._normaliser.correct(typed, name)
        meant = rules.rewrite("before marker", meant) if marked else meant
        acronym = acronym or not (re.search("[aeiouy]", meant) or self._normaliser.is_common(meant))
        return Word(typed, meant, ending, self.spell(meant, latin), acronym)

    def spell(self, meant: str, latin: str) -> str:
        """An innocent word whose Sinhala spelling would be obscene (`carry`, `puck`) keeps its Latin letters."""
        spelling = " ".join(map(self._vocabulary.spell, meant.split()))
        return latin if is_obscene(spelling) and not rules.match("swearing", meant) else spelling

    def _is_acronym(self, latin: str, shouted: bool, marked: bool) -> bool:
        typed, shorthand = latin.lower(), self._normaliser.shorthand
        if typed in self._acronyms or (latin in self._acronyms and not shouted):
            return True
        if marked and latin.upper() in self._acronyms and typed in shorthand:  # `nic eka`
            return True
        if not rules.match("capitals", latin) or self._normaliser.is_common(typed):
            return False
        if rules.match("roman_numeral", latin) and typed not in shorthand:
            return True
        real = len(typed) > rules.limit("longest_acronym") and (typed in shorthand or self._vocabulary.cost(typed))
        return not (shouted or real or typed in rules.words("loud_shorthand"))

    def _is_shouted(self, segments: list[Segment], place: int) -> bool:
        """`KEEP IT UP` is shouted, and `EPF ETF` is not."""
        return rules.match("capitals", segments[place].source) is not None and any(
            rules.match("capitals", other.source)
            and other.source not in self._acronyms
            and (other.kind == "sinhala" or self._normaliser.is_common(other.source.lower()))
            and other.source.lower() not in self._acronyms
            for other in _neighbours(segments, place)
        )

    def _unmask(self, segment: Segment) -> Word | None:
        if segment.text != segment.source or not rules.match("with_digit", segment.source):
            return None
        typed = segment.source.lower()
        meant = self._normaliser.unmask(typed)
        return Word(typed, meant, "", self.spell(meant, segment.source), acronym=False) if meant else None


@cache
def _obscenities() -> re.Pattern[str]:
    return re.compile("|".join(row[0] for row in read_table("obscenities") + rules.rows("rude_spelling")))


def is_obscene(text: str) -> bool:
    return any(map(_obscenities().search, text.split(" ")))


def next_word(segments: list[Segment], place: int) -> str:
    """The text one space to the right, if there is any."""
    return segments[place + 2].text if place + 2 < len(segments) and segments[place + 1].source == " " else ""


def _neighbours(segments: list[Segment], place: int) -> list[Segment]:
    """The words one space away on either side."""
    return [
        segments[place + 2 * step]
        for step in (-1, 1)
        if 0 <= place + 2 * step < len(segments) and segments[place + step].source == " "
    ]


def _looks_like_name(segments: list[Segment], place: int) -> bool:
    return place > 1 and segments[place - 1].source == " " and bool(rules.match("capitalised", segments[place].source))


def _is_word_letter(segments: list[Segment], place: int) -> bool:
    return segments[place].source in rules.words("word_letters") and any(
        other.kind == "english" and len(other.source) > 1 for other in _neighbours(segments, place)
    )
