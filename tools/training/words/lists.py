"""Reads lists of words and of names."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import regex

from liyanna.text.latin import MAX_WORD_LETTERS, plain
from tools.corpora import read_columns

_TYPED = regex.compile(f"[a-z]{{1,{MAX_WORD_LETTERS}}}")
_NATIVE = regex.compile(rf"(?V1)[[\p{{L}}\p{{M}}\u200c\u200d]--\p{{Latin}}]{{1,{2 * MAX_WORD_LETTERS}}}")
_BETWEEN_WORDS = regex.compile(r"[^\p{L}\p{M}\u200c\u200d]+")
_APOSTROPHES = regex.compile("['’]")


class Word(NamedTuple):
    typed: str
    spellings: tuple[str, ...]
    """Any of them is right, and the first is trained on."""


def list_files(folder: Path, part: str) -> list[Path]:
    files = sorted(folder.glob(f"*words-{part}.tsv"))
    if not files:
        raise SystemExit(f"{folder} has no *words-{part}.tsv")
    return files


def read_words(folder: Path, part: str) -> list[Word]:
    """Each row begins with a word and how it was typed. A word has a row for each way of typing it."""
    words = [word for file in list_files(folder, part) for word in _read_list(file)]
    if not words:
        raise SystemExit(f"{folder} has no words in *words-{part}.tsv")
    return words


def _read_list(file: Path) -> Iterator[Word]:
    for number, row in enumerate(read_columns(file), 1):
        if len(row) < 2:
            raise SystemExit(f"{file}: row {number} has no tab between the word and how it was typed")
        spelling, typed = (unicodedata.normalize("NFC", field.strip().strip('"')) for field in row[:2])
        typed = plain(typed)
        if not (_NATIVE.fullmatch(spelling) and _TYPED.fullmatch(typed)):
            raise SystemExit(
                f"{file}: row {number} must be one word in its own script, and then that word in Latin letters "
                f"(at most {MAX_WORD_LETTERS}), with no header row"
            )
        yield Word(typed, (spelling,))


def name_words(typed: str, spellings: list[str]) -> Iterator[Word]:
    """The words of a name, paired with those of each spelling that has as many. Initials are left out."""
    latin = [plain(word) for word in _split(typed)]
    native = [words for words in map(_split, spellings) if len(words) == len(latin)]
    for word, *readings in zip(latin, *native, strict=True):
        usable = tuple(dict.fromkeys(filter(_NATIVE.fullmatch, readings)))
        if usable and len(word) > 1 and _TYPED.fullmatch(word):
            yield Word(word, usable)


def _split(name: str) -> list[str]:
    return [word for word in _BETWEEN_WORDS.split(_APOSTROPHES.sub("", unicodedata.normalize("NFC", name))) if word]
