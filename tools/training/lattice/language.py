"""Builds the `language` model: vocabulary, bigrams, word traits, the sound trie and the syllables."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from liyanna.building.language import name_syllables, save_language, word_syllables
from liyanna.conversion.hybrid.models.language import CLASS_TOKENS, ENGLISH, REGISTERS, UNKNOWN
from tools.training.lattice import ngrams
from tools.training.lattice.labelled import Labelled
from tools.training.lattice.lexicon import DICTIONARIES, Lexicon, is_sinhala
from tools.training.lattice.streams import Stream

_ENGLISH_TOKENS = 1500
_BIGRAMS = 165_000
_DIALOGUE_SHARE = 0.1
"""The share of the unigram distribution taken from the subtitle word list, which has no bigrams."""
_COUNT_POWER = 0.3
"""When the vocabulary is chosen, a word's count in each corpus is damped: being in many of them says more."""
_WIDE_RANGING = ("wikipedia", "flores")
_TRUSTED = 3.0
"""A sighting in one of those, or in labelled pairs, counts this much, and being in a word list counts 1."""
_COMMONEST = 10_000
"""New words are rare ones, so the syllables are learned without these."""


def choose_vocabulary(lexicon: Lexicon, streams: Sequence[Stream], labelled: Labelled, size: int) -> list[str]:
    """The `size` likeliest Sinhala words, those that labels use coming first."""
    pairs = labelled.words.keys() - set(labelled.names), chain(*labelled.sentences)
    paired = [{lexicon.standard(word, "formal") for _, word in each if is_sinhala(word)} for each in pairs]
    weight = dict.fromkeys(lexicon.words.union(*paired), 0.0)
    # The converted comments can only repeat an earlier vocabulary.
    for stream in (each for each in streams if each.register != "converted"):
        worth = 1 if stream.register == "formal" else 0.8 * stream.weight**0.5
        worth = _TRUSTED if any(name in stream.path for name in _WIDE_RANGING) else worth
        for word, count in lexicon.counts([stream]).items():
            if word in weight:
                weight[word] += worth * count**_COUNT_POWER
    lists = [(set(lexicon.listed(name, "dialogue")), 1.0) for name in lexicon.lists]
    for words, worth in (*lists, *((words, _TRUSTED) for words in paired)):
        for word in words & weight.keys():
            weight[word] += worth
    return sorted(weight, key=lambda word: (word not in lexicon.approved, -weight[word], len(word), word))[:size]


def build_language(
    folder: Path, lexicon: Lexicon, streams: Sequence[Stream], labelled: Labelled, size: int
) -> dict[str, Any]:
    english = Counter[str]()
    for stream in streams:
        english.update(
            {word: stream.weight * n for word, n in stream.counts().items() if "a" <= word[0] <= "z" and word.isascii()}
        )
    sinhala = choose_vocabulary(lexicon, streams, labelled, size)
    words = sorted([*CLASS_TOKENS, *sinhala, *(word for word, _ in english.most_common(_ENGLISH_TOKENS))])
    ids = {word: token for token, word in enumerate(words)}

    def vector(counts: Mapping[str, float]) -> np.ndarray:
        known = [word for word in counts if word in ids]
        return np.bincount(np.array([ids[word] for word in known], int), [counts[word] for word in known], len(ids))

    tokens = [token_ids(stream, lexicon, ids) for stream in streams]
    by_register = {register: np.zeros(len(ids)) for register in (*REGISTERS, "english", "converted")}
    for stream, numbers in zip(streams, tokens, strict=True):
        by_register[stream.register] += np.bincount(numbers, minlength=len(ids))
    subtitles = vector(lexicon.listed("subtitle-words", "dialogue"))
    by_register["dialogue"] += subtitles

    prior = subtitles + 0.3  # So that a word found only in a list has some probability.
    weights = np.repeat([stream.weight for stream in streams], [len(numbers) for numbers in tokens])
    bigrams = ngrams.estimate(np.concatenate(tokens), weights, prior / prior.sum(), _DIALOGUE_SHARE, _BIGRAMS)
    in_sinhala = np.array([not word.isascii() for word in words])
    traits = _counted_traits(by_register, in_sinhala) | {
        "listed": vector({word: 1 for name in DICTIONARIES for word in lexicon.listed(name, "formal")}),
        "labelled": vector({word: 1 for _, word in labelled.endorsed}),
        "orthodox": vector(lexicon.orthodoxy),
        "ending": np.log1p(vector(_endings(lexicon.words))) / 2,
    }
    common = {
        words[token] for token in np.argsort(bigrams.unigram_cost, kind="stable")[: min(_COMMONEST, len(words) // 2)]
    }
    by_words = word_syllables(sorted(lexicon.words - common))
    names = name_weights(word for _, word in labelled.names)
    syllables = by_words, name_syllables(names) if names else by_words
    return save_language(folder, words, bigrams, {name: row * in_sinhala for name, row in traits.items()}, syllables)


def name_weights(names: Iterable[str]) -> dict[str, float]:
    return {name: count**0.5 for name, count in sorted(Counter(names).items()) if not name.isascii()}


def token_ids(stream: Stream, lexicon: Lexicon, ids: Mapping[str, int]) -> np.ndarray:
    forms = (lexicon.standard(word, stream.register) for word in stream.words)
    return np.array([ids.get(word, ids[ENGLISH if word.isascii() else UNKNOWN]) for word in forms])[stream.tokens]


def _endings(words: set[str]) -> Counter[str]:
    """How often each word turns one known word into another."""
    splits = ((word[:cut], word[cut:]) for word in words for cut in range(3, len(word)))
    return Counter(ending for stem, ending in splits if ending in words and stem in words)


def rarity(counts: np.ndarray) -> np.ndarray:
    return 2 / np.sqrt(counts + 0.5)


def _counted_traits(counts: Mapping[str, np.ndarray], in_sinhala: np.ndarray) -> dict[str, np.ndarray]:
    """The traits that follow from each word's count in each register."""
    written = np.sum([counts[register] for register in REGISTERS], axis=0) * in_sinhala
    overall = (written + 0.5) / (written + 0.5).sum()

    def frequency(count: np.ndarray) -> np.ndarray:
        padded = count * in_sinhala + (0.05 * count[in_sinhala].sum() + 1e-9) * overall
        return padded / padded.sum()

    frequencies = np.array([frequency(counts[register]) for register in REGISTERS])
    return {
        **dict(zip(REGISTERS, np.log(frequencies / frequencies.mean(axis=0)), strict=True)),
        "edited": np.log(frequency(counts["letters"] + counts["formal"]) / overall),
        "rare": rarity(written),
    }
