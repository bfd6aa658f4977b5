"""Finds the runs of words that the sentence network reads, and prepares their Latin side."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sacremoses import MosesTokenizer

from liyanna.conversion.english.glossary import Glossary
from liyanna.conversion.english.loans import LoanFinder
from liyanna.conversion.english.normaliser import Normaliser
from liyanna.conversion.english.vocabulary import Vocabulary
from liyanna.conversion.english.words import Word, WordReader
from liyanna.conversion.result import Segment, is_number_ending
from liyanna.text.latin import plain

SOFT_WORDS, HARD_WORDS, HARD_LETTERS = 12, 16, 100
"""Past the soft length a run ends at the first Sinhala word, so that English keeps the marker after it."""


class Run(NamedTuple):
    """Words with single spaces between them."""

    start: int
    """The place of the first among the text's segments."""
    slots: list[str]
    """Each word as the network reads it: Singlish in lower case, and English, normalised, in capitals."""

    @property
    def places(self) -> range:
        return range(self.start, self.start + 2 * len(self.slots) - 1, 2)


def is_english(slot: str) -> bool:
    return slot[0].isupper()


class RunFinder:
    def __init__(self, zoo: Path) -> None:
        vocabulary, glossary = Vocabulary(zoo), Glossary()
        normaliser = Normaliser(vocabulary, glossary)
        self._reader = WordReader(vocabulary, normaliser)
        self._loans = LoanFinder(vocabulary, glossary, normaliser.shorthand)
        self._moses = MosesTokenizer("en")

    def find(self, segments: list[Segment], with_english: bool) -> Iterator[Run]:
        """`segments` are the hybrid engine's, in `keep` mode. Acronyms and initials are in no run."""
        english = self._english_words(segments) if with_english else {}
        run = Run(0, [])
        for place, segment in enumerate(segments):
            if segment.kind == "other" or segment.pinned or is_number_ending(segments, place):
                continue
            if place in english and not english[place].acronym:
                slot = self._english_slot(english[place], segment.source)
            elif segment.kind == "sinhala":
                slot = plain(segment.source)
            else:
                continue
            if not (run.slots and place == run.places[-1] + 2 and segments[place - 1].text == " " and _has_room(run)):
                if run.slots:
                    yield run
                run = Run(place, [])
            run.slots.append(slot)
        if run.slots:
            yield run

    def _english_words(self, segments: list[Segment]) -> dict[int, Word]:
        """The words that the hybrid engine would translate, by their place."""
        return self._reader.read_all(segments) | self._loans.find_all(segments, set())

    def _english_slot(self, word: Word, source: str) -> str:
        """`plz` is PLEASE, `don't` is DON 'T, and `bossta` is BOSS ta."""
        tokens = [word.meant] if word.meant.isalpha() else self._moses.tokenize(word.meant, escape=False)
        ending = plain(source).removeprefix(plain(word.typed)) if word.ending else ""
        return f"{' '.join(tokens).upper()} {ending}".rstrip()


def _has_room(run: Run) -> bool:
    longest = HARD_WORDS if is_english(run.slots[-1]) else SOFT_WORDS
    return len(run.slots) < longest and sum(map(len, run.slots)) < HARD_LETTERS
