"""Runs the engine over examples, and keeps what it made of each labelled word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from itertools import accumulate

import numpy as np

from liyanna.conversion.hybrid.engine import HybridEngine
from liyanna.conversion.hybrid.ranking.features import F
from liyanna.conversion.hybrid.readings import Readings
from liyanna.conversion.hybrid.taught import Taught
from liyanna.conversion.options import Options
from liyanna.text.sinhala import JOINER
from tools.training.lattice.standard_spelling import same_consonants
from tools.training.ranker.examples import Example, bare

_BATCH = 150
_HOPELESS_GAP = -8.0
"""A label that is only the zoo's own teaches nothing when every rival trails it by this much."""
_CARELESS = ("sentences",)
"""Their references confuse ණ and න, and the like, so any such variant counts as right."""


@dataclass
class Harvest:
    """Passages hold positions, and positions hold edges. A position is *judged* if it has a right and a wrong edge."""

    passage_size: np.ndarray
    is_open: np.ndarray
    position_size: np.ndarray
    judged: np.ndarray
    example: np.ndarray
    """[position] → its number."""
    guessed: np.ndarray
    missed: np.ndarray
    """[position] → it is labelled, and its best edge is not right."""
    labelled: np.ndarray
    tokens: np.ndarray
    share: np.ndarray
    right: np.ndarray
    """[edge]"""
    features: np.ndarray
    slots: np.ndarray
    """These two are only for the edges of judged positions,"""
    winners: np.ndarray
    """and this holds the features of each labelled position's best edge."""

    @classmethod
    def join(cls, parts: Sequence["Harvest"]) -> "Harvest":
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))


def harvest(engine: HybridEngine, examples: Sequence[Example], numbers: Sequence[int]) -> Harvest:
    return Harvest.join([_harvest(engine, examples, batch) for batch in _batches(examples, numbers)])


def _batches(examples: Sequence[Example], numbers: Sequence[int]) -> Iterator[list[int]]:
    for unfinished in (False, True):
        alike = [number for number in numbers if examples[number].unfinished == unfinished and examples[number].labels]
        yield from (alike[start : start + _BATCH] for start in range(0, len(alike), _BATCH))


def _harvest(engine: HybridEngine, examples: Sequence[Example], numbers: list[int]) -> Harvest:
    options = Options(unfinished=examples[numbers[0]].unfinished)
    laid = list(engine.lay_out([examples[number].text for number in numbers], options, Taught(options)))
    passages = [passage for _, found in laid for passage in found]
    solution = engine.decoder.solve(passages)
    readings, ranking, lattice = Readings(solution, engine.models), solution.ranking, solution.lattice
    real_english = (ranking.features[:, F.english] > ranking.features[:, F.english_unlisted])[ranking.order].tolist()
    endorsed = (ranking.features[ranking.order, F.endorsed] > 0).tolist()
    marks = [False] * len(ranking.order)
    columns: list[tuple[int, bool, bool]] = []
    for number, (draft, found) in zip(numbers, laid, strict=True):
        example = examples[number]
        starts = list(accumulate((len(segment.source) for segment in draft.segments), initial=0))
        for word, span in (
            (word, span) for passage in found for word, span in zip(passage.words, passage.spans, strict=True)
        ):
            low, high = readings.starts[len(columns) : len(columns) + 2]
            wanted = None if word.settled or word.lean else example.labels.get(starts[span])
            if example.spells_english and not example.group.startswith("names"):
                # Such a reference has ෆෑන් for `fan`, which says nothing against keeping the English.
                usual = [real_english[rank] for rank in range(low, high) if endorsed[rank]]
                wanted = None if real_english[low] or (usual and all(usual)) else wanted
            for rank in range(low, high) if wanted else ():
                text = readings.text(rank, draft.segments[span].source)
                text = bare(text) if readings.stem[rank] else text.replace(JOINER, "")
                careless = example.group in _CARELESS and same_consonants(text) == same_consonants(wanted or "")
                marks[rank] = text == wanted or careless
            columns.append((number, starts[span] in example.guessed, wanted is not None))

    right, heads, sizes = np.zeros(len(marks), bool), lattice.position_start[:-1], np.diff(lattice.position_start)
    right[ranking.order] = marks
    number_of, guessed, labelled = np.array(columns).T
    closest = np.maximum.reduceat(np.where(right, -np.inf, ranking.features[:, F.gap]), heads)
    judged = np.logical_or.reduceat(right, heads) & (closest > np.where(guessed, _HOPELESS_GAP, -np.inf))
    edges, best = np.repeat(judged, sizes), ranking.order[heads]
    sound_slots = solution.candidates.description.sound_slots[lattice.row[edges]]
    slots = np.hstack([ranking.company_slots[edges], ranking.word_slots[edges], sound_slots])
    return Harvest(
        np.diff(solution.layout.passage_start),
        solution.layout.is_open > 0,
        sizes,
        judged,
        number_of,
        guessed > 0,
        (labelled > 0) & ~right[best],
        labelled > 0,
        np.column_stack([lattice.first, lattice.second]).astype(np.int32),
        lattice.share.astype(np.float32),
        right,
        ranking.features[edges].astype(np.float32),
        slots,
        ranking.features[best[(labelled > 0) & (guessed == 0)]].astype(np.float32),
    )
