"""Finds English that the lattice read as Sinhala letters: `opis eka` is ඔපිස් එක, and ඔපිස් is `office`."""

import re
from collections import defaultdict
from collections.abc import Mapping, Set

from liyanna.conversion.english import nouns, verbs
from liyanna.conversion.english.glossary import Glossary
from liyanna.conversion.english.slips import slip_cost
from liyanna.conversion.english.vocabulary import Vocabulary
from liyanna.conversion.english.words import LONGEST_WORD, Word
from liyanna.conversion.result import Segment

SHORTEST_LOAN = 5
"""In code points. Shorter spellings are often Sinhala words too: බස්, පින්, මෙන්."""

_ALIKE = str.maketrans("ෆශෑෝ", "පෂැො")
_SILENT_R = re.compile("ර්(?=[ක-ෆ])")


class LoanFinder:
    """A Sinhala reading counts as English only when it is an English word's own spelling, so no real one is lost."""

    def __init__(self, vocabulary: Vocabulary, glossary: Glossary, shorthand: Mapping[str, str]) -> None:
        self._vocabulary = vocabulary
        self._shorthand = shorthand
        self._words = defaultdict(list)
        for word in glossary.words:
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
        return loans

    def _meant(self, segments: list[Segment], place: int, typed: str, listed: Set[str]) -> str | None:
        source, text = segments[place].source, segments[place].text
        if typed in listed or typed in self._shorthand:
            meant = self._shorthand.get(typed, typed)
            if _sound(self._vocabulary.spell(meant)) == _sound(text):
                return meant
        words = self._words.get(_sound(text)) if text.endswith("්") else None
        # Unmarked, a capital may be a name (`Victor`), and another spelling a word the typist takes for Sinhala.
        if words and (source in words or _is_marked(segments, place)):
            return min(words, key=lambda word: slip_cost(typed, word))
        return None


def _sound(spelling: str) -> str:
    return _SILENT_R.sub("", spelling.translate(_ALIKE))


def _is_marked(segments: list[Segment], place: int) -> bool:
    if place + 2 >= len(segments) or segments[place + 1].source != " ":
        return False
    following = segments[place + 2].text
    return nouns.read_marker(following) is not None or verbs.read_light_verb(following) is not None
