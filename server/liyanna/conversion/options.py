"""What a caller can ask of a conversion."""

from functools import cached_property
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt

EnglishMode = Literal["keep", "spell", "translate"]
Engine = Literal["hybrid", "gru", "lstm"]
MAX_ALTERNATIVES = 10


class Options(BaseModel):
    """The options of a conversion. The web API adds its size limits to this schema."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    english: EnglishMode = Field(
        default="keep", description="Keep English words, spell them in Sinhala, or translate them."
    )
    engine: Engine = Field(default="hybrid", description="The full lattice search, or one network alone.")
    alternatives: int = Field(
        default=0, ge=0, le=MAX_ALTERNATIVES, description="Other readings for each word, best first."
    )
    context: str = Field(default="", description="Text before this one. Its end guides the choice; it is not returned.")
    dictionary: dict[str, str] = Field(default={}, description="Typed word → wanted text. Always wins.")
    prefer: dict[str, dict[str, NonNegativeInt]] = Field(
        default={}, description="Typed word → {chosen text: times chosen}. A bonus that grows with the count."
    )
    translate: list[str] = Field(default=[], description="English words to translate whatever the mode.")

    @cached_property
    def named_english(self) -> frozenset[str]:
        """The entries of `translate`, in lower case with single spaces."""
        return frozenset(" ".join(entry.lower().split()) for entry in self.translate)
