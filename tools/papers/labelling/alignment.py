"""Gives each typed unit a label: one sound, several merged, or none."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

Units = Sequence[str]

_MOST_MERGED = 4
_ROUNDS = 3
_UNSEEN_COST, _UNSEEN_SOUND_COST = 9.0, 3.0
"""In nats, for a label that a unit has not had, and for each sound by which it is not one."""


class Aligner:
    """Starts from the pairs whose two sides are equally long, and refines the costs by Viterbi EM."""

    def __init__(self, pairs: Sequence[tuple[Units, str]]) -> None:
        self._learn((units, list(sounds)) for units, sounds in pairs if len(units) == len(sounds))
        for _ in range(_ROUNDS):
            self._learn([(units, labels) for units, sounds in pairs if (labels := self.align(units, sounds))])

    def align(self, units: Units, sounds: str) -> list[str] | None:
        """The likeliest labels that join to `sounds`, or None if the units are too few to hold them."""
        paths: dict[int, tuple[float, list[str]]] = {0: (0.0, [])}
        for unit in units:
            costs, extended = self._costs.get(unit, {}), dict[int, tuple[float, list[str]]]()
            for start, (cost, labels) in paths.items():
                for end in range(start, min(start + _MOST_MERGED, len(sounds)) + 1):
                    label = sounds[start:end]
                    total = cost + costs.get(label, _UNSEEN_COST + _UNSEEN_SOUND_COST * abs(end - start - 1))
                    if end not in extended or total < extended[end][0]:
                        extended[end] = total, [*labels, label]
            paths = extended
        return paths[len(sounds)][1] if len(sounds) in paths else None

    def _learn(self, aligned: Iterable[tuple[Units, list[str]]]) -> None:
        counts = Counter(pair for units, labels in aligned for pair in zip(units, labels, strict=True))
        totals = Counter[str]()
        for (unit, _), count in counts.items():
            totals[unit] += count
        self._costs: dict[str, dict[str, float]] = {unit: {} for unit in totals}
        for (unit, label), count in counts.items():
            self._costs[unit][label] = math.log(totals[unit] / count)
