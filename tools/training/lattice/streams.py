"""Turns the corpora into streams of tokens, and says how much each counts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import regex
from tqdm import tqdm

from liyanna.conversion.hybrid.models.language import NUMBER, STOP
from liyanna.text.sinhala import WORD, clean
from tools.corpora import read_columns, read_lines
from tools.training.lattice.held_out import HeldOut

_TOKEN = regex.compile(
    rf"({WORD.pattern}|[a-z]+(?:'[a-z]+)?)|([0-9]+(?:[.,:/][0-9]+)*)|[.!?…\p{{Extended_Pictographic}}]"
)
_LINK = regex.compile(r"(?:https?://|www\.|@)\S+")

# File name → register and weight. Conversation counts for more, as it is what people type.
_CORPORA = {
    "news-comments": ("letters", 1.0),
    "openslr-1": ("letters", 1.0),
    "openslr-2": ("letters", 1.0),
    "lifestyle-blog": ("letters", 1.5),
    "lyrics": ("letters", 1.0),
    "news-2025": ("formal", 0.6),
    "lankadeepa": ("formal", 0.6),
    "youtube-2025": ("comments", 1.5),
    "subtitles-1": ("dialogue", 5.0),
    "subtitles-2": ("dialogue", 5.0),
    "wikipedia": ("formal", 2.0),
    "flores": ("formal", 2.0),
}
_FOLDERS = {"chat": ("comments", 2.5), "formal": ("formal", 0.7)}
_ENGLISH_WEIGHT = 0.5
DETECTOR_TEST_LINES = 1000


@dataclass
class Stream:
    """A corpus as numbers into its own list of words. Every line ends with a stop."""

    path: str
    register: str
    weight: float
    words: list[str]
    tokens: np.ndarray

    def counts(self) -> dict[str, int]:
        return dict(zip(self.words, np.bincount(self.tokens, minlength=len(self.words)).tolist(), strict=True))


def tokenize(line: str) -> list[str]:
    tokens: list[str] = []
    for word, number in _TOKEN.findall(_LINK.sub(" ", clean(line).lower())):
        token = word or (NUMBER if number else STOP)
        if token != STOP or (tokens and tokens[-1] != STOP):
            tokens.append(token)
    return tokens if not tokens or tokens[-1] == STOP else [*tokens, STOP]


def to_stream(path: str, register: str, weight: float, lines: Iterable[Sequence[str]]) -> Stream:
    numbers = {STOP: 0}
    tokens = np.fromiter((numbers.setdefault(token, len(numbers)) for line in lines for token in line), np.int32)
    return Stream(path, register, weight, list(numbers), tokens)


def _distinct(lines: Iterable[str], held_out: HeldOut, seen: set[int]) -> Iterator[list[str]]:
    """Pasted and syndicated lines count once."""
    for line in lines:
        tokens = tokenize(line)
        key = hash(tuple(tokens))
        if (key not in seen or len(tokens) < 4) and line not in held_out:
            seen.add(key)
            yield tokens


def _mostly_sinhala(tokens: list[str]) -> bool:
    """Otherwise its Latin words may be Singlish, not English."""
    return 2 * sum("a" <= token[0] <= "z" for token in tokens) < len(tokens) - 1


def read_streams(data: Path) -> list[Stream]:
    held_out, seen = HeldOut(data), set[int]()
    streams = []

    def add(file: Path, register: str, weight: float, lines: Iterable[list[str]]) -> None:
        streams.append(to_stream(file.relative_to(data).as_posix(), register, weight, lines))

    files = [file for folder in _FOLDERS for file in sorted(data.glob(f"sinhala/{folder}/*.txt*"))]
    if not files:
        raise SystemExit(f"{data} has no text files in sinhala/chat or sinhala/formal")
    for file in tqdm(files, "reading"):
        register, weight = _CORPORA.get(file.name.split(".")[0], _FOLDERS[file.parent.name])
        add(file, register, weight, filter(_mostly_sinhala, _distinct(read_lines(file), held_out, seen)))
    for file in sorted(data.glob("not-singlish/english*")):
        lines = list(read_lines(file))[:-DETECTOR_TEST_LINES]
        add(file, "english", _ENGLISH_WEIGHT, _distinct(lines, held_out, seen))
    for file in data.glob("sinhala/lists/subtitle-cues.tsv*"):
        cues = [tokenize(cue) for cue, count in read_columns(file) for _ in range(int(int(count) ** 0.5))]
        add(file, "dialogue", _CORPORA["subtitles-1"][1], cues)
    return streams
