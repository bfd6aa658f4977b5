"""The measures of a conversion that go beyond error rates."""

from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from liyanna.conversion.result import Conversion
from liyanna.scoring.error_rates import words


def errors_by_row(conversions: Sequence[Conversion], references: Sequence[str]) -> list[tuple[int, int]]:
    """Each row's word errors, and the words in its reference."""
    rows = (
        (words(conversion.text), words(reference))
        for conversion, reference in zip(conversions, references, strict=True)
    )
    return [(Levenshtein.distance(got, wanted), len(wanted)) for got, wanted in rows]


def offered_share(conversions: Sequence[Conversion], references: Sequence[str]) -> float:
    """The share of reference words that are among the readings offered for their row."""
    hits = []
    for conversion, reference in zip(conversions, references, strict=True):
        readings = (text for segment in conversion.segments for text in (segment.text, *segment.alternatives))
        offered = set(words(" ".join(readings)))
        hits += [word in offered for word in words(reference)]
    return sum(hits) / len(hits)


def meant_share(conversions: Sequence[Conversion], meant: Sequence[str]) -> float:
    """The share of rows whose output holds every word that was meant."""
    rows = zip(conversions, meant, strict=True)
    return sum(set(words(wanted)) <= set(words(conversion.text)) for conversion, wanted in rows) / len(meant)
