"""Reads the unpaired real comments with the zoo as it is, and with the choices, to learn from the result."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from liyanna.building.spelling import Pair
from liyanna.conversion.hybrid.engine import HybridEngine
from liyanna.conversion.options import Options
from liyanna.conversion.result import Segment
from liyanna.text.latin import plain
from liyanna.text.spans import Role, split
from tools.corpora import read_lines
from tools.training.choices.store import AS_TYPED, Choices, key
from tools.training.lattice.held_out import HeldOut
from tools.training.lattice.lexicon import is_sinhala
from tools.training.lattice.streams import Stream, to_stream, tokenize

_WEIGHT = 2.0
_BATCH = 500

Read = list[tuple[int, str, str]]
"""A comment's words: where each starts, its plain form and its reading."""


@dataclass
class Converted:
    streams: list[Stream] = field(default_factory=list)
    pairs: list[list[Pair]] = field(default_factory=list)
    """Each comment's typed words, with their readings. These two leave out the comments that have choices,"""
    examined: list[list[Pair]] = field(default_factory=list)
    """which are here, with the choices in place of the zoo's readings."""
    chosen: Counter[Pair] = field(default_factory=Counter)


def real_comments(data: Path) -> dict[str, list[str]]:
    """Path → its distinct comments, without any that an evaluation set holds."""
    held_out = HeldOut(data)
    return {
        file.relative_to(data).as_posix(): [line for line in dict.fromkeys(read_lines(file)) if line not in held_out]
        for file in sorted(data.glob("singlish/*.txt*"))
    }


def read_in_batches(engine: HybridEngine, lines: Sequence[str], label: str) -> Iterator[list[Segment]]:
    for start in tqdm(range(0, len(lines), _BATCH), label, disable=None):
        yield from engine.word_by_word(lines[start : start + _BATCH], Options())


def read_comments(engine: HybridEngine, data: Path) -> dict[str, list[tuple[str, list[str], Read]]]:
    """Path → each comment's key, the tokens of its conversion, and its words."""
    return {
        path: [
            (
                key(line),
                tokenize("".join(each.text for each in segments if each.kind != "other" or not each.text.isalpha())),
                _words(line, segments),
            )
            for line, segments in zip(lines, read_in_batches(engine, lines, path), strict=True)
        ]
        for path, lines in real_comments(data).items()
    }


def with_choices(read: Mapping[str, list[tuple[str, list[str], Read]]], choices: Mapping[str, Choices]) -> Converted:
    converted = Converted()
    for path, comments in read.items():
        outputs = []
        for name, tokens, words in comments:
            if name not in choices:
                outputs.append(tuple(tokens))
                converted.pairs.append(_usable([(typed, reading) for _, typed, reading in words]))
            elif choices[name].kind == "doubt":
                labels = choices[name].readings
                mended = [
                    (typed, typed if labels.get(at) == AS_TYPED else labels.get(at, own)) for at, typed, own in words
                ]
                converted.examined.append(_usable(mended))
                converted.chosen.update(
                    _usable([pair for pair, (at, *_) in zip(mended, words, strict=True) if at in labels])
                )
        converted.streams.append(to_stream(path, "converted", _WEIGHT, dict.fromkeys(outputs)))
    return converted


def _words(line: str, segments: list[Segment]) -> Read:
    words, at = [], 0
    for span, segment in zip(split(line), segments, strict=True):
        if span.role is Role.WORD and segment.kind != "other":
            typed = plain(span.text)
            words.append((at, typed, typed if segment.text == span.text else segment.text))
        at += len(span.text)
    return words


def _usable(pairs: list[Pair]) -> list[Pair]:
    return [(typed, reading) for typed, reading in pairs if typed == reading or is_sinhala(reading)]
