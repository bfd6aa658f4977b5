"""Turns a position's ranked edges into text, and applies the rules that outrank the models."""

import math
from dataclasses import dataclass

import numpy as np

from liyanna.conversion.hybrid.candidates.query import FIRST, SECOND, STEM, TEXT
from liyanna.conversion.hybrid.constants import NATS_PER_STEP, listed, number, steps
from liyanna.conversion.hybrid.models import Models
from liyanna.conversion.hybrid.obscenity import is_obscene, is_spelt
from liyanna.conversion.hybrid.ranking.decoder import Solution
from liyanna.conversion.hybrid.ranking.features import F
from liyanna.text.latin import plain
from liyanna.text.scheme import read_exactly

BOUND_ENDINGS = listed("bound")
_FIRST_CHOICE, _PER_DOUBLING = number("first choice"), number("per doubling")
_DECISIVE = number("certain lean")
_COMMON_WORD = -NATS_PER_STEP * steps("common word cost")
_INNOCENT_MARGIN, _FAVOURED_MARGIN = number("innocent margin"), number("favoured innocent margin")
_INNOCENT_SLIPS, _NAME_TITLES = number("innocent slips"), number("name titles")
_CURSE = number("curse")
_SENTENCE = [F.network, F.bigram_before, F.bigram_after]


@dataclass(slots=True)
class Reading:
    text: str
    english: bool
    score: float
    sentence: float = 0.0
    """The part of the score that comes from the other words."""
    common: bool = False
    real: bool = False
    """It is a listed word or looks like a name, and the letters spell it."""
    name: bool = False
    taught: bool = False
    spelt: bool = False
    """The letters spell it, with no slip."""
    built: bool = False
    """It is two words joined, or none that the lexicon has."""


class Readings:
    """A solution's edges, in the order of their final scores at each position."""

    def __init__(self, solution: Solution, models: Models) -> None:
        self._solution, self._vocabulary, self._weights = solution, models.language.vocabulary, models.weights
        order = solution.ranking.order
        self.starts: list[int] = solution.lattice.position_start.tolist()
        self.confidence: list[float] = (np.floor(solution.ranking.confidence * 1e4 + 0.5) / 1e4).tolist()
        rows = solution.candidates.rows[solution.lattice.row[order]]
        self.first, self._second, self.stem, self._new = (
            rows[:, each].tolist() for each in (FIRST, SECOND, STEM, TEXT)
        )
        self._flagged: list[float] = solution.ranking.features[order, F.obscene].tolist()

    def text(self, rank: int, source: str) -> str:
        """What the edge at that place in the order writes for a word typed as `source`."""
        second, stem = self._second[rank], self.stem[rank]
        if stem:
            if second < 0:
                return source
            ending = plain(source)[stem:]
            return source[: -len(ending)] + self._vocabulary[second] if source.lower().endswith(ending) else source
        if self._new[rank] >= 0:
            return self._solution.candidates.query.texts[self._new[rank]]
        word = self._vocabulary[self.first[rank]]
        return word if second < 0 else word + self._vocabulary[second]

    def is_obscene(self, rank: int, text: str) -> bool:
        """The lexicon's own words are marked, which saves a search."""
        return self._flagged[rank] > 0 or (self._is_built(rank) and is_obscene(text))

    def _is_built(self, rank: int) -> bool:
        return not self.stem[rank] and (self._second[rank] >= 0 or self._new[rank] >= 0)

    def _reading(self, rank: int, source: str) -> Reading:
        ranking, weights = self._solution.ranking, self._weights.ranker.final
        edge = ranking.order[rank]
        features = ranking.features[edge]
        sentence = float(sum(weights[feature] * features[feature] for feature in _SENTENCE))
        common = features[F.unigram] > _COMMON_WORD and not features[F.english] and not features[F.new]
        listed_word = features[F.english] > features[F.english_unlisted] + features[F.english_stem] or (
            (common or features[F.listed] > 0 or features[F.labelled] > 0) and not features[F.joined]
        )
        name = features[F.title] > 0 and features[F.title_around] <= _NAME_TITLES
        reading = Reading(self.text(rank, source), self.stem[rank] > 0, float(ranking.score[edge]), sentence)
        reading.spelt, reading.built = bool(features[F.slips] <= _INNOCENT_SLIPS), self._is_built(rank)
        reading.common, reading.real, reading.name = (
            bool(common),
            bool(listed_word or name) and reading.spelt,
            bool(name),
        )
        return reading

    def ruled(self, position: int, source: str, choices: dict[str, int], exact: str, first: bool) -> list[Reading]:
        """The readings that may be offered, best first.

        `choices` are the user's own, `exact` is the reading of a deliberate spelling, and `first` says that no word
        stands before this one for an ending to belong to.
        """
        readings, obscene = [], []
        for rank in range(self.starts[position], self.starts[position + 1]):
            reading = self._reading(rank, source)
            text = reading.text
            if not self.is_obscene(rank, text):
                if not (first and text in BOUND_ENDINGS):
                    readings.append(reading)
            elif is_spelt(text, source):
                obscene.append(reading)
        # Unless the sentence is a curse, a known word that the letters spell one by one is as plausible as any.
        if obscene and obscene[0].sentence < _CURSE:
            literal = read_exactly(source.lower())
            if self._vocabulary.find(literal) >= 0 and not is_obscene(literal):
                innocent = _find(readings, literal)
                innocent.score, innocent.real = max(innocent.score, obscene[0].score), True
                readings.sort(key=lambda each: -each.score)
        if obscene and not any(_is_plausible(innocent, obscene[0]) for innocent in readings):
            readings = sorted(readings + obscene, key=lambda each: -each.score)
        readings = readings or [Reading(source, True, 0.0)]
        rival = Reading("", False, readings[0].score, readings[0].sentence)
        # Such keys are sometimes slips (`wAge`), which an everyday word explains and the scheme makes nonsense of.
        meant = exact and (not readings[0].common or self._vocabulary.find(exact) >= 0)
        if meant and (not is_obscene(exact) or is_spelt(exact, source)):
            _find(readings, exact).score = rival.score + _DECISIVE / 2
        for text, times in choices.items():
            _prefer(_find(readings, source if text.lower() == source.lower() else text), times, rival)
        return sorted(readings, key=lambda each: -each.score)


def _is_plausible(innocent: Reading, obscene: Reading) -> bool:
    """Comments swear so often that frequency alone would make an obscenity of කරි in `kari kudu`."""
    favoured = innocent.name or obscene.sentence < max(innocent.sentence, _CURSE)
    margin = _FAVOURED_MARGIN if favoured else _INNOCENT_MARGIN
    # An unknown word, such as `pakoda`, is likelier to be what its letters say than a curse made up to fit them.
    real = innocent.real or (obscene.built and innocent.spelt and obscene.sentence < _CURSE)
    return obscene.score - innocent.score < (margin if real else 0)


def _find(readings: list[Reading], text: str) -> Reading:
    """The reading with this text in any case, which is added if no source proposed it."""
    for reading in readings:
        if reading.text.lower() == text.lower():
            return reading
    readings.append(Reading(text, text[0].isascii(), -math.inf))
    return readings[-1]


def _prefer(reading: Reading, times: int, rival: Reading) -> None:
    """A choice outweighs how rare the reading is and how it was spelt, which leaves the sentence to speak against it.

    If the reading is no common word (a name), the sentence has no opinion, and the user plainly knows better.
    """
    lead = _FIRST_CHOICE + _PER_DOUBLING * math.log2(times)
    lead += min(reading.sentence - rival.sentence, 0) if reading.common else _DECISIVE
    reading.score, reading.taught = max(reading.score, rival.score + lead), True


def shares(readings: list[Reading]) -> list[float]:
    weights = [math.exp(reading.score - readings[0].score) for reading in readings]
    total = sum(weights)
    return [weight / total for weight in weights]
