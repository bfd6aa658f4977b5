"""The GRU that spells any typed word in Sinhala, one transliteration unit at a time."""

from collections.abc import Sequence
from pathlib import Path

from liyanna.conversion.neural.seq2seq import Hypothesis, Searcher, Vocabulary
from liyanna.conversion.neural.torchscript import load_network
from liyanna.text.sinhala import clean, is_well_formed, join_conjuncts
from liyanna.text.units import latin_units
from liyanna.zoo import SHIPPED_ZOO, open_model

NAME = "gru"
FORMAT_VERSION = 1
NETWORK, LATIN_UNITS, SINHALA_UNITS = "network.pt", "latin_units.txt", "sinhala_units.txt"


class WordNetwork:
    def __init__(self, zoo: Path = SHIPPED_ZOO) -> None:
        self.model = open_model(zoo, NAME, FORMAT_VERSION)
        self._latin = Vocabulary.load(self.model.path(LATIN_UNITS))
        self._sinhala = Vocabulary.load(self.model.path(SINHALA_UNITS))
        self._searcher = Searcher(load_network(self.model.path(NETWORK)))
        self.spell(["mama", "yanawa"], 2)  # TorchScript compiles on the first call.

    def spell(self, words: Sequence[str], beams: int) -> list[list[tuple[str, float]]]:
        """For each plain word, up to `beams` distinct, well-formed readings and their log probabilities, best first."""
        sources = [self._latin.encode(latin_units(word)) for word in words]
        return [self._readings(found) for found in self._searcher.search(sources, beams, beams)]

    def _readings(self, found: list[Hypothesis]) -> list[tuple[str, float]]:
        readings: dict[str, float] = {}
        for tokens, log_prob in found:
            text = join_conjuncts(clean(self._sinhala.decode(tokens)))
            if is_well_formed(text):
                readings.setdefault(text, log_prob)
        return list(readings.items())
