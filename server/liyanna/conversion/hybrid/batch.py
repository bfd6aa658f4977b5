"""Decodes a batch of passages, and writes what was chosen into their texts' segments."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from liyanna.conversion.hybrid.constants import NATS_PER_STEP, number
from liyanna.conversion.hybrid.foreign import leave_if_english, leave_if_foreign
from liyanna.conversion.hybrid.models.spelling import UNSEEN
from liyanna.conversion.hybrid.obscenity import is_obscene
from liyanna.conversion.hybrid.passages import END, Passage
from liyanna.conversion.hybrid.ranking.decoder import Decoder, Solution
from liyanna.conversion.hybrid.ranking.features import F
from liyanna.conversion.hybrid.readings import BOUND_ENDINGS, Reading, Readings, shares
from liyanna.conversion.hybrid.spacing import RUN_LETTERS, split_run
from liyanna.conversion.hybrid.suggestions import suggest
from liyanna.conversion.hybrid.taught import Taught
from liyanna.conversion.options import Options
from liyanna.conversion.result import Segment
from liyanna.detection import Detector
from liyanna.text.scheme import is_deliberate, read_exactly

_OVERRULED = number("overruled confidence")


@dataclass(slots=True)
class Draft:
    """One text's segments, by span, which are filled in as its passages are read."""

    segments: list[Segment]
    suggestions: list[str] = field(default_factory=list)
    runs: list[tuple[Segment, list[str]]] = field(default_factory=list)
    """Words that are really several, with their pieces."""


class Batch:
    """Passages that are decoded together."""

    def __init__(
        self, decoder: Decoder, detector: Detector, jobs: list[tuple[Draft, Passage]], options: Options, taught: Taught
    ) -> None:
        self._models, self._detector = decoder.models, detector
        self._jobs, self._options, self._taught = jobs, options, taught
        self._solution: Solution = decoder.solve([passage for _, passage in jobs])
        self._readings = Readings(self._solution, decoder.models)
        self._exact: dict[str, str] = {}

    @cached_property
    def _best(self) -> np.ndarray:
        """[position] → the features of its best edge."""
        ranking = self._solution.ranking
        return ranking.features[ranking.order[self._solution.lattice.position_start[:-1]]]

    def fill(self) -> None:
        best = self._best
        unknown = best[:, F.new] + best[:, F.english_unlisted] + best[:, F.joined] + best[:, F.vanished] > 0
        may_be_run = (unknown & (best[:, F.length] >= RUN_LETTERS)).tolist()
        listed_english = best[:, F.english] > best[:, F.english_unlisted]
        strange = ((best[:, F.rarity] >= NATS_PER_STEP * UNSEEN) & ~listed_english & (best[:, F.title] == 0)).tolist()
        begin = 0
        for index, (draft, passage) in enumerate(self._jobs):
            line: list[Segment] = []
            strangers = 0
            runs = []
            for place in range(passage.context, len(passage.words)):
                word, segment, position = passage.words[place], draft.segments[passage.spans[place]], begin + place
                if not word.settled:
                    self._choose(segment, position, place == 0 or passage.words[place - 1] is END, word.lean > 0)
                    line.append(segment)
                    strangers += strange[position]
                    if may_be_run[position] and not word.lean:
                        runs.append((segment, position))
                elif "\n" in segment.source:
                    self._leave_alone(line, strangers, True)
                    line, strangers = [], 0
            self._leave_alone(line, strangers, not passage.is_open and not passage.context)
            for run, position in runs:
                if run.kind != "other" and not run.pinned and not is_deliberate(run.source):
                    pieces = split_run(
                        run.source, self._readings.first[self._readings.starts[position]], best[position], self._models
                    )
                    draft.runs += [(run, pieces)] if pieces else []
            begin += len(passage.words)
            if passage.is_open and self._options.suggestions and line and line[-1] is draft.segments[-1]:
                draft.suggestions = self._suggest(line[-1].source, index, begin - 1, len(passage.words) == 1)

    def _leave_alone(self, line: list[Segment], strangers: int, whole: bool) -> None:
        leave_if_foreign(line, strangers, self._detector)
        if whole:
            leave_if_english(line, self._models.spelling.english_words, self._detector)

    def _ruled(self, source: str, position: int, first: bool, kept: bool = False) -> list[Reading]:
        keys = _keys(source, first)
        exact = read_exactly(keys) if not kept and is_deliberate(keys) else ""
        return self._readings.ruled(position, source, self._taught.choices(source), exact, first)

    def _choose(self, segment: Segment, position: int, first: bool, kept: bool) -> None:
        readings, source, wanted = self._readings, segment.source, self._options.alternatives
        rank = readings.starts[position]
        text, english, confidence = readings.text(rank, source), readings.stem[rank] > 0, readings.confidence[position]
        obscene = readings.is_obscene(rank, text)
        if (
            obscene
            or (first and text in BOUND_ENDINGS)
            or (self._taught.has_choices and self._taught.choices(source))
            or is_deliberate(_keys(source, first))
        ):
            ruled = self._ruled(source, position, first, kept)
            if ruled[0].text != text or ruled[0].taught:
                most = _OVERRULED if obscene and not ruled[0].taught else 1
                confidence = min(int(shares(ruled)[0] * 1e4 + 0.5) / 1e4, most)
            text, english, segment.pinned = ruled[0].text, ruled[0].english, ruled[0].taught
            others = [reading.text for reading in ruled[1:]]
        elif wanted:
            others = []
            for other in range(rank + 1, readings.starts[position + 1]):
                if not readings.is_obscene(other, offered := readings.text(other, source)):
                    others.append(offered)
        segment.text, segment.kind, segment.confidence = text, "english" if english else "sinhala", confidence
        if wanted:
            segment.alternatives = self._alternatives(segment, others, wanted)

    def _alternatives(self, segment: Segment, others: list[str], wanted: int) -> list[str]:
        """The exact reading takes the last place, unless that is the only one."""
        distinct = [other for other in dict.fromkeys(others) if other != segment.text][:wanted]
        if (exact := self._exact.get(segment.source)) is None:
            exact = self._exact[segment.source] = read_exactly(segment.source)
        if exact and exact != segment.text and exact not in distinct and not is_obscene(exact):
            return [*distinct[: max(wanted - 1, 1)], exact][:wanted]
        return distinct

    def _suggest(self, source: str, passage: int, position: int, alone: bool) -> list[str]:
        models, lattice = self._models, self._solution.lattice
        before = models.language.stop
        if not alone:
            edge = self._solution.ranking.order[lattice.position_start[position - 1]]
            before = int(lattice.second[edge] if lattice.second[edge] >= 0 else lattice.first[edge])
        readings, want = (
            self._ruled(source, position, before == models.language.stop),
            self._solution.open_wants[passage],
        )
        return suggest(source, readings, want, before, models, self._taught, self._options.suggestions)


def _keys(source: str, first: bool) -> str:
    """Without the capital that a phone gives a sentence, which the key scheme would take for a key."""
    return source[0].lower() + source[1:] if first and source[1:].islower() else source
