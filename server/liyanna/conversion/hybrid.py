"""The default engine: reads each word of a text by the best path through the lattice."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from liyanna.conversion.decoder import Decoder, Solution
from liyanna.conversion.obscenity import may_offer
from liyanna.conversion.options import Options
from liyanna.conversion.passages import Passage, Word, passages
from liyanna.conversion.preferences import Preferences
from liyanna.conversion.result import Kind, Segment
from liyanna.text.scheme import read_exactly
from liyanna.text.spans import Role, Span, split

CONTEXT_CHARACTERS = 120
_CONTEXT_SPANS = 20
_BATCH_WORDS = 2000
"""Longer input is decoded a batch at a time, so that the lattice stays small."""


class _Job(NamedTuple):
    """A passage, and the list by span of the text's segments, which it fills in."""

    passage: Passage
    segments: list[Segment]


class HybridEngine:
    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder

    def convert(self, texts: Iterable[str], options: Options) -> list[list[Segment]]:
        preferences = Preferences(options)
        context = split(options.context[-CONTEXT_CHARACTERS:])[-_CONTEXT_SPANS:]
        results, batch, size = [], [], 0
        for text in texts:
            spans = context + split(text)
            pinned = preferences.pinned(spans)
            segments = [_unconverted(span, pinned.get(index)) for index, span in enumerate(spans)]
            results.append(segments)
            for passage in passages(spans, pinned):
                batch.append(_Job(passage, segments))
                size += len(passage.words)
                if size >= _BATCH_WORDS:
                    self._read(batch, options, preferences)
                    batch, size = [], 0
        self._read(batch, options, preferences)
        return [segments[len(context) :] for segments in results]

    def _read(self, batch: list[_Job], options: Options, preferences: Preferences) -> None:
        batch = [job for job in batch if not all(word.settled for word in job.passage.words)]
        if not batch:
            return
        solution = self._decoder.solve([job.passage.words for job in batch], preferences)
        rows, chosen = solution.table.rows, solution.lattice.row[solution.path]
        best = zip(
            solution.table.spell(chosen), rows["english"][chosen].tolist(), rows["bonus"][chosen].tolist(), strict=True
        )
        places = ((word, job.segments[index]) for job in batch for word, index in zip(*job.passage, strict=True))
        for position, ((word, segment), (text, english, bonus)) in enumerate(zip(places, best, strict=True)):
            if word.settled:
                continue
            if options.alternatives or not may_offer(text, word.text):
                readings = _readings(solution, position, word)
                text, english, bonus = next(readings)
                others = (other for other, _, _ in readings)
                segment.alternatives = _alternatives(text, others, word, options.alternatives)
            segment.text, segment.kind, segment.pinned = text, _kind(word, english), bonus > 0


def _unconverted(span: Span, pinned: str | None) -> Segment:
    if pinned is not None:
        return Segment(span.text, pinned, "english" if pinned.isascii() else "sinhala", pinned=True)
    return Segment(span.text, span.text, "english" if span.role is Role.ENGLISH else "other")


def _kind(word: Word, english: bool) -> Kind:
    # Letters kept after a number are its unit, which no English mode may touch.
    return "sinhala" if not english else "other" if word.role is Role.ENDING else "english"


def _readings(solution: Solution, position: int, word: Word) -> Iterator[tuple[str, bool, float]]:
    """The text, language and bonus of each reading that may be offered: the chosen one, then the rest by score."""
    start, end = solution.lattice.position_start[position : position + 2]
    scores = solution.scores[start:end].copy()
    scores[solution.path[position] - start] = np.inf
    ranked = solution.lattice.row[start + np.argsort(-scores, kind="stable")]
    rows = solution.table.rows
    for text, row in zip(solution.table.spell(ranked), ranked, strict=True):
        if rows["bonus"][row] > 0 or may_offer(text, word.text):
            yield text, bool(rows["english"][row]), float(rows["bonus"][row])
    yield word.text, True, 0.0


def _alternatives(text: str, others: Iterable[str], word: Word, wanted: int) -> list[str]:
    """The exact reading takes the last place, unless that is the only one."""
    distinct = list(islice((other for other in dict.fromkeys(others) if other != text), wanted))
    exact = read_exactly(word.text)
    if wanted and exact and exact != text and exact not in distinct and may_offer(exact, word.text):
        return [*distinct[: max(wanted - 1, 1)], exact][:wanted]
    return distinct
