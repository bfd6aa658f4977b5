"""The default engine's models, as the zoo stores them. docs/models.md describes the files."""

from pathlib import Path
from typing import NamedTuple

from liyanna.conversion.hybrid.models.context import ContextNetwork
from liyanna.conversion.hybrid.models.language import LanguageModel
from liyanna.conversion.hybrid.models.spelling import SpellingModel
from liyanna.conversion.hybrid.models.weights import Weights


class Models(NamedTuple):
    """Trainers try a model of their own with `_replace`."""

    language: LanguageModel
    spelling: SpellingModel
    context: ContextNetwork
    weights: Weights

    @classmethod
    def open(cls, zoo: Path) -> "Models":
        language = LanguageModel(zoo)
        return cls(language, SpellingModel(zoo, language), ContextNetwork(zoo, language), Weights(zoo))
