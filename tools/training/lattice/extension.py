"""Adds a corpus of one's own to the zoo's vocabulary, bigrams and labels, and keeps all that the zoo knew."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

import numpy as np

from liyanna.building.arrays import to_cost
from liyanna.building.language import Bigrams, save_language
from liyanna.building.spelling import Evidence, Pair, save_spelling
from liyanna.conversion.hybrid.constants import NATS_PER_STEP
from liyanna.conversion.hybrid.models import Models
from liyanna.conversion.hybrid.models.language import TRAIT_STEP, TRAITS, LanguageModel
from liyanna.conversion.hybrid.models.spelling import AS_TYPED, UNSEEN
from tools.training.lattice.labelled import Labelled
from tools.training.lattice.language import rarity
from tools.training.lattice.lexicon import is_sinhala
from tools.training.lattice.streams import Stream

_PRIOR_WORDS = 1_000_000
"""The zoo counts as a corpus of this many words. It read far more, but one's own text is nearer the mark."""
_OWN_WEIGHT = 10
"""So a word seen once in one's own text is as trusted as one seen this often in the zoo's."""


def _chances(costs: np.ndarray) -> np.ndarray:
    return np.exp(-NATS_PER_STEP * costs)


def _own_pairs(labelled: Labelled) -> Counter[Pair]:
    return labelled.words + Counter(chain(*labelled.sentences, *labelled.comments))


def extend_language(folder: Path, old: LanguageModel, streams: Sequence[Stream], labelled: Labelled) -> dict[str, Any]:
    counts = sum((Counter(stream.counts()) for stream in streams), Counter(word for _, word in _own_pairs(labelled)))
    words = sorted({*old.vocabulary, *filter(is_sinhala, counts)})
    ids = {word: token for token, word in enumerate(words)}
    places = np.array([ids[word] for word in old.vocabulary])
    own = np.array([counts[word] for word in words], float)

    mass, backoff = own.copy(), np.zeros(len(words), np.uint8)
    mass[places] += _PRIOR_WORDS * _chances(old.ngrams.unigram_cost)
    backoff[places] = old.ngrams.backoff
    known = zip(
        np.repeat(places, np.diff(old.ngrams.start)).tolist(), places[old.ngrams.bigrams >> 8].tolist(), strict=True
    )
    chances = dict(zip(known, _chances(old.ngrams.bigrams & 255).tolist(), strict=True))
    runs = (pairwise(ids.get(stream.words[token], -1) for token in stream.tokens.tolist()) for stream in streams)
    for (first, second), count in Counter(chain(*runs)).items():
        if count > 1 and min(first, second) >= 0:
            chances[first, second] = max(chances.get((first, second), 0), (count - 1) / mass[first])
    pairs = np.array(list(chances))
    bigrams = Bigrams(
        to_cost(mass / mass.sum()), backoff, pairs[:, 0], pairs[:, 1], to_cost(np.array(list(chances.values())))
    )

    traits = np.zeros((len(TRAITS), len(words)))
    traits[TRAITS.index("rare")] = rarity(_OWN_WEIGHT * own)
    traits[:, places] = TRAIT_STEP * old.traits
    syllables = old.model.array("word_syllables"), old.model.array("name_syllables")
    return save_language(folder, words, bigrams, dict(zip(TRAITS, traits, strict=True)), syllables)


def seen_pairs(models: Models) -> list[Pair]:
    """The spelling and the text of each of the zoo's seen readings, in their order."""
    seen, vocabulary = models.spelling.seen, list(models.language.vocabulary)
    spellings = np.repeat(np.array(list(models.spelling.seen_spellings), object), np.diff(seen.start))
    tokens = seen.token.tolist()
    return [
        (typed, typed if token == AS_TYPED else vocabulary[token])
        for typed, token in zip(spellings, tokens, strict=True)
    ]


def extend_spelling(folder: Path, old: Models, language: LanguageModel, labelled: Labelled) -> dict[str, Any]:
    spelling, seen, pairs = old.spelling, old.spelling.seen, seen_pairs(old)
    evidence = Evidence(
        dict(zip(pairs, np.where(seen.usage < UNSEEN, _chances(seen.usage), 0).tolist(), strict=True)),
        Counter(dict(zip(pairs, seen.sightings.tolist(), strict=True))) + _own_pairs(labelled),
        {pair for pair, endorsed in zip(pairs, seen.endorsed, strict=True) if endorsed},
    )
    english = dict(zip(spelling.english_words, _chances(spelling.english.cost).tolist(), strict=True))
    letters = spelling.english.letters, spelling.english.singlish_letters
    return save_spelling(folder, language, spelling.spellings, english, letters, evidence)
