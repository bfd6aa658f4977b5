"""METEOR over exact matches (Lavie and Agarwal 2007). Its stem and synonym stages exist for English, not Sinhala."""

from collections import defaultdict
from collections.abc import Sequence

# The paper's parameters for English, which are also NLTK's defaults.
RECALL_WEIGHT = 0.9
PENALTY_EXPONENT = 3
MAX_PENALTY = 0.5


def meteor(hypothesis: Sequence[str], reference: Sequence[str]) -> float:
    """Score two token lists, ignoring case."""
    links = _align(hypothesis, reference)
    if not links:
        return 0.0
    precision, recall = len(links) / len(hypothesis), len(links) / len(reference)
    mean = precision * recall / (RECALL_WEIGHT * precision + (1 - RECALL_WEIGHT) * recall)
    chunks = sum((left - 1, right - 1) not in links for left, right in links)
    return mean * (1 - MAX_PENALTY * (chunks / len(links)) ** PENALTY_EXPONENT)


def _align(hypothesis: Sequence[str], reference: Sequence[str]) -> set[tuple[int, int]]:
    """Link the positions of equal tokens. Repeats pair off from the end, which is NLTK's choice."""
    in_hypothesis, in_reference = _positions(hypothesis), _positions(reference)
    return {
        link
        for token, positions in in_hypothesis.items()
        for link in zip(reversed(positions), reversed(in_reference[token]), strict=False)
    }


def _positions(tokens: Sequence[str]) -> dict[str, list[int]]:
    positions = defaultdict(list)
    for position, token in enumerate(tokens):
        positions[token.lower()].append(position)
    return positions
