"""Words that the lexicon lacks, spelt by the attention network."""

import numpy as np

from liyanna.conversion.candidates import Feature, Query, new_rows
from liyanna.conversion.language_model import LanguageModel
from liyanna.conversion.spelling_model import SpellingModel, letters_log_prob
from liyanna.conversion.word_network import WordNetwork

_BEAMS = 3
_DOUBT = 3.0
"""The network is asked when no reading is this many nats likelier than the word's letters are as any Singlish."""
_MIN_LETTERS, _MAX_LETTERS = 4, 32


class NetworkSource:
    def __init__(self, language: LanguageModel, spelling: SpellingModel, network: WordNetwork) -> None:
        self._language, self._spelling, self._network = language, spelling, network

    def propose(self, query: Query, best_scores: np.ndarray) -> np.ndarray:
        """Only for the words that the other sources, whose best scores are given, explain badly."""
        as_singlish = letters_log_prob(self._spelling.singlish_letters, query.letters, query.starts)
        lengths = np.diff(query.starts)
        weak = np.flatnonzero(
            (best_scores < as_singlish - _DOUBT) & (lengths >= _MIN_LETTERS) & (lengths <= _MAX_LETTERS)
        )
        spelt = self._network.spell([query.plain[index] for index in weak], _BEAMS)
        readings = [
            (index, text, log_prob)
            for index, beams in zip(weak, spelt, strict=True)
            for text, log_prob in beams
            if self._language.word_id(text) < 0
        ]
        rows = new_rows([index for index, _, _ in readings], [self._language.unknown] * len(readings))
        rows["text"] = query.add_texts([text for _, text, _ in readings])
        rows["features"][:, Feature.NEW] = 1
        rows["features"][:, Feature.NEW_SPELLING] = [log_prob for _, _, log_prob in readings]
        rows["features"][:, Feature.NEW_LETTERS] = as_singlish[rows["word"]]
        return rows
