"""The trained English model: how common each word is, how it is spelt in Sinhala, and how letters sound."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from liyanna.conversion.english import rules
from liyanna.conversion.english.sorted_table import SortedTable
from liyanna.conversion.english.sounds import sound_out
from liyanna.tables import read_table
from liyanna.zoo import open_model

NAME = "english"
FORMAT_VERSION = 2


class Speller:
    """`words` gives `cost<tab>spelling`, with no spelling where `letters`, the sounds of letters, suffice."""

    def __init__(self, words: Callable[[str], str | None], letters: Callable[[str], str | None]) -> None:
        self._words = words
        self._letters = letters

    def cost(self, word: str) -> int | None:
        """A listed word's negative log probability among the English words of comments."""
        row = self._words(word)
        return int(row.partition("\t")[0]) if row else None

    def spell(self, word: str) -> str:
        """A lower-case word in Sinhala letters. An unlisted one is read as two listed words, or letter by letter."""
        if row := self._words(word):
            return row.partition("\t")[2] or sound_out(word, self._letters)
        if word.endswith("s") and self._words(stem := word.removesuffix("s").removesuffix("'")):
            return f"{self.spell(stem)}ස්"
        cheapest, split = rules.number("most_compound_cost") + 1, 0
        for place in range(3, len(word) - 3):
            if word[place] not in "aeiou" and (head := self.cost(word[:place])) and (tail := self.cost(word[place:])):
                cheapest, split = min((cheapest, split), (head + tail, place))
        return self.spell(word[:split]) + self.spell(word[split:]) if split else sound_out(word, self._letters)


class Vocabulary(Speller):
    """The model's four sorted tables, under the spellings of data/english_spellings.tsv."""

    def __init__(self, zoo: Path) -> None:
        model = open_model(zoo, NAME, FORMAT_VERSION)
        self.card = model.card
        self._learned, letters, self._skeletons, self._slips = (
            SortedTable(model.path(f"{name}.tsv")) for name in ("words", "letters", "skeletons", "slips")
        )
        super().__init__(self._row, letters.get)

    @cached_property
    def _chosen(self) -> dict[str, str]:
        return {row[0]: row[1] for row in read_table("english_spellings")}

    def _row(self, word: str) -> str | None:
        row = self._learned.get(word)
        if word not in self._chosen:
            return row
        common = rules.limit("common_cost")
        cost = min(int(row.partition("\t")[0]), common) if row else common
        return f"{cost}\t{self._chosen[word]}"

    def sound(self, words: str) -> str:
        """The spelling, with the letters merged that writers of loan words mix up."""
        return rules.substitute("loan_sound", " ".join(map(self.spell, words.split())))

    def with_skeleton(self, skeleton: str) -> list[str]:
        """The common words that have this consonant skeleton, or that have it once a consonant is taken out."""
        return (self._skeletons.get(skeleton) or "").split()

    def listed_corrections(self, typed: str) -> list[str]:
        """The common words that published lists of misspellings and slang give for a typed form."""
        return (self._slips.get(typed) or "").split()
