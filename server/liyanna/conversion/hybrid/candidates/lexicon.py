"""Known Sinhala words, alone or run together, that could have been typed this way."""

import numpy as np

from liyanna.conversion.hybrid.candidates.query import COLUMNS, SECOND, Query, Typed, letters_of, put
from liyanna.conversion.hybrid.candidates.search import MAX_MATCHES, search
from liyanna.conversion.hybrid.kernels import kernel
from liyanna.conversion.hybrid.models import Models
from liyanna.conversion.hybrid.models.language import SoundTrie
from liyanna.conversion.hybrid.models.spelling import Spellings


class LexiconSource:
    def __init__(self, models: Models) -> None:
        spelling = models.spelling
        self._tables = models.language.trie, spelling.spellings, spelling.match_start, spelling.matches

    def propose(self, query: Query) -> np.ndarray:
        return _propose(query.typed, *self._tables)


@kernel
def _propose(typed: Typed, trie: SoundTrie, model: Spellings, start: np.ndarray, stored: np.ndarray) -> np.ndarray:
    rows, size = np.empty((len(typed.seen) * MAX_MATCHES, COLUMNS), np.int32), 0
    for word, seen in enumerate(typed.seen):
        if seen >= 0 and start[seen] < start[seen + 1]:
            typed.best[word] = 0
            for token in stored[start[seen] : start[seen + 1]]:
                if token < 0:
                    rows[size - 1, SECOND] = ~token
                else:
                    put(rows, size, word, token, -1)
                    size += 1
        elif len(letters_of(typed, word)):
            matches = search(trie, model, letters_of(typed, word))
            for match in range(len(matches)):
                put(rows, size, word, matches[match, 0], matches[match, 1])
                typed.best[word] = min(typed.best[word], matches[match, 2])
                size += 1
    return rows[:size]
