"""Known Sinhala words, alone or run together, that could have been typed this way."""

import numpy as np

from liyanna.conversion.candidates import Feature, Query, new_rows
from liyanna.conversion.language_model import LanguageModel
from liyanna.conversion.lexicon_search import SoundTrie, search
from liyanna.conversion.spelling_model import SpellingModel


class LexiconSource:
    def __init__(self, language: LanguageModel, spelling: SpellingModel) -> None:
        self._trie = SoundTrie(*map(language.model.array, SoundTrie._fields))
        self._spellings = spelling.spellings

    def propose(self, query: Query) -> np.ndarray:
        found, fits, styles = search(self._trie, self._spellings, query.letters, query.starts)
        rows = new_rows(found[:, 0], found[:, 1])
        rows["second"], rows["styles"] = found[:, 2], styles
        rows["features"][:, Feature.SPELLING : Feature.DROPPED + 1] = fits
        rows["features"][:, Feature.JOINED] = found[:, 2] >= 0
        return rows
