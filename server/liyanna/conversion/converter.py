"""The converter: Singlish in, Sinhala out."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from liyanna.conversion.decoder import Decoder, open_weights
from liyanna.conversion.english import EnglishModes
from liyanna.conversion.hybrid import HybridEngine
from liyanna.conversion.language_model import LanguageModel
from liyanna.conversion.options import Engine, EnglishMode, Options
from liyanna.conversion.result import Conversion
from liyanna.conversion.spelling_model import SpellingModel
from liyanna.conversion.word_engine import WordEngine
from liyanna.conversion.word_network import WordNetwork
from liyanna.zoo import SHIPPED_ZOO, Card


class Converter:
    """Loads the models once. It keeps nothing between calls, so threads and forked workers can share one."""

    engines: tuple[Engine, ...] = ("hybrid", "gru")
    english_modes: tuple[EnglishMode, ...] = ("keep", "spell", "translate")

    def __init__(self, zoo: Path | str = SHIPPED_ZOO) -> None:
        zoo = Path(zoo)
        language, spelling = LanguageModel(zoo), SpellingModel(zoo)
        weights_model, weights = open_weights(zoo)
        word_network = WordNetwork(zoo)
        self._hybrid = HybridEngine(Decoder(language, spelling, weights, word_network))
        self._networks = {"gru": WordEngine(word_network)}
        self._english = EnglishModes(zoo, language)
        models = (language.model, spelling.model, weights_model)
        self.cards: dict[str, Card] = {model.folder.name: model.card for model in models}
        # Compile the kernels now, and not in each worker on its first request.
        self.convert("mama office yanawa")

    def convert(self, text: str, **options: Any) -> Conversion:
        """`options` are the fields of `Options`."""
        return self.convert_many([text], **options)[0]

    def convert_many(self, texts: Iterable[str], **options: Any) -> list[Conversion]:
        """Gives what `convert` gives for each text, several times faster."""
        chosen = Options(**options)
        results = self._hybrid.convert(texts, chosen)
        if chosen.engine != "hybrid":
            results = self._networks[chosen.engine].convert(results, chosen)
        if chosen.english != "keep" or chosen.translate:
            results = [self._english.apply(segments, chosen) for segments in results]
        return [Conversion(segments) for segments in results]
