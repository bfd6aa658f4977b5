"""The trained English model: how common each word is, how it is spelt in Sinhala, and how letters sound."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import marisa_trie

from liyanna.conversion.english.sounds import write
from liyanna.zoo import open_model

NAME = "english"
FORMAT_VERSION = 1

WINDOWS = [(0, 0), (0, 1), (1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 4)]
"""How many letters to the left and right decide a letter's sound, narrowest first."""


class Known(NamedTuple):
    cost: int
    """The word's negative log probability among the English words of comments."""
    spelling: str


def windows(word: str, place: int) -> Iterator[str]:
    """The keys of ever wider windows around one letter."""
    padded = f"^^^{word}$$$$"
    for level, (left, right) in enumerate(WINDOWS):
        yield f"{level}{padded[place + 3 - left : place + 4 + right]}"


class Vocabulary:
    """Three memory-mapped tries, whose keys are `<question>\\t<answer>`."""

    def __init__(self, zoo: Path) -> None:
        model = open_model(zoo, NAME, FORMAT_VERSION)
        self.card = model.card
        self._words, self._letters, self._skeletons = (
            marisa_trie.Trie().mmap(str(model.path(f"{name}.marisa"))) for name in ("words", "letters", "skeletons")
        )

    def find(self, word: str) -> Known | None:
        for answer in _answers(self._words, word):
            spelling, cost = answer.split("\t")
            return Known(int(cost), spelling)
        return None

    def with_skeleton(self, skeleton: str) -> list[str]:
        """The common words that have this consonant skeleton, or that have it once a consonant is taken out."""
        return _answers(self._skeletons, skeleton)

    def spell(self, word: str) -> str:
        """A lower-case word in Sinhala letters. An unlisted one is read as two listed words, or letter by letter."""
        if known := self.find(word):
            return known.spelling
        return self._spell_compound(word) or self.sound_out(word)

    def sound_out(self, word: str) -> str:
        """Give each letter the sound of its widest window that training stored."""
        sounds = []
        for place in range(len(word)):
            for key in reversed(list(windows(word, place))):
                if found := _answers(self._letters, key):
                    sounds.append(found[0])
                    break
        return write("".join(sounds))

    def _spell_compound(self, word: str) -> str:
        splits = []
        for place in range(4, len(word) - 3):
            if (head := self.find(word[:place])) and (tail := self.find(word[place:])) and word[place] not in "aeiou":
                splits.append((head.cost + tail.cost, head.spelling + tail.spelling))
        return min(splits)[1] if splits else ""


def _answers(trie: marisa_trie.Trie, question: str) -> list[str]:
    return [key[len(question) + 1 :] for key in trie.keys(f"{question}\t")]
