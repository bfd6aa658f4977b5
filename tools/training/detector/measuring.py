"""Measures the detector on whole comments, on short excerpts, and on comments as they are typed."""

import random
from statistics import fmean

from liyanna.conversion.hybrid.constants import number
from liyanna.detection import Detector, latin_words
from liyanna.text.sinhala import WORD
from tools.evaluation.sets import drop_vowels
from tools.training.detector.examples import excerpt
from tools.training.detector.splits import ENGLISH, Unseen

SHORT = range(2, 6)
"""The words of a short text."""
SURE = 0.97
"""The probability from which extension/service/service.js lets a server see a text."""
LONG = 5
"""The words from which a comment in another language should be left alone."""

Token = tuple[str, bool]
"""As typed, and whether it is a Sinhala word."""


def measure(detector: Detector, unseen: Unseen) -> dict[str, float]:
    """The share of each set that is called Singlish; that a server may see; that may be left alone as foreign."""
    sets = make_sets(unseen)
    found = {name: [detector.detect(text) for text in texts] for name, texts in sets.items() if texts}
    scores = {name: fmean(result.singlish for result in results) for name, results in found.items()}
    scores["sent_short"] = fmean(result.probability >= SURE for result in found["short"])
    for name, mid_word in ("sent_english_start", False), ("sent_english_start_mid_word", True):
        scores[name] = fmean(
            any(detector.detect(text).probability >= SURE for text in starts(line, mid_word)) for line in sets[ENGLISH]
        )
    for name in "singlish", *unseen.others:
        long = [result for text, result in zip(sets[name], found[name], strict=True) if len(latin_words(text)) >= LONG]
        if long:
            scores[f"foreign_{name}"] = fmean(result.probability <= number("foreign probability") for result in long)
    return scores


def make_sets(unseen: Unseen) -> dict[str, list[str]]:
    """An excerpt is Singlish if its reference has a Sinhala word, and has English if that keeps a word in Latin."""
    rng = random.Random(0)
    singlish = [row["singlish"] for row in unseen.singlish]
    pieces = _excerpts([_tokens(row["singlish"], row["keep"]) for row in unseen.singlish], rng)
    short = [piece for piece in pieces if any(sinhala for _, sinhala in piece)]
    mixed = [piece for piece in short if not all(sinhala for _, sinhala in piece)]

    def typed(pieces: list[tuple[Token, ...]], dropped: float = 0) -> list[str]:
        return [" ".join(drop_vowels(word, dropped * sinhala, rng) for word, sinhala in piece) for piece in pieces]

    sets = {"singlish": singlish, **unseen.others}
    sets["singlish_2_to_5_words"] = [text for text in singlish if len(latin_words(text)) in SHORT]
    for name, count in (ENGLISH, 1), (ENGLISH, 2), ("singlish", 2), ("singlish", 3):
        sets[f"{name}_first_{count}"] = [" ".join(line.split()[:count]) for line in sets[name]]
    for name, chosen in ("short", short), ("short_mixed", mixed):
        sets |= {name: typed(chosen), f"{name}_half_vowels": typed(chosen, 0.5), f"{name}_no_vowels": typed(chosen, 1)}
    sets["short_english"] = typed(_excerpts([_tokens(line, line) for line in sets[ENGLISH]], rng))
    sets["short_english_within_singlish"] = typed([piece for piece in pieces if piece not in short])
    return sets


def starts(comment: str, mid_word: bool) -> list[str]:
    """The comment after each of its second to fifth words, or within them. One word is never sent unasked."""
    words = [word for word, _ in _tokens(comment, comment)][: max(SHORT)]
    return [
        " ".join([*words[:place], word[:letters]])
        for place, word in enumerate(words[1:], 1)
        for letters in (range(2, len(word)) if mid_word else [len(word)])
    ]


def _tokens(typed: str, reference: str) -> list[Token]:
    pairs = zip(typed.split(), reference.split(), strict=True)
    return [(word, bool(WORD.search(written))) for word, written in pairs if latin_words(word)]


def _excerpts(comments: list[list[Token]], rng: random.Random) -> list[tuple[Token, ...]]:
    """One of each length from each comment."""
    return [excerpt(tokens, length, rng) for tokens in comments for length in SHORT if length <= len(tokens)]
