"""The bodies of requests and replies. Validation and /openapi.json both come from these models."""

from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, create_model

from liyanna.conversion.options import Engine, EnglishMode, Options
from liyanna.conversion.result import Kind
from liyanna.scoring import schema as scoring
from liyanna.web.admission.limits import (
    CHOICE_CHARACTERS,
    CHOICES,
    ENTRY_CHARACTERS,
    MAX_TIMES_CHOSEN,
    SCORE_REFERENCES,
    SCORE_TEXT_CHARACTERS,
    Limits,
)
from liyanna.zoo import Card

Body = TypeVar("Body", bound=BaseModel)

Entry = Annotated[str, Field(max_length=ENTRY_CHARACTERS)]
Choice = Annotated[str, Field(max_length=CHOICE_CHARACTERS)]
Choices = Annotated[dict[Choice, Annotated[int, Field(ge=0, le=MAX_TIMES_CHOSEN)]], Field(max_length=CHOICES)]
Sentence = Annotated[str, Field(max_length=SCORE_TEXT_CHARACTERS)]


def _about(model: type[BaseModel], field: str) -> str | None:
    return model.model_fields[field].description


class RequestOptions(Options):
    """The library's options, with a bound on each entry: a long one is repeated in the reply for every word."""

    dictionary: dict[Entry, Entry] = Field({}, description=_about(Options, "dictionary"))
    prefer: dict[Entry, Choices] = Field({}, description=_about(Options, "prefer"))
    translate: list[Entry] = Field([], description=_about(Options, "translate"))


class ConvertRequest(RequestOptions):
    text: str = Field(description="The text to convert.", examples=["mama gedara yanawa"])


class BatchRequest(RequestOptions):
    texts: list[str] = Field(description="Texts to convert, each by itself.", examples=[["oya kohomada", "hari"]])


class DetectRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    texts: list[str] = Field(description="Comments to judge.", examples=[["oya kohomada", "how are you"]])


class Pair(scoring.Pair):
    hypothesis: Sentence = Field(description=_about(scoring.Pair, "hypothesis"), examples=["මම ගෙදර යනවා"])
    references: list[Sentence] = Field(
        max_length=SCORE_REFERENCES, description=_about(scoring.Pair, "references"), examples=[["මම ගෙදර යනවා"]]
    )
    baseline: Sentence | None = Field(None, description=_about(scoring.Pair, "baseline"))


class ScoreRequest(scoring.ScoreRequest):
    pairs: list[Pair] = Field(min_length=1)  # type: ignore[assignment]


def limited(model: type[Body], limits: Limits) -> type[Body]:
    """`model` with this server's limit on the length of each field."""
    lengths = {
        "text": limits.characters,
        "texts": limits.texts,
        "pairs": limits.score_pairs,
        **dict.fromkeys(["dictionary", "prefer", "translate"], limits.option_entries),
    }
    fields: dict = {
        name: Annotated[field.annotation, field, Field(max_length=lengths[name], fail_fast=name != "text" or None)]
        for name, field in model.model_fields.items()
        if name in lengths
    }
    return create_model(model.__name__, __base__=model, **fields)


class Segment(BaseModel):
    source: str = Field(description="A stretch of the input.")
    text: str = Field(description="What it became.")
    kind: Kind
    alternatives: list[str] = Field(description="Other readings, best first.")
    confidence: float = Field(ge=0, le=1, description="The chance that the text is right; 1 for `other`.")


class ConvertReply(BaseModel):
    text: str
    segments: list[Segment] = Field(description="Their sources join to the input, and their texts to the output.")
    suggestions: list[str] = Field([], description="For the last word, best first. Present only if asked for.")


class BatchReply(BaseModel):
    results: list[ConvertReply]


class Detection(BaseModel):
    singlish: bool
    probability: float = Field(ge=0, le=1)


class DetectReply(BaseModel):
    results: list[Detection]


class ModelsReply(BaseModel):
    version: str
    engines: list[Engine]
    english_modes: list[EnglishMode]
    languages: list[str] = Field(description="The codes that /tl takes.")
    limits: Limits
    models: dict[str, Card]


class HealthReply(BaseModel):
    status: Literal["ok"]


class Error(BaseModel):
    code: str = Field(description="A fixed name for programs.")
    message: str = Field(description="For people. It names the field and the limit.")


class ErrorReply(BaseModel):
    error: Error
