"""Writes the `spelling` model's files."""

from collections import defaultdict
from collections.abc import Mapping, Set
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from liyanna.building.arrays import save_arrays, sizes_of, to_cost
from liyanna.conversion.hybrid.candidates.search import search
from liyanna.conversion.hybrid.models.language import VOCABULARY_SETTING, LanguageModel
from liyanna.conversion.hybrid.models.spelling import AS_TYPED, UNSEEN, Spellings
from liyanna.conversion.hybrid.models.strings import frozen, pack
from liyanna.text.latin import MAX_WORD_LETTERS

Pair = tuple[str, str]
"""A plain typed word and its reading. English reads as itself."""

_PRECOMPUTED = 13_500
"""So many of the commonest spellings have their lexicon search done beforehand."""


class Evidence(NamedTuple):
    usage: Mapping[Pair, float]
    """Probabilities in real comments."""
    sightings: Mapping[Pair, int]
    endorsed: Set[Pair]


def save_spelling(
    folder: Path,
    language: LanguageModel,
    model: Spellings,
    english: Mapping[str, float],
    letter_models: tuple[np.ndarray, np.ndarray],
    evidence: Evidence,
) -> dict[str, Any]:
    """`letter_models` are those of English and of Singlish. Returns the card's settings."""
    ids = {word: token for token, word in enumerate(language.vocabulary)}
    english_words = sorted(english)
    by_spelling: dict[str, list[Pair]] = defaultdict(list)
    for typed, word in sorted({*evidence.usage, *evidence.sightings, *evidence.endorsed}):
        if (typed == word or word in ids) and typed.isascii() and typed.isalpha() and len(typed) <= MAX_WORD_LETTERS:
            by_spelling[typed].append((typed, word))
    pairs = [pair for each in by_spelling.values() for pair in sorted(each, key=lambda at: -evidence.usage.get(at, 0))]
    owners = np.repeat(np.arange(len(by_spelling)), [len(each) for each in by_spelling.values()])
    usage = np.array([evidence.usage.get(pair, 0.0) for pair in pairs])
    cost = to_cost(np.bincount(owners, usage, len(by_spelling)))

    spellings, frozen_model = list(by_spelling), Spellings(*map(frozen, model))
    matches: list[tuple[int, int]] = []
    commonest = np.argsort(cost, kind="stable")[:_PRECOMPUTED]
    for index in sorted(commonest[cost[commonest] < UNSEEN].tolist()):
        for first, second, _ in search(language.trie, frozen_model, pack([spellings[index]]).codes[:-1]):
            matches += [(index, first), (index, ~second)] if second >= 0 else [(index, first)]
    searched, tokens = np.array(matches, np.int32).reshape(-1, 2).T

    arrays = {
        **model._asdict(),
        "english_words": pack(english_words).codes,
        "english_cost": to_cost(np.array([english[word] for word in english_words])),
        "english_token": np.array([ids.get(word, language.english) for word in english_words], np.int32),
        "english_letters": letter_models[0],
        "singlish_letters": letter_models[1],
        "seen": pack(spellings).codes,
        "seen_cost": cost,
        "seen_readings": sizes_of(owners, len(spellings)),
        "seen_matches": sizes_of(searched, len(spellings)),
        "matches": tokens,
        "reading_token": np.array([AS_TYPED if typed == word else ids[word] for typed, word in pairs], np.int32),
        "reading_usage": to_cost(usage),
        "reading_sightings": np.array([min(evidence.sightings.get(pair, 0), 65535) for pair in pairs], np.uint16),
        "reading_endorsed": np.array([pair in evidence.endorsed for pair in pairs], np.uint8),
    }
    save_arrays(folder, arrays)
    return {VOCABULARY_SETTING: language.checksum, "english_words": len(english_words), "spellings": len(spellings)}
