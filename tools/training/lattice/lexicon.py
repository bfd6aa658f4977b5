"""Gathers the words of the corpora, and the standard form of each of their other spellings."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from liyanna.text.sinhala import clean, is_well_formed
from tools.corpora import read_columns
from tools.training.lattice import standard_spelling
from tools.training.lattice.streams import Stream

EDITED_REGISTERS = ("letters", "formal")
DICTIONARIES = ("pronunciations", "spelling-stems")
_LONGEST_WORD = 32
_TRUSTED_COUNT = 30


@dataclass
class Lexicon:
    """The words to be known, and the standard form of the corpora's other spellings."""

    words: set[str]
    """All that are well formed and attested. The vocabulary is the likeliest of them."""
    approved: set[str]
    always: dict[str, str]
    """Respellings that hold everywhere."""
    casual: dict[str, str]
    """Respellings of forms that may be real words in formal text."""
    lists: dict[str, Counter[str]]
    orthodoxy: dict[str, float]
    paths: list[str]

    def standard(self, word: str, register: str) -> str:
        word = self.always.get(word, word)
        return word if register == "formal" else self.casual.get(word, word)

    def counts(self, streams: Iterable[Stream]) -> Counter[str]:
        total = Counter[str]()
        for stream in streams:
            for word, count in stream.counts().items():
                total[self.standard(word, stream.register)] += count
        return total

    def listed(self, name: str, register: str) -> Counter[str]:
        total = Counter[str]()
        for word, count in self.lists.get(name, {}).items():
            total[self.standard(word, register)] += count
        return total


def is_sinhala(word: str) -> bool:
    return len(word) <= _LONGEST_WORD and is_well_formed(word)


def choose_words(data: Path, streams: Sequence[Stream], paired: Iterable[str], labels: Counter[str]) -> Lexicon:
    """Take every well-formed word that was seen twice, or is in formal text, a word list or a label."""
    lexicon = Lexicon(set(), set(), {}, {}, {}, {}, [])
    for file in sorted(data.glob("sinhala/lists/*")):
        name = file.name.split(".")[0]
        if name != "subtitle-cues":
            counted = name == "subtitle-words"
            lexicon.lists[name] = Counter({clean(row[0]): int(row[1]) if counted else 1 for row in read_columns(file)})
            lexicon.paths.append(file.relative_to(data).as_posix())

    def counts(*registers: str) -> Counter[str]:
        return lexicon.counts(stream for stream in streams if stream.register in registers)

    raw = sum(lexicon.lists.values(), lexicon.counts(streams))
    joined = lexicon.always = standard_spelling.joiner_forms(raw)
    longer = standard_spelling.long_endings({joined.get(word, word) for word in raw}, counts(*EDITED_REGISTERS))
    lexicon.always = longer | {word: longer.get(form, form) for word, form in joined.items() if word != form}
    approved = lexicon.approved = set(filter(is_sinhala, labels))
    dictionary = {word for name in DICTIONARIES for word in lexicon.lists.get(name, ())}
    overruled = standard_spelling.overruled(
        lexicon.counts(streams) + lexicon.listed("keyboard-words", "formal"), approved
    )
    unlisted = {word: form for word, form in overruled.items() if word not in dictionary}
    lexicon.always = unlisted | {word: unlisted.get(form, form) for word, form in lexicon.always.items()}
    casual = counts("comments", "dialogue") + lexicon.listed("subtitle-words", "formal")
    misspelt = standard_spelling.misspellings(casual, counts(*EDITED_REGISTERS), labels)
    lexicon.casual = {
        word: overruled.get(form, form) for word, form in misspelt.items() if word not in approved
    } | overruled

    words = {word for word, count in lexicon.counts(streams).items() if count >= 2}
    words.update(
        counts("formal"),
        approved,
        (lexicon.standard(word, "formal") for word in paired),
        *(lexicon.listed(name, "dialogue") for name in lexicon.lists),
    )
    lexicon.words = set(filter(is_sinhala, words))
    trusted = approved | dictionary | {word for word, count in counts("formal").items() if count >= _TRUSTED_COUNT}
    lexicon.orthodoxy = standard_spelling.orthodoxy(lexicon.words, trusted)
    return lexicon
