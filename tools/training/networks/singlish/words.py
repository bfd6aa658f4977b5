"""The GRU's training pairs: real ones, and words of the lexicon as the spelling model types them."""

from collections import Counter
from itertools import chain
from pathlib import Path

import numpy as np

from liyanna.building.spelling import Pair
from liyanna.conversion.hybrid.models.language import NATS_PER_STEP, LanguageModel
from liyanna.conversion.hybrid.models.spelling import SpellingModel
from liyanna.text.latin import MAX_WORD_LETTERS, plain
from liyanna.text.sinhala import JOINER, clean, is_well_formed
from tools.corpora import read_columns
from tools.training.lattice.labelled import read_labelled
from tools.training.lattice.romaniser import Romaniser

DEV_WORDS = "pairs/dakshina-words-dev.tsv"

_FLATTENING = 0.45
"""Words are drawn by their frequency to this power: the network is mostly asked for rare ones."""
_TEMPERATURE = 0.9


def read_dev_words(data: Path) -> list[Pair]:
    return [(plain(typed), clean(word)) for word, typed, _ in read_columns(data / DEV_WORDS)]


class WordPairs:
    """No pair holds a word of the dev list, however it is typed."""

    def __init__(self, data: Path, zoo: Path) -> None:
        held_out = {word.replace(JOINER, "") for _, word in read_dev_words(data)}

        def usable(word: str) -> bool:
            return is_well_formed(word) and word.replace(JOINER, "") not in held_out

        labelled = read_labelled(data)
        counts = labelled.words + Counter(chain(*labelled.sentences, *labelled.comments, labelled.endorsed))
        self._real = [
            (typed, word)
            for typed, word in counts
            if usable(word) and typed.isalpha() and len(typed) <= MAX_WORD_LETTERS
        ]
        self._real_shares = _shares(np.log([counts[pair] for pair in self._real]))

        language = LanguageModel(zoo)
        spelling = SpellingModel(zoo, language)
        lexicon = {word: token for token, word in enumerate(language.vocabulary) if usable(word)}
        self._words = list(lexicon)
        self._word_shares = _shares(-NATS_PER_STEP * language.ngrams.unigram_cost[list(lexicon.values())])
        self._spellings = spelling.spellings
        self.paths = labelled.paths + [source.path for source in language.model.card.data + spelling.model.card.data]

    def draw(self, count: int, real_share: float, random: np.random.Generator) -> list[Pair]:
        real = random.choice(len(self._real), round(count * real_share), p=self._real_shares)
        words = [
            self._words[index] for index in random.choice(len(self._words), count - len(real), p=self._word_shares)
        ]
        typed = Romaniser(self._spellings, int(random.integers(1 << 32)), _TEMPERATURE).spell(words)
        return [*(self._real[index] for index in real), *zip(typed, words, strict=True)]


def _shares(log_frequencies: np.ndarray) -> np.ndarray:
    weights = np.exp(_FLATTENING * log_frequencies)
    return weights / weights.sum()
