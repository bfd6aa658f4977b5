"""Texts with the right reading of some or all of their words."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from random import Random

from rapidfuzz.distance import Levenshtein

from liyanna.conversion.hybrid.engine import HybridEngine
from liyanna.conversion.result import Segment
from liyanna.scoring.error_rates import words
from liyanna.text.sinhala import clean
from tools.corpora import read_columns, read_lines, read_rows
from tools.training.choices.store import AS_TYPED, UNCLEAR, Choices, key
from tools.training.lattice.held_out import HeldOut
from tools.training.lattice.self_training import read_in_batches, real_comments
from tools.training.lattice.streams import DETECTOR_TEST_LINES
from tools.training.written.store import Sentence, read_names, read_written
from tools.training.written.typist import type_out

FOLDS = 4
AMBIGUOUS = "ambiguous"
_SURE = 0.9
"""A word that nobody chose for keeps the zoo's own reading, if the zoo is this confident of it."""
_ENGLISH_LINES = 2500
_UNFINISHED_SHARE, _EXCERPT_SHARE = 0.15, 0.06


@dataclass
class Example:
    text: str
    labels: dict[int, str]
    """Where a word starts → its reading, as `scoring.error_rates.words` gives it."""
    group: str
    fold: int = 0
    guessed: frozenset[int] = frozenset()
    """The labels that nobody chose, such as the zoo's own."""
    spells_english: bool = False
    """The reference has English in Sinhala letters, so it cannot fault a real English word."""
    unfinished: bool = False


def bare(text: str) -> str:
    return "".join(words(text))


def fold_of(text: str) -> int:
    return zlib.crc32(text.encode()) % FOLDS


def _placed(segments: list[Segment]) -> Iterator[tuple[int, Segment]]:
    starts = accumulate((len(segment.source) for segment in segments), initial=0)
    return ((at, segment) for at, segment in zip(starts, segments, strict=False) if bare(segment.text))


def referenced(
    engine: HybridEngine, rows: Sequence[Sequence[str]], group: str, spells_english: bool = False
) -> list[Example]:
    """From texts and their references. Each word is labelled with the one that stands opposite its conversion."""
    examples = []
    for (text, reference), segments in zip(rows, read_in_batches(engine, [row[0] for row in rows], group), strict=True):
        placed, wanted = list(_placed(segments)), words(clean(reference))
        labels = {}
        if len(placed) == len(wanted):
            labels = {at: word for (at, _), word in zip(placed, wanted, strict=True)}
        else:
            for block in Levenshtein.opcodes([bare(segment.text) for _, segment in placed], wanted):
                if block.tag in ("equal", "replace"):
                    labels |= zip(
                        (at for at, _ in placed[block.src_start : block.src_end]),
                        wanted[block.dest_start :],
                        strict=False,
                    )
        examples.append(Example(text, labels, group, fold_of(reference), spells_english=spells_english))
    return examples


def chosen(engine: HybridEngine, data: Path, choices: Mapping[str, Choices], kind: str) -> list[Example]:
    """The real comments that have choices of that kind."""
    lines = [line for each in real_comments(data).values() for line in each if key(line) in choices]
    lines = [line for line in lines if choices[key(line)].kind == kind]
    examples = []
    for line, segments in zip(lines, read_in_batches(engine, lines, "choices"), strict=True):
        readings, labels = choices[key(line)].readings, {}
        for at, segment in _placed(segments):
            reading = readings.get(at, segment.text if segment.confidence >= _SURE else UNCLEAR)
            if reading != UNCLEAR:
                labels[at] = bare(segment.source if reading == AS_TYPED else reading)
        examples.append(Example(line, labels, "choices", fold_of(line), frozenset(labels.keys() - readings.keys())))
    return examples


def written(engine: HybridEngine, sentences: Sequence[Sentence], seed: int) -> list[Example]:
    """The typing is made up, so a label counts as a guess unless it is the word that its sentence was written for."""
    if not sentences:
        return []
    typed = type_out([sentence.text for sentence in sentences], engine.models.spelling.spellings, seed)
    rows = [(keys, each.text) for keys, each in zip(typed, sentences, strict=True)]
    examples = referenced(engine, rows, "everyday", spells_english=True)
    for example, sentence in zip(examples, sentences, strict=True):
        example.guessed = frozenset(at for at, label in example.labels.items() if label != bare(sentence.word))
        example.group = AMBIGUOUS if sentence.word else example.group
    return examples


def read_examples(engine: HybridEngine, data: Path, choices: Mapping[str, Choices], seed: int) -> list[Example]:
    held_out, random = HeldOut(data), Random(seed)

    def table(pattern: str, column: str) -> list[tuple[str, str]]:
        rows = (row for file in sorted(data.glob(f"pairs/{pattern}")) for row in read_rows(file))
        return [(row["singlish"], row[column]) for row in rows if row["singlish"] not in held_out]

    def lists(pattern: str) -> list[list[str]]:
        return [row for file in sorted(data.glob(f"pairs/{pattern}")) for row in read_columns(file)]

    comments = chosen(engine, data, choices, "doubt") + referenced(engine, table("comments*.tsv", "keep"), "comments")
    english = [
        line
        for file in sorted(data.glob("not-singlish/english*"))
        for line in list(read_lines(file))[:-DETECTOR_TEST_LINES]
    ]
    in_english = referenced(
        engine, [(line, line) for line in random.sample(english, min(len(english), _ENGLISH_LINES))], "english"
    )
    # A list in lower case does not show how its names would be typed.
    listed_names = lists("*names.tsv") + read_names()
    names = [(typed.title() if random.random() < 0.5 else typed, name) for typed, name in listed_names]
    return [
        *comments,
        *in_english,
        *_excerpts(comments, _UNFINISHED_SHARE, True, random),
        *_excerpts(comments, _EXCERPT_SHARE, False, random),
        *_excerpts(in_english, 1.0, False, random),
        *referenced(engine, table("*sentences.tsv", "spell"), "sentences", spells_english=True),
        *referenced(engine, table("sincode.tsv", "keep"), "sentences"),
        *referenced(engine, lists("*titles.tsv"), "sentences", spells_english=True),
        *referenced(engine, names, "names", spells_english=True),
        *written(engine, [sentence for sentence in read_written(data) if not sentence.is_dev], seed),
    ]


def _excerpts(examples: Sequence[Example], share: float, unfinished: bool, random: Random) -> Iterator[Example]:
    """A comment as far as one of its words, which alone is labelled; or its first one to three words as all of it."""
    for example in examples:
        if example.labels and random.random() < share:
            starts = sorted(example.labels)
            last = random.choice(starts if unfinished else starts[:3])
            end = next(
                (at for at in range(last, len(example.text)) if not example.text[at].isalpha()), len(example.text)
            )
            labels = {at: example.labels[at] for at in starts if at == last or (at < last and not unfinished)}
            yield replace(
                example,
                text=example.text[:end],
                labels=labels,
                group=f"{example.group} excerpts",
                unfinished=unfinished,
            )
