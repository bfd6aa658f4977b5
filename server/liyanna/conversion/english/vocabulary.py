"""The trained English model: how common each word is, how it is spelt in Sinhala, and how letters sound."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import marisa_trie

from liyanna.conversion.english.sounds import write
from liyanna.zoo import open_model

NAME = "english"
FORMAT_VERSION = 1
MOST_COMPOUND_COST = 24  # rarer pairs of words match by chance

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


def widest_sound(word: str, place: int, look_up: Callable[[str], str | None]) -> str:
    """A letter's sound in the widest window that training stored. A silent letter's is empty."""
    sounds = map(look_up, reversed(list(windows(word, place))))
    return next((sound for sound in sounds if sound is not None), "")


class Vocabulary:
    """Four memory-mapped tries, whose keys are `<question>\\t<answer>`."""

    def __init__(self, zoo: Path) -> None:
        model = open_model(zoo, NAME, FORMAT_VERSION)
        self.card = model.card
        self._words, self._letters, self._skeletons, self._slips = (
            marisa_trie.Trie().mmap(str(model.path(f"{name}.marisa")))
            for name in ("words", "letters", "skeletons", "slips")
        )

    def find(self, word: str) -> Known | None:
        for answer in _answers(self._words, word):
            spelling, cost = answer.split("\t")
            return Known(int(cost), spelling)
        return None

    def with_skeleton(self, skeleton: str) -> list[str]:
        """The common words that have this consonant skeleton, or that have it once a consonant is taken out."""
        return _answers(self._skeletons, skeleton)

    def listed_corrections(self, typed: str) -> list[str]:
        """The common words that published lists of misspellings and slang give for a typed form."""
        return _answers(self._slips, typed)

    def spell(self, word: str) -> str:
        """A lower-case word in Sinhala letters. An unlisted one is read as two listed words, or letter by letter."""
        if known := self.find(word):
            return known.spelling
        if word.endswith("s") and (known := self.find(word.removesuffix("s").removesuffix("'"))):
            return f"{known.spelling}ස්"
        return self._spell_compound(word) or self.sound_out(word)

    def spell_all(self, words: str) -> str:
        return " ".join(map(self.spell, words.split()))

    def sound_out(self, word: str) -> str:
        return write("".join(widest_sound(word, place, self._window_sound) for place in range(len(word))))

    def _window_sound(self, key: str) -> str | None:
        return next(iter(_answers(self._letters, key)), None)

    def _spell_compound(self, word: str) -> str:
        splits = []
        for place in range(3, len(word) - 3):
            if (head := self.find(word[:place])) and (tail := self.find(word[place:])) and word[place] not in "aeiou":
                splits.append((head.cost + tail.cost, head.spelling + tail.spelling))
        return min(splits)[1] if splits and min(splits)[0] <= MOST_COMPOUND_COST else ""


def _answers(trie: marisa_trie.Trie, question: str) -> list[str]:
    return [key[len(question) + 1 :] for key in trie.keys(f"{question}\t")]
