"""Builds the `spelling` model: how Sinhala sounds are typed, the English word list, and the labelled spellings."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from liyanna.building.arrays import to_cost
from liyanna.building.spelling import Evidence, Pair, save_spelling
from liyanna.conversion.hybrid.constants import listed
from liyanna.conversion.hybrid.models.language import LanguageModel
from liyanna.conversion.hybrid.models.spelling import ALPHABET, BEFORE_A, LETTER_ORDER, Spellings
from liyanna.tables import read_table
from tools.corpora import read_lines
from tools.training.lattice.alignment import Pairs, learn
from tools.training.lattice.labelled import Labelled
from tools.training.lattice.self_training import Converted
from tools.training.lattice.streams import Stream
from tools.training.lattice.styles import learn_habits

_COUNT_POWER = 0.6
"""Counts are damped, so that the habits of a few common words do not stand for all words."""
_COMMENT_WEIGHT = 5
_CONVERTED_WEIGHT = 0.5
_SENTENCE_STYLE_WEIGHT = 8.0
_TABLED_COUNT = 5
_LEAST_USES = 3
_ENGLISH_WORD = re.compile("[a-z]+")
_ENGLISH_SHARES = {"list": 0.3, "posts": 0.2, "comments": 0.5}


def english_lists(data: Path) -> list[Path]:
    return sorted(data.glob("english/frequencies.txt*"))


def build_spelling(
    folder: Path,
    data: Path,
    language: LanguageModel,
    labelled: Labelled,
    read: Converted,
    streams: Sequence[Stream],
    seed: int,
) -> dict[str, Any]:
    """`read` holds the real comments as the zoo read them. Returns the card's settings."""
    converted = read.pairs + read.examined
    known = labelled.words + Counter(chain(*labelled.sentences))
    known.update(dict.fromkeys(labelled.endorsed, _COMMENT_WEIGHT))
    known.update({pair: _COMMENT_WEIGHT * count for pair, count in Counter(chain(*labelled.comments)).items()})
    known.update({pair: _COMMENT_WEIGHT * count for pair, count in read.chosen.items()})
    guessed = Counter(chain(*converted))
    model = _learn_sounds(known, guessed)

    people = [_sinhala(pairs) for pairs in (*labelled.sentences, *labelled.comments, *converted)]
    weights = np.where(np.arange(len(people)) < len(labelled.sentences), _SENTENCE_STYLE_WEIGHT, 1.0)
    keep = [index for index, pairs in enumerate(people) if pairs]
    model = model._replace(habits=learn_habits(model, [people[index] for index in keep], weights[keep], seed))

    english = _english_probabilities(english_lists(data), streams, known, guessed)
    letters = _letter_model(english), _letter_model({typed for typed, _ in _sinhala(chain(known, guessed))})
    # A rare spelling's labelled comments are left out, so that the ranker meets it as it will meet unseen ones.
    used = Counter(chain(*read.pairs))
    used.update({pair: n for pair, n in Counter(chain(*read.examined)).items() if n + used[pair] >= 2 * _LEAST_USES})
    total = used.total()
    usage = {pair: count / total for pair, count in used.items() if count >= _LEAST_USES}
    explicit = {*read.chosen, *chain(*labelled.comments)}
    counts = Counter(chain(*labelled.comments, *read.examined))
    sightings = {pair: count for pair, count in counts.items() if pair in usage or pair in explicit}
    return save_spelling(folder, language, model, english, letters, Evidence(usage, sightings, set(labelled.endorsed)))


def _sinhala(pairs: Iterable[Pair]) -> list[Pair]:
    return [pair for pair in pairs if pair[0] != pair[1]]


def _learn_sounds(known: Counter[Pair], guessed: Counter[Pair]) -> Spellings:
    pairs = _sinhala(known)
    weights = np.array([known[pair] for pair in pairs]) ** _COUNT_POWER
    model = learn(Pairs.of(pairs), weights, rounds=5)
    if more := _sinhala(guessed):
        more_weights = _CONVERTED_WEIGHT * np.array([guessed[pair] for pair in more]) ** _COUNT_POWER
        model = learn(Pairs.of(pairs + more), np.concatenate([weights, more_weights]), model, rounds=2)
    return model


def _english_probabilities(
    lists: Iterable[Path], streams: Sequence[Stream], known: Counter[Pair], guessed: Counter[Pair]
) -> dict[str, float]:
    counts = {name: Counter[str]() for name in _ENGLISH_SHARES}
    for file in lists:
        counts["list"].update({word: int(count) for word, count in map(str.split, read_lines(file))})
    for stream in streams:
        if stream.register in ("english", "comments"):
            repeated = {word: count for word, count in stream.counts().items() if count >= 2}
            counts["posts"].update(
                repeated if stream.register == "english" else repeated.keys() & counts["list"].keys()
            )
    # A spelling that is mostly read as Sinhala, and is in no list, is no English word for being left as typed at times.
    uses, as_sinhala = known + guessed, Counter[str]()
    for (typed, word), count in uses.items():
        as_sinhala[typed] += count * (typed != word)
    for (typed, word), count in uses.items():
        if typed == word and count >= _LEAST_USES and (count > as_sinhala[typed] or typed in counts["list"]):
            counts["comments"][typed] = count
    # Words that the tables list are as likely as a word seen a few times.
    tabled = (
        word
        for name in ("english_shorthand", "english_acronyms")
        for _, words in read_table(name)
        for word in words.split()
    )
    glossed = (word for entry, *_ in read_table("glossary") for word in entry.split())
    counts["posts"].update(dict.fromkeys(filter(str.islower, chain(tabled, glossed, listed("brand"))), _TABLED_COUNT))
    mixture: dict[str, float] = {}
    for name, share in _ENGLISH_SHARES.items():
        total = counts[name].total()
        for word in filter(_ENGLISH_WORD.fullmatch, counts[name]):
            mixture[word] = mixture.get(word, 0) + share * counts[name][word] / total
    return mixture


def _letter_model(words: Iterable[str]) -> np.ndarray:
    """An interpolated letter n-gram model over distinct words, in the form that `letters_cost` reads."""
    ordered = sorted(words)
    letters, starts = np.frombuffer("".join(ordered).encode(), np.uint8) - BEFORE_A, np.cumsum([0, *map(len, ordered)])
    padded = np.insert(letters, np.repeat(starts, LETTER_ORDER - 1), 0).astype(np.int64)
    windows = np.lib.stride_tricks.sliding_window_view(padded, LETTER_ORDER)
    windows = windows[windows[:, -2:].any(axis=1)]  # Those that end in a letter, or in the end of a word.
    probability = np.full((1, ALPHABET), 1 / ALPHABET)
    for order in range(1, LETTER_ORDER + 1):
        codes = windows[:, -order:] @ ALPHABET ** np.arange(order)[::-1]
        counts = np.bincount(codes, minlength=ALPHABET**order).reshape(-1, ALPHABET)
        novelty = 2.0 * (counts > 0).sum(axis=1, keepdims=True) + 1e-6  # After Witten and Bell.
        lower = np.tile(probability, (len(counts) // len(probability), 1))
        probability = (counts + novelty * lower) / (counts.sum(axis=1, keepdims=True) + novelty)
    return to_cost(probability.ravel())
