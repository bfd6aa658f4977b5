"""Reads the unpaired real comments with the models so far, to learn from the result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from liyanna.conversion.hybrid import HybridEngine
from liyanna.conversion.options import Options
from liyanna.conversion.result import Segment
from liyanna.text.latin import plain
from tools.corpora import read_lines
from tools.training.lattice.held_out import HeldOut
from tools.training.lattice.labelled import Pair
from tools.training.lattice.language import is_sinhala
from tools.training.lattice.streams import Stream, to_stream, tokenize

_WEIGHT = 1.5
_BATCH = 500


@dataclass
class Converted:
    streams: list[Stream]
    pairs: list[list[Pair]]
    """Each comment's typed words, with the readings chosen."""


def real_comments(data: Path) -> dict[str, list[str]]:
    """Path → its distinct comments, without any that an evaluation set holds."""
    held_out = HeldOut(data)
    return {
        file.relative_to(data).as_posix(): [line for line in dict.fromkeys(read_lines(file)) if line not in held_out]
        for file in sorted(data.glob("singlish/*.txt*"))
    }


def convert_comments(engine: HybridEngine, comments: dict[str, list[str]], every: int) -> Converted:
    """Takes one comment in `every`."""
    converted = Converted([], [])
    for path, lines in comments.items():
        outputs = []
        for segments in _convert(engine, lines[::every], path):
            outputs.append(tokenize("".join(segment.text for segment in segments)))
            converted.pairs.append(list(_pairs(segments)))
        converted.streams.append(to_stream(path, "converted", _WEIGHT, dict.fromkeys(map(tuple, outputs))))
    return converted


def _convert(engine: HybridEngine, lines: Sequence[str], label: str) -> Iterator[list[Segment]]:
    for start in tqdm(range(0, len(lines), _BATCH), label):
        yield from engine.convert(lines[start : start + _BATCH], Options())


def _pairs(segments: list[Segment]) -> Iterator[Pair]:
    for segment in segments:
        if segment.kind == "sinhala" and is_sinhala(segment.text):
            yield plain(segment.source), segment.text
        elif segment.kind == "english" and segment.text == segment.source:
            yield (typed := plain(segment.source)), typed
