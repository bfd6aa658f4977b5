"""What a caller can ask of a conversion."""

from functools import cached_property
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, ValidationInfo, field_validator

EnglishMode = Literal["keep", "spell", "translate"]
Engine = Literal["hybrid", "exact", "gru", "lstm"]
MAX_ALTERNATIVES = 10
MAX_SUGGESTIONS = 10


class Options(BaseModel):
    """The options of a conversion. The web API adds its size limits to this schema."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    english: EnglishMode = Field(
        default="keep", description="Keep English words, spell them in Sinhala, or translate them."
    )
    engine: Engine = Field(
        default="hybrid", description="The default engine, the key scheme letter for letter, or one network alone."
    )
    alternatives: int = Field(
        default=0, ge=0, le=MAX_ALTERNATIVES, description="Other readings for each word, best first."
    )
    context: str = Field(default="", description="Text before this one. Its end guides the choice; it is not returned.")
    dictionary: dict[str, str] = Field(default={}, description="Typed word or phrase → wanted text. Always wins.")
    prefer: dict[str, dict[str, NonNegativeInt]] = Field(
        default={}, description="Typed word → {chosen text: times chosen}. A bonus that grows with the count."
    )
    translate: list[str] = Field(default=[], description="English words to translate whatever the mode.")
    unfinished: bool = Field(
        default=False, description="The text ends in a word that is still being typed, not at the end of a sentence."
    )
    suggestions: int = Field(
        default=0,
        ge=0,
        le=MAX_SUGGESTIONS,
        description="With `unfinished`: the last word's readings, and longer words that it may become, best first.",
    )
    only_singlish: bool = Field(default=False, description="Leave a text alone unless the detector calls it Singlish.")

    @field_validator("suggestions")
    @classmethod
    def _needs_unfinished(cls, count: int, info: ValidationInfo) -> int:
        if count and not info.data.get("unfinished"):
            raise ValueError("suggestions are for a word that is still being typed: set `unfinished` too")
        return count

    @cached_property
    def named_english(self) -> frozenset[str]:
        """The entries of `translate`, in lower case with single spaces."""
        return frozenset(" ".join(entry.lower().split()) for entry in self.translate)
