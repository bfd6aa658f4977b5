"""Puts English into Sinhala text, by running the glossary backwards: පන්තියට becomes `class` එකට."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from liyanna.conversion.english import EnglishModes
from liyanna.conversion.english.glossary import NOUNS, VERBS, Part
from liyanna.conversion.options import Options
from liyanna.conversion.result import Segment
from tools.training.networks.singlish.comments import spread

_THING_MARKERS = "එක එකක් එකට එකේ එකෙන් එකත් එකම එකකට වල වලට වලින්"
_PERSON_MARKERS = "කෙනෙක් කෙනෙකුට ලා ලාට ට ගේ ගෙන්"
_LIGHT_VERBS = """කරනවා කරන්න කරන්නේ කරලා කළා කරන කරපු කරමු කරන්නකෝ කරගන්න
                  වෙනවා වෙන්න වෙන්නේ වෙලා උනා වුණා වෙන"""
_MARKERS = {
    **dict.fromkeys(NOUNS, _THING_MARKERS),
    **dict.fromkeys((Part.PERSON, Part.TITLE), _PERSON_MARKERS),
    **dict.fromkeys(VERBS, _LIGHT_VERBS),
    Part.ADJECTIVE: "",
    Part.SPELT: "",
}
_LONGEST_MATCH = 3
_CHANCE = 0.4
_SWAPS_BEFORE_HALVING = 10
"""In one pass the chance of a swap falls as it is used, so that the rare words of the glossary get their turn."""


class Slot(NamedTuple):
    """One word to be typed: English in capitals, or Sinhala still to be romanised."""

    word: str
    written: str


class Swaps:
    def __init__(self, modes: EnglishModes) -> None:
        self._swaps: dict[tuple[str, ...], list[list[Slot]]] = defaultdict(list)
        for english in modes.glossary.words_of(_MARKERS.keys()):
            entry = modes.glossary.find(english)
            parts = (
                [sense.part for sense in entry.senses if sense.part in _MARKERS] if entry and english.isalpha() else []
            )
            for marker in dict.fromkeys(chain([""] if parts else [], *(_MARKERS[part].split() for part in parts))):
                self._add(modes, english, marker)

    def _add(self, modes: EnglishModes, english: str, marker: str) -> None:
        segments = [Segment(english, english, "english")]
        if marker:
            segments += [Segment(" ", " ", "other"), Segment("-", marker, "sinhala")]
        sinhala = "".join(segment.text for segment in modes.apply(segments, Options(english="translate"))).split()
        typed = [english.upper(), *marker.split()]
        self._swaps[tuple(sinhala)].append(list(map(Slot, typed, spread(sinhala, len(typed)))))

    def apply(self, runs: Sequence[Sequence[str]], random: Random) -> Iterator[list[Slot]]:
        uses: dict[str, int] = defaultdict(int)
        for words in runs:
            slots, place = [], 0
            while place < len(words):
                taken, swap = 1, [Slot(words[place], words[place])]
                for length in range(min(_LONGEST_MATCH, len(words) - place), 0, -1):
                    if choices := self._swaps.get(tuple(words[place : place + length])):
                        choice = random.choice(choices)
                        if random.random() < _CHANCE / (1 + uses[choice[0].word] / _SWAPS_BEFORE_HALVING):
                            uses[choice[0].word] += 1
                            taken, swap = length, choice
                        break
                slots += swap
                place += taken
            yield slots
