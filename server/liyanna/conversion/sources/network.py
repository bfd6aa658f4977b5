"""Words that the lexicon lacks, spelt by the attention network."""

import numpy as np

from liyanna.conversion.candidates import Feature, Query, new_rows
from liyanna.conversion.language_model import NATS_PER_STEP, LanguageModel
from liyanna.conversion.spelling_model import SpellingModel, letters_log_prob
from liyanna.conversion.word_network import WordNetwork

_BEAMS = 3
_MIN_LETTERS, _MAX_LETTERS = 4, 32


class NetworkSource:
    def __init__(
        self, language: LanguageModel, spelling: SpellingModel, network: WordNetwork, weights: np.ndarray
    ) -> None:
        self._language, self._spelling, self._network = language, spelling, network
        unknown = -NATS_PER_STEP * language.ngrams.unigram_cost[language.unknown]
        self._base_score = weights[Feature.NEW] + weights[Feature.UNIGRAM] * unknown
        self._letters_weight = weights[Feature.LETTERS]

    def propose(self, query: Query, best_scores: np.ndarray) -> np.ndarray:
        """Only for the words that the other sources, whose best scores are given, explain badly."""
        as_singlish = letters_log_prob(self._spelling.singlish_letters, query.letters, query.starts)
        # What a word would score if the network were sure of it.
        ceiling = self._base_score + self._letters_weight * as_singlish
        lengths = np.diff(query.starts)
        weak = np.flatnonzero((best_scores < ceiling) & (lengths >= _MIN_LETTERS) & (lengths <= _MAX_LETTERS))
        spelt = self._network.spell([query.plain[index] for index in weak], _BEAMS)
        readings = [
            (int(index), text, log_prob)
            for index, beams in zip(weak, spelt, strict=True)
            for text, log_prob in beams
            if self._language.word_id(text) < 0
        ]
        rows = new_rows([index for index, _, _ in readings], [self._language.unknown] * len(readings))
        rows["text"] = query.add_texts([text for _, text, _ in readings])
        rows["features"][:, Feature.NEW] = 1
        rows["features"][:, Feature.NEW_SPELLING] = [log_prob for _, _, log_prob in readings]
        rows["features"][:, Feature.LETTERS] = as_singlish[rows["word"]]
        return rows
