"""A text's segments as the translator sees them: which words are English, and what stands around each."""

from collections.abc import Iterator
from typing import NamedTuple

from liyanna.conversion.english import grammar, rules
from liyanna.conversion.english.words import Word
from liyanna.conversion.result import Segment


class Passage(NamedTuple):
    segments: list[Segment]
    words: dict[int, Word]
    """The English words that are to be translated."""

    def after(self, place: int) -> Segment | None:
        """The next word, if only a space lies between and it may be merged."""
        if place + 2 >= len(self.segments) or not rules.match("space", self.segments[place + 1].source):
            return None
        return None if self.segments[place + 1].pinned or self.segments[place + 2].pinned else self.segments[place + 2]

    def english_after(self, place: int) -> bool:
        return place + 2 in self.words and not self.words[place].ending and self.after(place) is not None

    def suffix(self, place: int) -> tuple[int, str]:
        """The Sinhala typed onto an English word or after it, and the place where that ends."""
        if ending := self.words[place].ending:
            return place, ending
        following = self.after(place)
        if following and following.source == "1" and place + 3 < len(self.segments):  # `photo 1kwath`
            joined = self.segments[place + 3]
            if not joined.pinned and grammar.read_marker(f"එක{joined.text}"):
                return place + 3, f"එක{joined.text}"
        return (place + 2, following.text) if following and following.kind == "sinhala" else (place, "")

    def light_verb_after(self, place: int) -> bool:
        return grammar.read_light_verb(self.suffix(place)[1]) is not None

    def is_name(self, place: int) -> bool:
        """Whether capitals set this word and the English one beside it apart, as in `mama Food City giya`."""
        for first in (place - 2, place):
            if first in self.words and self.english_after(first):
                pair = [self.segments[first].source, self.segments[first + 2].source]
                beside = [self.segments[at] for at in (first - 2, first + 4) if 0 <= at < len(self.segments)]
                plain = any(other.kind == "sinhala" and other.source.islower() for other in beside)
                if plain and all(rules.match("capitalised", word) for word in pair):
                    return True
        return False

    def around(self, first: int, last: int) -> Iterator[list[str]]:
        """The words at each distance from a phrase, as far as its sentence goes."""
        sides = {-1: first, 1: last}
        for distance in range(1, 2 * rules.limit("cue_reach") + 1):
            words = []
            for step, edge in list(sides.items()):
                place = edge + step * distance
                if not 0 <= place < len(self.segments) or rules.match("sentence_end", self.segments[place].source):
                    del sides[step]
                elif len(text := self.segments[place].text) <= rules.limit("longest_word"):
                    words += (self.words[place].meant if place in self.words else text.lower()).split(" ")
            yield words

    def sinhala_after(self, place: int) -> list[str]:
        """Up to two Sinhala words that follow with only spaces between."""
        words = []
        for segment in self.segments[place + 1 : place + 5]:
            if rules.match("sinhala_word", segment.text):
                words.append(segment.text)
            elif not rules.match("space", segment.text):
                break
        return words
