"""Finds English that the lattice read as Sinhala letters: `opis eka` is ඔපිස් එක, and ඔපිස් is `office`."""

import re
from collections import defaultdict
from collections.abc import Mapping, Set

from liyanna.conversion.english import nouns, verbs
from liyanna.conversion.english.glossary import Glossary, Part
from liyanna.conversion.english.slips import slip_cost
from liyanna.conversion.english.vocabulary import Vocabulary
from liyanna.conversion.english.words import LONGEST_WORD, Word
from liyanna.conversion.result import Segment

SHORTEST_LOAN = 5
"""In code points. Shorter spellings are often Sinhala words too: බස්, පින්, මෙන්."""

# Short, but nobody means a Sinhala word by සෝ or බට්.
_DISCOURSE_MARKERS = frozenset({"so", "but", "ok", "okay", "yes", "sorry"})
_ALIKE = str.maketrans("ෆශෑෝ", "පෂැො")
_WITH_ENDING = re.compile("([a-z]{3,}?)(?:la)?(?:la|ta|ge|gen|wa)")
_SILENT_R = re.compile("ර්(?=[ක-ෆ])")


class LoanFinder:
    """It takes a Sinhala reading for English only on firm evidence, so that no real Sinhala word is lost."""

    def __init__(self, vocabulary: Vocabulary, glossary: Glossary, shorthand: Mapping[str, str]) -> None:
        self._vocabulary = vocabulary
        self._glossary = glossary
        self._shorthand = shorthand
        self._adjectives = frozenset(glossary.words_of({Part.ADJECTIVE}))
        self._people = frozenset(glossary.words_of({Part.PERSON, Part.TITLE}))
        self._words = defaultdict(list)
        for word in glossary.words_of(set(Part) - {Part.FIXED, Part.GOVERNOR}):
            sound = _sound(vocabulary.spell(word))
            if sound.endswith("්") and len(sound) >= SHORTEST_LOAN and not word.endswith("ing"):  # කටින්, පිටින්
                self._words[sound].append(word)

    def find_all(self, segments: list[Segment], listed: Set[str]) -> dict[int, Word]:
        """Loans by their place. `listed` holds words that the user has named as English."""
        loans = {}
        for place, segment in enumerate(segments):
            if segment.kind == "sinhala" and not segment.pinned and len(segment.source) <= LONGEST_WORD:
                typed = segment.source.lower()
                if meant := self._meant(segments, place, typed, listed):
                    loans[place] = Word(typed, meant, "", segment.text, acronym=False)
                elif person := self._person(typed, segment.text):
                    loans[place] = person
        return loans

    def complete_phrases(self, segments: list[Segment], words: Mapping[int, Word]) -> dict[int, Word]:
        """Shorthand adjectives that make a glossary phrase with the English word beside them, as in `vry gd`."""
        found = {}
        for place, word in words.items():
            for other in (place - 2, place + 2):
                if other in words or not 0 <= other < len(segments) or segments[(place + other) // 2].source != " ":
                    continue
                typed = segments[other].source.lower()
                meant = self._shorthand.get(typed)
                if not meant or meant not in self._adjectives or segments[other].pinned:
                    continue
                if self._glossary.find(f"{meant} {word.meant}" if other < place else f"{word.meant} {meant}"):
                    found[other] = Word(typed, meant, "", self._vocabulary.spell_all(meant), acronym=False)
        return found

    def _person(self, typed: str, text: str) -> Word | None:
        """`bossta`, read as බොස්ට."""
        match = _WITH_ENDING.fullmatch(typed)
        if not match or match[1] not in self._people:
            return None
        spelling = self._vocabulary.spell(match[1])
        ending = text.removeprefix(spelling)
        return Word(match[1], match[1], ending, spelling, acronym=False) if nouns.read_marker(ending) else None

    def _meant(self, segments: list[Segment], place: int, typed: str, listed: Set[str]) -> str | None:
        source, text = segments[place].source, segments[place].text
        if typed in listed or typed in self._shorthand or typed in _DISCOURSE_MARKERS:
            meant = self._shorthand.get(typed, typed)
            if _sound(self._vocabulary.spell_all(meant)) == _sound(text):
                return meant
        if not text.endswith("්"):
            return None
        # A typist may add a silent r (සපෝර්ට්). Leaving one out proves less: පාසල් is not `parcel`.
        words = self._words.get(sound := _sound(text)) or self._words.get(_SILENT_R.sub("", sound))
        # Unmarked, a capital may be a name (`Victor`), and another spelling a word the typist takes for Sinhala.
        if words and (source in words or _is_marked(segments, place)):
            return min(words, key=lambda word: slip_cost(typed, word))
        return None


def _sound(spelling: str) -> str:
    """Merges the spellings of one loan. A first letter stays as it is, for පවුල් is not `foul`."""
    return spelling[:1] + spelling[1:].translate(_ALIKE)


def _is_marked(segments: list[Segment], place: int) -> bool:
    if place + 2 >= len(segments) or segments[place + 1].source != " ":
        return False
    following = segments[place + 2].text
    return nouns.read_marker(following) is not None or verbs.read_light_verb(following) is not None
