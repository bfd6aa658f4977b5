"""Leaves alone a line that is clearly in another language, or in English."""

from collections.abc import Sequence

from liyanna.conversion.hybrid.constants import count, number
from liyanna.conversion.hybrid.models.strings import Strings
from liyanna.conversion.result import Segment
from liyanna.detection import Detector

_WORDS, _SHARE, _PROBABILITY = count("foreign words"), number("foreign share"), number("foreign probability")
_STRANGERS, _ENGLISH_PROBABILITY = count("foreign strangers"), number("english probability")


def leave_if_foreign(words: Sequence[Segment], strange: int, detector: Detector) -> None:
    """`strange` of the line's words are neither known Singlish nor English. That test is cheap, so it comes first."""
    if len(words) < _WORDS or strange < max(_STRANGERS, _SHARE * len(words)):
        return
    if detector.detect(" ".join([word.source for word in words])).probability <= _PROBABILITY:
        for word in words:
            if not word.pinned:
                word.text, word.kind, word.alternatives, word.confidence = word.source, "other", [], 1.0


def leave_if_english(words: Sequence[Segment], english: Strings, detector: Detector) -> None:
    """Many short English words are Singlish too, and a line of two or three has little context to tell them by."""
    converted = [word for word in words if word.kind == "sinhala" and not word.pinned]
    if (
        len(words) < 2
        or not 0 < len(converted) <= _WORDS
        or any(english.find(word.source.lower()) < 0 for word in converted)
    ):
        return
    if detector.detect(" ".join([word.source for word in words])).probability <= _ENGLISH_PROBABILITY:
        for word in converted:
            if word.alternatives:
                word.alternatives = [word.text, *(other for other in word.alternatives if other != word.source)][
                    : len(word.alternatives)
                ]
            word.text, word.kind, word.confidence = word.source, "english", 0.5
