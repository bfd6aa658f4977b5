"""The readings that labelled data gives for this very spelling, such as බං for `bn`."""

import numpy as np

from liyanna.conversion.hybrid.candidates.query import (
    COLUMNS,
    ENDORSED,
    SIGHTINGS,
    STEM,
    Query,
    Typed,
    letters_of,
    put,
)
from liyanna.conversion.hybrid.kernels import kernel
from liyanna.conversion.hybrid.models import Models
from liyanna.conversion.hybrid.models.spelling import AS_TYPED, Seen


class LabelSource:
    def __init__(self, models: Models) -> None:
        self._tables = models.spelling.seen, models.language.english

    def propose(self, query: Query) -> np.ndarray:
        return _propose(query.typed, *self._tables)


@kernel
def _propose(typed: Typed, seen: Seen, any_word: int) -> np.ndarray:
    room = size = 0
    for spelling in typed.seen:
        room += seen.start[spelling + 1] - seen.start[spelling] if spelling >= 0 else 0
    rows = np.empty((room, COLUMNS), np.int32)
    for word, spelling in enumerate(typed.seen):
        for reading in range(seen.start[spelling], seen.start[spelling + 1] if spelling >= 0 else 0):
            if seen.sightings[reading] or seen.endorsed[reading]:
                token = seen.token[reading]
                put(rows, size, word, any_word if token == AS_TYPED else token, -1)
                rows[size, STEM] = len(letters_of(typed, word)) if token == AS_TYPED else 0
                rows[size, SIGHTINGS], rows[size, ENDORSED] = seen.sightings[reading], seen.endorsed[reading]
                size += 1
    return rows[:size]
