"""Reads the detector's corpora, and cuts them into training, dev and test comments."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from liyanna.detection import latin_words
from tools.corpora import read_columns, read_lines, read_rows
from tools.training.lattice.held_out import HeldOut

Words = tuple[str, ...]
ENGLISH = "english"
LABELLED = "pairs/comments-train.tsv"
FORMAL = "pairs/dakshina-sentences.tsv"
NAMES = ("pairs/singer-names.tsv", "pairs/place-names.tsv", "pairs/village-names.tsv")
ENGLISH_WORDS = "english/frequencies.txt.xz"
TEST_LINES = 1000
"""The last lines of each not-singlish file are its test set."""
DEV_SHARE = 0.1


@dataclass
class Unseen:
    """Comments to measure on, as they were typed."""

    singlish: list[dict[str, str]]
    """Rows with `singlish` and `keep`, token for token."""
    others: dict[str, list[str]]


@dataclass
class Splits:
    """Training comments are reduced to their words."""

    mixed: list[Words]
    """The singlish/ folder, which holds plain English too."""
    labelled: list[tuple[Words, Words]]
    """The words of a Singlish comment, and those of them that stay in Latin letters."""
    formal: list[Words]
    names: list[Words]
    others: dict[str, list[Words]]
    english_words: list[str]
    """Commonest first."""
    dev: Unseen
    test: Unseen
    sources: list[str]


def read_splits(data: Path) -> Splits:
    mixed_files, other_files = _files(data / "singlish"), _files(data / "not-singlish")
    dev = Unseen(read_rows(data / "eval/comments-dev.tsv"), {})
    test = Unseen(read_rows(data / "eval/comments-test.tsv"), {})
    training: dict[str, list[str]] = {}
    for file in other_files:
        language = file.name.split(".")[0].split("-")[0]
        lines = list(read_lines(file))
        if len(lines) < 2 * TEST_LINES:
            raise SystemExit(f"{file} has {len(lines)} lines; it needs {2 * TEST_LINES}, as {TEST_LINES} are held out")
        test_start = len(lines) - TEST_LINES
        dev_start = test_start - round(DEV_SHARE * test_start)
        training.setdefault(language, []).extend(lines[:dev_start])
        dev.others.setdefault(language, []).extend(lines[dev_start:test_start])
        test.others.setdefault(language, []).extend(lines[test_start:])
    if ENGLISH not in training:
        raise SystemExit(f"{data / 'not-singlish'} needs a file whose name starts with {ENGLISH}")

    near_copies = HeldOut(data)
    copies = {words_of(line) for split in (dev, test) for lines in split.others.values() for line in lines}
    copies.update(words_of(line) for file in data.glob("eval/*.tsv") for line in _typed(file))

    def usable(line: str) -> Words:
        words = words_of(line)
        return () if words in copies or line in near_copies else words

    def unseen(lines: Iterable[str]) -> list[Words]:
        return list(filter(None, dict.fromkeys(map(usable, lines))))

    labelled = [(usable(row["singlish"]), words_of(row["keep"])) for row in read_rows(data / LABELLED)]
    corpora = [file.relative_to(data).as_posix() for file in mixed_files + other_files]
    return Splits(
        mixed=unseen(line for file in mixed_files for line in read_lines(file)),
        labelled=[(typed, kept) for typed, kept in labelled if typed],
        formal=unseen(_typed(data / FORMAL)),
        names=unseen(row[0] for file in NAMES for row in read_columns(data / file)),
        others={language: unseen(lines) for language, lines in training.items()},
        english_words=[word for line in read_lines(data / ENGLISH_WORDS) for word in latin_words(line)],
        dev=dev,
        test=test,
        sources=[LABELLED, FORMAL, *NAMES, ENGLISH_WORDS, *corpora],
    )


def words_of(text: str) -> Words:
    return tuple(latin_words(text))


def _typed(path: Path) -> list[str]:
    return [row["singlish"] for row in read_rows(path)]


def _files(folder: Path) -> list[Path]:
    files = sorted(folder.glob("*.txt*"))
    if not files:
        raise SystemExit(f"{folder} holds no .txt or .txt.xz file")
    return files
