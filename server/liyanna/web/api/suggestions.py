"""Candidates for the word being typed, as clients of Varnam, IndicXlit and Google Input Tools want them."""

import threading
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from liyanna.conversion import neural
from liyanna.conversion.options import MAX_ALTERNATIVES
from liyanna.zoo import Model

if TYPE_CHECKING:
    from liyanna import Converter

SINHALA = "si"


class Suggesters:
    def __init__(self, converter: "Converter", others: Mapping[str, Model]) -> None:
        self.known = [SINHALA, *others]
        self.languages = self.known if neural.installed() else [SINHALA]
        self._others = others
        self._loaded: dict[str, Callable[[str], list[list[str]]]] = {SINHALA: partial(_sinhala, converter)}
        self._loading = threading.Lock()

    def load(self, language: str) -> None:
        """A worker loads a language when it is first asked for it, so that the others cost no memory."""
        if language not in self._loaded:
            from liyanna.conversion.neural.languages import Transliterator

            with self._loading:
                if language not in self._loaded:
                    self._loaded[language] = Transliterator(self._others[language]).readings

    def suggest(self, language: str, typed: str) -> list[str]:
        """Best first. Clients send all that follows the last space; if that is several words, the last one varies."""
        stretches = self._loaded[language](typed)
        best = [readings[0] for readings in stretches]
        candidates = ["".join(best)]
        if varying := [index for index, readings in enumerate(stretches) if len(readings) > 1]:
            last = varying[-1]
            before, after = "".join(best[:last]), "".join(best[last + 1 :])
            candidates += [before + other + after for other in stretches[last][1:] if not other.isascii()]
        return list(dict.fromkeys(filter(None, candidates)))


def _sinhala(converter: "Converter", typed: str) -> list[list[str]]:
    """English is spelt, since those clients want the native script and offer the typed word themselves."""
    segments = converter.convert(typed, english="spell", alternatives=MAX_ALTERNATIVES).segments
    return [[segment.text, *segment.alternatives] for segment in segments]
