"""The converter: Singlish in, Sinhala out."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args

from liyanna.conversion.context_network import ContextNetwork
from liyanna.conversion.decoder import Decoder, open_weights
from liyanna.conversion.english import EnglishModes
from liyanna.conversion.hybrid import HybridEngine
from liyanna.conversion.language_model import LanguageModel
from liyanna.conversion.options import Engine, EnglishMode, Options
from liyanna.conversion.result import Conversion
from liyanna.conversion.sentence_engine import SentenceEngine
from liyanna.conversion.spelling_model import SpellingModel
from liyanna.conversion.word_engine import WordEngine
from liyanna.conversion.word_network import WordNetwork
from liyanna.zoo import SHIPPED_ZOO, Card


class Converter:
    """Loads the models once. It keeps nothing between calls, so threads and forked workers can share one."""

    engines: tuple[Engine, ...] = get_args(Engine)
    english_modes: tuple[EnglishMode, ...] = get_args(EnglishMode)

    def __init__(self, zoo: Path | str = SHIPPED_ZOO) -> None:
        zoo = Path(zoo)
        language, spelling = LanguageModel(zoo), SpellingModel(zoo)
        weights_model, weights = open_weights(zoo)
        words, context, sentences = WordNetwork(zoo), ContextNetwork(zoo, language), SentenceEngine(zoo)
        self._hybrid = HybridEngine(Decoder(language, spelling, weights, words, context))
        self._networks: dict[Engine, WordEngine | SentenceEngine] = {"gru": WordEngine(words), "lstm": sentences}
        self._english = EnglishModes(zoo, language)
        models = (language.model, spelling.model, context.model, weights_model, words.model, sentences.model)
        self.cards: dict[str, Card] = {model.folder.name: model.card for model in models}
        self.cards["english"] = self._english.card
        # Compile every kernel now, and not in each worker on its first request.
        self.convert("mama office ekata yanawa", english="translate", alternatives=1)

    def convert(self, text: str, **options: Any) -> Conversion:
        """`options` are the fields of `Options`."""
        return self.convert_many([text], **options)[0]

    def convert_many(self, texts: Iterable[str], **options: Any) -> list[Conversion]:
        """Gives what `convert` gives for each text, faster."""
        if isinstance(texts, str):
            raise TypeError("convert_many takes a list of texts; use convert for one")
        chosen = Options(**options)
        results = self._hybrid.convert(texts, chosen)
        if chosen.engine != "hybrid":
            results = self._networks[chosen.engine].convert(results, chosen)
        if chosen.english != "keep" or chosen.translate:
            results = [self._english.apply(segments, chosen) for segments in results]
        return [Conversion(segments) for segments in results]
