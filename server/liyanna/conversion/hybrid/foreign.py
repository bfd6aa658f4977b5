"""Leaves alone a line that is clearly in another language."""

from collections.abc import Sequence

from liyanna.conversion.hybrid.constants import count, number
from liyanna.conversion.result import Segment
from liyanna.detection import Detector

_WORDS, _SHARE, _PROBABILITY = count("foreign words"), number("foreign share"), number("foreign probability")


def leave_if_foreign(words: Sequence[Segment], strange: int, detector: Detector) -> None:
    """`strange` of the line's words are neither known Singlish nor English. That test is cheap, so it comes first."""
    if len(words) < _WORDS or strange < _SHARE * len(words):
        return
    if detector.detect(" ".join([word.source for word in words])).probability <= _PROBABILITY:
        for word in words:
            if not word.pinned:
                word.text, word.kind, word.alternatives, word.confidence = word.source, "other", [], 1.0
