"""The readings that labelled data gives for this very spelling, such as බං for `bn`."""

import numpy as np

from liyanna.conversion.candidates import Feature, Query, new_rows
from liyanna.conversion.spelling_model import SpellingModel


class LabelSource:
    def __init__(self, spelling: SpellingModel) -> None:
        self._labels = spelling.labels

    def propose(self, query: Query) -> np.ndarray:
        """The shortlist folds each row into the same reading from another source, where there is one."""
        labels = [(index, *label) for index, typed in enumerate(query.plain) for label in self._labels.get(typed, ())]
        word, token, log_prob, sightings, endorsed = np.array(labels).reshape(-1, 5).T
        rows = new_rows(word, token)
        rows["english"], rows["sightings"] = token < 0, sightings
        rows["features"][:, Feature.SPELLING] = log_prob
        rows["features"][:, Feature.ENDORSED] = endorsed
        return rows
