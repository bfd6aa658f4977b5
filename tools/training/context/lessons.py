"""Makes training data: corpus text, typed by the spelling model, with the candidates that each typed word gets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from liyanna.conversion.decoder import Decoder
from liyanna.conversion.passages import Word
from liyanna.text.latin import MAX_WORD_LETTERS
from liyanna.text.spans import Role
from tools.training.context.parts import choose_rows, find_parts
from tools.training.lattice.language import Lexicon, token_ids
from tools.training.lattice.romaniser import Romaniser
from tools.training.lattice.standard_spelling import same_consonants
from tools.training.lattice.streams import Stream

RIVALS = 6
_MOST_SPELLINGS = 200
_BATCH_WORDS = 3072
_WINDOWS = (6, 9, 12, 16, 24, 32)
_NOISE_WORDS = 256
_UNPUNCTUATED_SHARE = 0.4
_ROUND_BATCHES = 200
_SAMPLING_POWER = 0.6
"""Corpora are drawn by a damped weight: repeating a small one often would only have it learned by heart."""
_CONVERTED_SHARE = 0.5
"""Converted comments are drawn less, as they hold the decoder's own mistakes."""


@dataclass
class Lessons:
    rows: list[str]
    parts: np.ndarray
    tokens: np.ndarray
    stop: int
    starts: np.ndarray
    """Where sentences begin in `tokens`,"""
    start_odds: np.ndarray
    """and the running total of their chances of being drawn."""
    sound: np.ndarray
    """[token] → a number shared by its variant spellings. Corpora are too careless to teach those."""
    spelling_start: np.ndarray
    spellings: np.ndarray
    """`spellings[spelling_start[token]:spelling_start[token + 1]]` are ways in which the token gets typed."""
    rivals: np.ndarray
    """[spelling, RIVALS] → the candidates' tokens,"""
    scores: np.ndarray
    """and their scores out of context."""


class Batch(NamedTuple):
    parts: Tensor  # [distinct token, part]
    rivals: Tensor  # [window, step, RIVALS] → distinct token
    scores: Tensor  # [window, step, RIVALS]
    right: Tensor  # [window, step, RIVALS]
    meant: Tensor  # [window, step] → distinct token
    noise: Tensor  # [_NOISE_WORDS] → distinct token, drawn by frequency


def prepare(decoder: Decoder, romaniser: Romaniser, lexicon: Lexicon, streams: Sequence[Stream]) -> Lessons:
    language = decoder.language
    ids = dict(language.vocabulary.items())
    words = sorted(ids, key=ids.__getitem__)
    tokens = np.concatenate([token_ids(stream, lexicon, ids) for stream in streams]).astype(np.int32)
    odds = [
        each.weight**_SAMPLING_POWER * (_CONVERTED_SHARE if each.register == "converted" else 1) for each in streams
    ]
    odds_at = np.repeat(odds, [len(stream.tokens) for stream in streams])
    starts = np.flatnonzero(tokens == language.stop)
    counts = np.bincount(tokens, odds_at, len(words))

    sizes = np.where([word.isascii() for word in words], 1, np.ceil(counts**0.6 / 2).clip(1, _MOST_SPELLINGS)).astype(
        int
    )
    meant = np.repeat(np.array(words, object), sizes).tolist()
    typed = [
        Word(word, Role.WORD, settled=not word.isalpha())
        if word.isascii()
        else Word(keys[:MAX_WORD_LETTERS], Role.WORD)
        for word, keys in zip(meant, romaniser.spell(meant), strict=True)
    ]
    numbers = {word: number for number, word in enumerate(dict.fromkeys(typed))}
    rivals, scores = _candidates(decoder, list(numbers))
    rows = choose_rows(words, counts)
    return Lessons(
        rows=rows,
        parts=find_parts(words, rows),
        tokens=tokens,
        stop=language.stop,
        starts=starts,
        start_odds=np.cumsum(odds_at[starts] * np.diff(starts, append=len(tokens)).clip(max=_WINDOWS[2])),
        sound=np.unique([same_consonants(word) for word in words], return_inverse=True)[1],
        spelling_start=np.cumsum([0, *sizes]),
        spellings=np.array([numbers[word] for word in typed], np.int32),
        rivals=rivals,
        scores=scores,
    )


def _candidates(decoder: Decoder, typed: list[Word]) -> tuple[np.ndarray, np.ndarray]:
    rivals = np.full((len(typed), RIVALS), decoder.language.unknown, np.int32)
    scores = np.full((len(typed), RIVALS), -1e4, np.float32)
    for start in tqdm(range(0, len(typed), _BATCH_WORDS), "finding candidates"):
        table, lattice = decoder.lay_out([typed[start : start + _BATCH_WORDS]])
        position = np.repeat(np.arange(len(lattice.position_start) - 1), np.diff(lattice.position_start))
        rank = np.arange(len(position)) - lattice.position_start[position]
        kept = (rank < RIVALS) & (lattice.second < 0)  # Joined words are never the right answer here.
        rivals[start + position[kept], rank[kept]] = lattice.first[kept]
        scores[start + position[kept], rank[kept]] = table.rows["score"][lattice.row[kept]]
    return rivals, scores


def batches(lessons: Lessons, random: np.random.Generator) -> Iterator[Batch]:
    for _ in range(_ROUND_BATCHES):
        meant = _windows(lessons, random)
        low, high = lessons.spelling_start[meant], lessons.spelling_start[meant + 1]
        typed = lessons.spellings[random.integers(low, high)]
        rivals = lessons.rivals[typed]
        noise = random.choice(meant.ravel(), _NOISE_WORDS)
        distinct, numbers = np.unique(np.concatenate([rivals.ravel(), meant.ravel(), noise]), return_inverse=True)
        arrays = (
            lessons.parts[distinct].astype(np.int64),
            numbers[: rivals.size].reshape(rivals.shape),
            lessons.scores[typed],
            (lessons.sound[rivals] == lessons.sound[meant][..., None]) & (lessons.scores[typed] > -1e3),
            numbers[rivals.size : -_NOISE_WORDS].reshape(meant.shape),
            numbers[-_NOISE_WORDS:],
        )
        yield Batch(*map(torch.from_numpy, arrays))


def _windows(lessons: Lessons, random: np.random.Generator) -> np.ndarray:
    """Runs of tokens that each begin with a stop. Some lose their other stops, as many people type none."""
    steps = random.choice(_WINDOWS) + 2
    count = _BATCH_WORDS // steps
    starts = lessons.starts[np.searchsorted(lessons.start_odds, random.random(count) * lessons.start_odds[-1])]
    runs = lessons.tokens.take(starts[:, None] + np.arange(2 * steps), mode="wrap")
    dropped = (runs == lessons.stop) & (random.random((count, 1)) < _UNPUNCTUATED_SHARE)
    dropped[:, 0] = False
    return np.take_along_axis(runs, np.argsort(dropped, axis=1, kind="stable"), axis=1)[:, :steps]
