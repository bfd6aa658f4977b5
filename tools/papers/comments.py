"""Singlish comments with their translations, as typed and normalised."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from liyanna.conversion.english import EnglishModes
from liyanna.conversion.hybrid.engine import open_engine
from liyanna.conversion.hybrid.models.language import LanguageModel
from liyanna.conversion.neural.runs import RunFinder, is_english
from liyanna.conversion.options import Options
from liyanna.conversion.result import Conversion, Segment
from liyanna.scoring.error_rates import words
from tools.corpora import read_rows
from tools.evaluation.sets import read_set
from tools.papers.sentences import Sentence
from tools.training.lattice.held_out import HeldOut
from tools.training.lattice.self_training import real_comments
from tools.training.networks.singlish.respelling import Respeller

LONGEST = 10
"""Words in a training comment. A network without attention must hold them all in one vector."""
_CONVERTED = 60_000
_SHORTEST_RESPELT = 4
_BATCH = 500

Labelled = tuple[str, str | None]
"""A comment, and its translation if it has one."""


class Comment(NamedTuple):
    raw: Sentence
    normalised: Sentence
    translation: Sentence


def read_comments(data: Path, zoo: Path, sightings: int, seed: int) -> tuple[list[Comment], list[Comment]]:
    """Training comments, and those of `comments-test`. The lattice translates the ones that have no label."""
    held_out = HeldOut(data)
    rows = (row for file in sorted(data.glob("pairs/comments*.tsv")) for row in read_rows(file))
    labelled = dict(_labelled(row) for row in rows if row["singlish"] not in held_out and _fits(row["singlish"]))
    real = [line for lines in real_comments(data).values() for line in lines if line not in labelled and _fits(line)]
    train: list[Labelled] = [*labelled.items()]
    train += [(line, None) for line in Random(seed).sample(real, min(len(real), _CONVERTED))]
    reader = _Reader(zoo, Respeller((text for text, _ in train), zoo, rare=sightings - 1, frequent=sightings))
    return reader.read(train), reader.read([_labelled(row) for row in read_set(data, "comments-test").rows])


def _labelled(row: dict[str, str]) -> Labelled:
    return row["singlish"], row["translate"] or row["keep"]


def _fits(comment: str) -> bool:
    return 0 < len(words(comment)) <= LONGEST


class _Reader:
    def __init__(self, zoo: Path, respeller: Respeller) -> None:
        self._engine, self._modes = open_engine(zoo), EnglishModes(zoo, LanguageModel(zoo))
        self._finder, self._respeller = RunFinder(zoo), respeller

    def read(self, labelled: Sequence[Labelled]) -> list[Comment]:
        comments = []
        for start in range(0, len(labelled), _BATCH):
            batch = labelled[start : start + _BATCH]
            converted = self._engine.word_by_word([text for text, _ in batch], Options())
            for (text, label), segments in zip(batch, converted, strict=True):
                translation = label or Conversion(self._modes.apply(segments, Options(english="translate"))).text
                comments.append(Comment(words(text), words(self._normalised(segments)), words(translation)))
        return comments

    def _normalised(self, segments: list[Segment]) -> str:
        """The paper's three steps: English misspellings and slang are corrected, and rare romanisations respelt."""
        texts = [self._respeller.respell(segment, _SHORTEST_RESPELT).source for segment in segments]
        for run in self._finder.find(segments, with_english=True):
            for place, slot in zip(run.places, run.slots, strict=True):
                if is_english(slot):
                    texts[place] = slot
        return "".join(texts)
