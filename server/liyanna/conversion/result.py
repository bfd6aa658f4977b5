"""What a conversion returns."""

from dataclasses import dataclass, field
from typing import Any, Literal

Kind = Literal["sinhala", "english", "other"]


@dataclass(slots=True)
class Segment:
    """A stretch of the input, and what it became."""

    source: str
    text: str
    kind: Kind
    alternatives: list[str] = field(default_factory=list)
    pinned: bool = False
    """The user's own choice gave this text, so no English mode may change it."""
    confidence: float = 1.0
    """The chance that the text is right."""

    def as_dict(self) -> dict[str, Any]:
        return {
            "source": self.source,
            "text": self.text,
            "kind": self.kind,
            "alternatives": self.alternatives,
            "confidence": self.confidence,
        }


@dataclass(slots=True)
class Conversion:
    """Segments that partition the text: their sources join to the input, and their texts to the output."""

    segments: list[Segment]
    suggestions: list[str] | None = None
    """For the last word, if any were asked for."""

    @property
    def text(self) -> str:
        return "".join([segment.text for segment in self.segments])

    def as_dict(self) -> dict[str, Any]:
        result = {"text": self.text, "segments": [segment.as_dict() for segment in self.segments]}
        return result if self.suggestions is None else result | {"suggestions": self.suggestions}


def is_number_ending(segments: list[Segment], place: int) -> bool:
    """Whether the segment is typed straight onto the one before, as the `ta` of `8.30ta` is."""
    return place > 0 and segments[place - 1].source[-1:].isalnum()
