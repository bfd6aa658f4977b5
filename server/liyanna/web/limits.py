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
MARKS_IN_A_ROW = 30
"""Unicode's bound for stream-safe text (UAX #15). Normalising a run of combining marks takes quadratic time."""

_BODY_BYTES_PER_CHARACTER = 50
"""JSON can spend 12 bytes on one character. The rest is room for the context and the word options."""


class Limits(BaseModel):
    characters: int = Field(description="Characters (code points) in a convert or detect request, over all its texts.")
    network_characters: int = Field(description="The same, when the engine is a network alone.")
    texts: int = Field(description="Texts in a batch.")
    option_entries: int = Field(description="Entries in each of `dictionary`, `prefer` and `translate`.")
    entry_characters: int = Field(default=ENTRY_CHARACTERS, description="Characters in a word of those options.")
    body_bytes: int = Field(description="Bytes in the body of a convert or detect request.")
    score_pairs: int = Field(default=10_000, description="Pairs in a score request.")
    score_characters: int = Field(
        default=1_600_000,
        description="Characters compared in a score request. Each text counts once for every text it is compared with.",
    )
    score_characters_by_tokenizer: dict[str, int] = Field(
        default={"unit": 1_000_000, "moses": 300_000, "moses-stock": 300_000},
        description="The same, for the slower tokenizers.",
    )
    score_text_characters: int = Field(default=SCORE_TEXT_CHARACTERS, description="Characters in one text of a pair.")
    score_references: int = Field(default=SCORE_REFERENCES, description="References in one pair.")
    score_body_bytes: int = Field(default=12_000_000, description="Bytes in the body of a score request.")

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(
            characters=settings.max_characters,
            network_characters=min(settings.max_network_characters, settings.max_characters),
            texts=settings.max_texts,
            option_entries=settings.max_option_entries,
            body_bytes=max(1_000_000, settings.max_characters * _BODY_BYTES_PER_CHARACTER),
        )
