"""How much one request may hold. /v1/models publishes these."""

from typing import Self

from pydantic import BaseModel, Field

from liyanna.web.settings import Settings

ENTRY_CHARACTERS = 200
CHOICES = 20
CHOICE_CHARACTERS = 64
MAX_TIMES_CHOSEN = 1_000_000
SCORE_TEXT_CHARACTERS = 2_000
SCORE_REFERENCES = 10
SUGGESTIONS = 10
MARKS_IN_A_ROW = 30
"""Unicode's bound for stream-safe text (UAX #15). Normalising a run of combining marks takes quadratic time."""

_BODY_BYTES_PER_CHARACTER = 50
"""JSON can spend 12 bytes on one character. The rest is room for the context and the word options."""
_TAUGHT_PER_CHARACTER = 20


class Limits(BaseModel):
    characters: int = Field(description="Characters (code points) in a convert or detect request, over all its texts.")
    network_characters: int = Field(description="The same, when the engine is a network alone.")
    texts: int = Field(description="Texts in a batch.")
    option_entries: int = Field(description="Entries in each of `dictionary`, `prefer` and `translate`.")
    entry_characters: int = Field(default=ENTRY_CHARACTERS, description="Characters in a word of those options.")
    taught_characters: int = Field(
        description="Characters in the `dictionary` and `prefer` entries used, each counted for every use of its word."
    )
    body_bytes: int = Field(description="Bytes in the body of a convert or detect request.")
    score_pairs: int = Field(default=10_000, description="Pairs in a score request.")
    score_characters: int = Field(
        default=1_800_000,
        description="Characters compared in a score request. A text counts for every text that it is compared with, "
        "as its length plus 10, and more if it is long. Punctuation, symbols and later scripts count fourfold. "
        "chrF++ adds half, and TER more the further an output is from its reference.",
    )
    score_characters_by_tokenizer: dict[str, int] = Field(
        default={"char": 900_000, "unit": 1_000_000, "moses": 600_000, "moses-stock": 600_000},
        description="The same, for the slower tokenizers.",
    )
    score_text_characters: int = Field(default=SCORE_TEXT_CHARACTERS, description="Characters in one text of a pair.")
    score_references: int = Field(default=SCORE_REFERENCES, description="References in one pair.")
    score_body_bytes: int = Field(default=8_000_000, description="Bytes in the body of a score request.")

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(
            characters=settings.max_characters,
            network_characters=min(settings.max_network_characters, settings.max_characters),
            texts=settings.max_texts,
            option_entries=settings.max_option_entries,
            taught_characters=settings.max_characters * _TAUGHT_PER_CHARACTER,
            body_bytes=max(1_000_000, settings.max_characters * _BODY_BYTES_PER_CHARACTER),
        )
