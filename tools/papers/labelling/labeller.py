"""Labels each unit with a linear SVM, from the two units and the two labels on either side."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from tools.papers.labelling.alignment import Units

_WINDOW = 2
_EDGE = ["#"] * _WINDOW
_SIGHTINGS = 3
"""A label that a unit has had less often is most likely a slip, or a bad alignment."""
_PENALTY = 0.1


class Labeller:
    """One pass from left to right, which sees the labels that it has given.

    With a `draft`, it also sees that labeller's guesses at the labels to the right.
    """

    def __init__(self, aligned: Sequence[tuple[Units, list[str]]], seed: int, draft: "Labeller | None" = None) -> None:
        self._draft = draft
        examples = defaultdict(list)
        for units, labels in aligned:
            ahead = draft.label(units) if draft else []
            for place, unit in enumerate(units):
                examples[unit].append((list(_features(units, labels, ahead, place)), labels[place]))
        self._machines = {unit: _Machine(each, seed) for unit, each in examples.items()}

    def label(self, units: Units) -> list[str]:
        ahead = self._draft.label(units) if self._draft else []
        labels: list[str] = []
        for place, unit in enumerate(units):
            machine = self._machines.get(unit)
            labels.append(machine.choose(_features(units, labels, ahead, place)) if machine else "")
        return labels


class _Machine:
    """Chooses among the labels that one unit has had, which are the paper's dictionary entry for it."""

    def __init__(self, examples: Sequence[tuple[list[str], str]], seed: int) -> None:
        counts = Counter(label for _, label in examples)
        self._labels = sorted(
            label for label, count in counts.items() if count >= min(_SIGHTINGS, max(counts.values()))
        )
        self._rows: dict[str, int] = {}
        self._weights, self._bias = np.zeros((0, len(self._labels))), np.zeros(len(self._labels))
        if len(self._labels) > 1:
            kept = [(features, label) for features, label in examples if label in self._labels]
            vectorizer = DictVectorizer()
            matrix = vectorizer.fit_transform([dict.fromkeys(features, 1) for features, _ in kept])
            matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
            svm = LinearSVC(C=_PENALTY, dual=True, random_state=seed).fit(matrix, [label for _, label in kept])
            # For two labels, scikit-learn keeps the second's weights alone.
            sides = np.array([-1, 1]) if len(self._labels) == 2 else 1
            self._rows, self._weights, self._bias = vectorizer.vocabulary_, svm.coef_.T * sides, svm.intercept_ * sides

    def choose(self, features: Iterator[str]) -> str:
        rows = [self._rows[feature] for feature in features if feature in self._rows]
        return self._labels[int(np.argmax(self._weights[rows].sum(0) + self._bias))]


def _features(units: Units, labels: list[str], ahead: list[str], place: int) -> Iterator[str]:
    """Every stretch of the window of units, and of the labels before and after."""
    window = [*_EDGE, *units, *_EDGE][place : place + 2 * _WINDOW + 1]
    before = [*_EDGE, *labels][place : place + _WINDOW]
    after = [*ahead, *_EDGE][place + 1 : place + 1 + _WINDOW] if ahead else []
    for kind, row in ("units", window), ("before", before), ("after", after):
        for start in range(len(row)):
            for end in range(start + 1, len(row) + 1):
                yield f"{kind} {start} {' '.join(row[start:end])}"
