"""Finds English that the lattice read as Sinhala letters: `opis eka` is ඔපිස් එක, and ඔපිස් is `office`."""

from collections import defaultdict
from collections.abc import Mapping, Set

from liyanna.conversion.english import grammar, rules
from liyanna.conversion.english.glossary import PEOPLE, Glossary, Part
from liyanna.conversion.english.slips import slip_cost
from liyanna.conversion.english.vocabulary import Vocabulary
from liyanna.conversion.english.words import Word, next_word
from liyanna.conversion.result import Segment


class LoanFinder:
    """It takes a Sinhala reading for English only on firm evidence, so that no real Sinhala word is lost."""

    def __init__(self, vocabulary: Vocabulary, glossary: Glossary, shorthand: Mapping[str, str]) -> None:
        self._vocabulary = vocabulary
        self._shorthand = shorthand
        self._people = frozenset(glossary.words_of(PEOPLE))
        self._words = defaultdict(list)
        for word in glossary.words_of(set(Part) - {Part.FIXED, Part.GOVERNOR}):
            sound = vocabulary.sound(word)
            # කටින් is not `cutting`.
            if sound.endswith("්") and len(sound) >= rules.limit("shortest_loan") and not word.endswith("ing"):
                self._words[sound].append(word)

    def find_all(self, segments: list[Segment], listed: Set[str]) -> dict[int, Word]:
        """Loans by their place. `listed` holds words that the user has named as English."""
        loans = {}
        for place, segment in enumerate(segments):
            if segment.kind == "sinhala" and not segment.pinned and len(segment.source) <= rules.limit("longest_word"):
                typed = segment.source.lower()
                if meant := self._meant(segments, place, typed, listed):
                    loans[place] = Word(typed, meant, "", segment.text, acronym=False)
                elif person := self._person(typed, segment.text):
                    loans[place] = person
        return loans

    def _person(self, typed: str, text: str) -> Word | None:
        """`bossta`, read as බොස්ට."""
        match = rules.match("with_ending", typed)
        if not match or match[1] not in self._people:
            return None
        spelling = self._vocabulary.spell(match[1])
        ending = text.removeprefix(spelling)
        return Word(match[1], match[1], ending, spelling, acronym=False) if grammar.read_marker(ending) else None

    def _meant(self, segments: list[Segment], place: int, typed: str, listed: Set[str]) -> str | None:
        source, text = segments[place].source, segments[place].text
        sound = rules.substitute("loan_sound", text)
        # Listing `pin` must not take පින් from a blessing.
        named = typed in listed and (len(text) >= rules.limit("shortest_loan") or _is_marked(segments, place))
        if named or typed in self._shorthand or typed in rules.words("discourse_markers"):
            meant = self._shorthand.get(typed, typed)
            if self._vocabulary.sound(meant) == sound:
                return meant
        if not text.endswith("්"):
            return None
        # A typist may add a silent r (සපෝර්ට්). Leaving one out proves less: පාසල් is not `parcel`.
        words = self._words.get(sound) or self._words.get(rules.substitute("silent_r", sound))
        # Unmarked, a capital may be a name (`Victor`), and another spelling a word the typist takes for Sinhala.
        if words and (source in words or _is_marked(segments, place)):
            return min(words, key=lambda word: slip_cost(typed, word))
        return None


def _is_marked(segments: list[Segment], place: int) -> bool:
    following = next_word(segments, place)
    return bool(grammar.read_marker(following) or grammar.read_light_verb(following))
