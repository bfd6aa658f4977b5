"""Reads the data in which typed words come with their readings."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from liyanna.building.spelling import Pair
from liyanna.tables import read_table
from liyanna.text.latin import plain
from liyanna.text.sinhala import clean
from liyanna.text.spans import Role, split
from tools.corpora import read_columns, read_rows
from tools.training.lattice.held_out import HeldOut
from tools.training.lattice.lexicon import is_sinhala

_WORD_ROLES = (Role.WORD, Role.ENDING, Role.SINHALA)


@dataclass
class Labelled:
    words: Counter[Pair] = field(default_factory=Counter)
    """From word lists and lists of names."""
    names: list[Pair] = field(default_factory=list)
    sentences: list[list[Pair]] = field(default_factory=list)
    comments: list[list[Pair]] = field(default_factory=list)
    endorsed: list[Pair] = field(default_factory=list)
    """From data/spellings.tsv."""
    paths: list[str] = field(default_factory=list)


def read_labelled(data: Path, names: Iterable[list[str]] = ()) -> Labelled:
    """`names` are more rows for the lists of names."""
    labelled, held_out = Labelled(), HeldOut(data)

    def files(pattern: str) -> list[Path]:
        found = sorted(data.glob(f"pairs/{pattern}"))
        labelled.paths += [file.relative_to(data).as_posix() for file in found]
        return found

    def sentences(pattern: str, column: str) -> list[list[Pair]]:
        rows = (row for file in files(pattern) for row in read_rows(file) if row["singlish"] not in held_out)
        return [pairs for row in rows if (pairs := list(word_pairs(row["singlish"], row[column])))]

    for file in files("*words-train.tsv"):
        for word, typed, count in read_columns(file):
            labelled.words.update(dict.fromkeys(word_pairs(typed, word), int(count)))
    for typed, word in chain(*map(read_columns, files("*names.tsv")), names):
        labelled.names += word_pairs(typed, word)
    labelled.words.update(labelled.names)
    for file in files("*titles.tsv"):
        for typed, title in read_columns(file):
            labelled.words.update(word_pairs(typed, title))
    labelled.sentences = sentences("*sentences.tsv", "spell")
    labelled.comments = sentences("comments*.tsv", "keep")
    labelled.endorsed = [
        (typed, reading) for typed, readings in read_table("spellings") for reading in readings.split()
    ]
    return labelled


def word_pairs(singlish: str, reference: str) -> Iterator[Pair]:
    """Pairs the words of a sentence and its reference, in each stretch between spaces that has as many in both."""
    left, right = singlish.split(), clean(reference).split()
    for typed_chunk, chunk in zip(left, right, strict=True) if len(left) == len(right) else ():
        typed = [plain(span.text) for span in split(typed_chunk) if span.role in _WORD_ROLES]
        words = [
            plain(span.text) if span.text[0] < "\u0d80" else span.text
            for span in split(chunk)
            if span.role in _WORD_ROLES
        ]
        for pair in zip(typed, words, strict=True) if len(typed) == len(words) else ():
            if pair[0].isascii() and pair[0].isalpha() and (pair[0] == pair[1] or is_sinhala(pair[1])):
                yield pair
