"""The one token of a word that is only context for its neighbours."""

import numpy as np

from liyanna.conversion.hybrid.candidates.query import Query, as_rows, row
from liyanna.conversion.hybrid.models import Models
from liyanna.conversion.hybrid.models.language import CLASS_TOKENS


class SettledSource:
    def __init__(self, models: Models) -> None:
        self._token = models.language.token
        self._classes = {name: self._token(name) for name in CLASS_TOKENS}

    def propose(self, query: Query) -> np.ndarray:
        return as_rows(
            [
                row(index, self._classes[word.text] if word.text in self._classes else self._token(word.text))
                for index, word in enumerate(query.words)
                if word.settled
            ]
        )
