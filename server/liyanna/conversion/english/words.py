"""Picks out the English words among a text's segments, and normalises them."""

import re
import unicodedata
from typing import NamedTuple

from liyanna.conversion.english.normaliser import Normaliser
from liyanna.conversion.english.vocabulary import Vocabulary
from liyanna.conversion.result import Segment
from liyanna.tables import read_table

LONGEST_WORD = 48
LONGEST_ACRONYM = 4
"""A longer word in capitals is someone shouting."""

_WORD = re.compile(r"([A-Za-z]+(?:'[A-Za-z]+)?)([\u0d80-\u0dff\u200d]*)")
_WITH_DIGIT = re.compile("[A-Za-z]*[0-9][A-Za-z0-9]*")
_ROMAN_NUMERAL = re.compile("M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})")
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
        seen: dict[tuple[str, bool], Word | None] = {}
        for place, segment in enumerate(segments):
            if segment.pinned or segment.kind == "sinhala" or len(segment.text) > LONGEST_WORD:
                continue
            if segment.kind == "other":
                word = self._unmask(segment)
            else:
                key = segment.text, _among_capitals(segments, place)
                word = seen[key] if key in seen else seen.setdefault(key, self.read(*key))
            if word and (len(word.typed) > 1 or _is_word_letter(segments, place)):
                words[place] = word
        return words

    def read(self, text: str, among_capitals: bool = False) -> Word | None:
        plain = text if text.isascii() else unicodedata.normalize("NFD", text).translate(_ACCENTS)
        match = _WORD.fullmatch(plain)
        if not match:
            return None
        latin, ending, typed = match[1], unicodedata.normalize("NFC", match[2]), match[1].lower()
        acronym = typed in self._acronyms or (latin in self._acronyms and not among_capitals)
        if not acronym and latin.isupper() and not self._normaliser.is_settled(typed):
            acronym = (len(latin) <= LONGEST_ACRONYM and not among_capitals) or bool(_ROMAN_NUMERAL.fullmatch(latin))
        meant = typed if acronym else self._normaliser.correct(typed)
        acronym = acronym or (not re.search("[aeiouy]", meant) and not self._vocabulary.find(meant))
        return Word(typed, meant, ending, self._vocabulary.spell_all(meant), acronym)

    def _unmask(self, segment: Segment) -> Word | None:
        if segment.text != segment.source or not _WITH_DIGIT.fullmatch(segment.source):
            return None
        typed = segment.source.lower()
        meant = self._normaliser.unmask(typed)
        return Word(typed, meant, "", self._vocabulary.spell_all(meant), acronym=False) if meant else None


def _neighbours(segments: list[Segment], place: int) -> list[Segment]:
    """The words one space away on either side."""
    return [
        segments[place + 2 * step]
        for step in (-1, 1)
        if 0 <= place + 2 * step < len(segments) and segments[place + step].source == " "
    ]


def _among_capitals(segments: list[Segment], place: int) -> bool:
    return segments[place].source.isupper() and any(
        len(other.source) > 1 and other.source.isalpha() and other.source.isupper()
        for other in _neighbours(segments, place)
    )


def _is_word_letter(segments: list[Segment], place: int) -> bool:
    """`i`, `a`, `u` and `r` are words beside other English words. Elsewhere a lone letter is an initial or a grade."""
    source = segments[place].source
    return source in ("i", "I", "a", "u", "U", "r") and any(
        other.kind == "english" and len(other.source) > 1 for other in _neighbours(segments, place)
    )
