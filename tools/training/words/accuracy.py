"""Scores a system's candidates for a list of words."""

from collections.abc import Sequence

from liyanna.scoring.error_rates import closest
from tools.training.words.lists import Word


def word_scores(candidates: Sequence[Sequence[str]], words: Sequence[Word]) -> dict[str, float]:
    """Every code point counts, joiners too. `cer` compares the first candidate with its closest spelling."""
    first = top_five = edits = letters = 0
    for texts, (_, spellings) in zip(candidates, words, strict=True):
        best = texts[0] if texts else ""
        first += best in spellings
        top_five += not set(texts[:5]).isdisjoint(spellings)
        distance, nearest = closest(best, spellings)
        edits += distance
        letters += len(spellings[nearest])
    return {"accuracy": first / len(words), "top_5": top_five / len(words), "cer": edits / letters}
