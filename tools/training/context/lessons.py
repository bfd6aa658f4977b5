"""Makes training data: corpus text, typed by the spelling model, with the candidates that each typed word gets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from liyanna.conversion.hybrid.candidates.query import FIRST, SECOND, TEXT
from liyanna.conversion.hybrid.constants import NATS_PER_STEP
from liyanna.conversion.hybrid.models import Models
from liyanna.conversion.hybrid.models.spelling import UNSEEN
from liyanna.conversion.hybrid.passages import Word
from liyanna.conversion.hybrid.ranking.decoder import Decoder
from liyanna.text.latin import MAX_WORD_LETTERS, plain
from tools.training.context.network import Reader
from tools.training.lattice.language import token_ids
from tools.training.lattice.lexicon import Lexicon
from tools.training.lattice.romaniser import Romaniser
from tools.training.lattice.standard_spelling import same_consonants
from tools.training.lattice.streams import Stream

RIVALS = 6
_ABSENT = -1e4
_MOST_SPELLINGS = 200
_REAL_SHARE = 0.5
"""Of a word's spellings, those drawn from real comments, if it was seen there."""
_BATCH_WORDS = 3072
_WINDOWS = (4, 6, 9, 12, 16, 24)
_NOISE_WORDS = 256
_NOISE_WEIGHT = 0.25
"""Most words have no close rival. Telling them from random words too gives every word something to teach."""
_UNPUNCTUATED_SHARE = 0.4
_ROUND_BATCHES = 200
_SAMPLING_POWER = 0.6
"""Corpora are drawn by a damped weight: repeating a small one often would only have it learned by heart."""
_CONVERTED_SHARE = 0.5
"""Converted comments are drawn less, as they hold the decoder's own mistakes."""
_FOCUS_COUNT = 100
"""A word needs about this many sightings to be drawn more often, or its few sentences would be learned by heart."""


@dataclass
class Lessons:
    tokens: np.ndarray
    odds: np.ndarray
    """[place in `tokens`] → how much its corpus counts."""
    stop: int
    sound: np.ndarray
    """[token] → a number shared by its variant spellings. Corpora are too careless to teach those."""
    spelling_start: np.ndarray
    spellings: np.ndarray
    """`spellings[spelling_start[token]:spelling_start[token + 1]]` are ways in which the token gets typed."""
    rivals: np.ndarray
    """[spelling, RIVALS] → the candidates' tokens,"""
    scores: np.ndarray
    """and their scores out of context."""

    def counts(self, odds: np.ndarray | None = None) -> np.ndarray:
        return np.bincount(self.tokens, self.odds if odds is None else odds, len(self.sound))

    def right(self, typed: np.ndarray, meant: np.ndarray) -> np.ndarray:
        return (self.sound[self.rivals[typed]] == self.sound[meant][..., None]) & (self.scores[typed] > _ABSENT)


class Batch(NamedTuple):
    tokens: Tensor  # [distinct token]
    rivals: Tensor  # [window, step, RIVALS] → distinct token
    shares: Tensor  # [window, step, RIVALS]; all zero after a window that stops short, as for an unfinished text
    scores: Tensor  # [window, step, RIVALS]
    right: Tensor  # [window, step, RIVALS]
    meant: Tensor  # [window, step] → distinct token
    noise: Tensor  # [_NOISE_WORDS] → distinct token, drawn by frequency


def prepare(models: Models, lexicon: Lexicon, streams: Sequence[Stream], seed: int) -> Lessons:
    words = list(models.language.vocabulary)
    ids = {word: token for token, word in enumerate(words)}
    tokens = np.concatenate([token_ids(stream, lexicon, ids) for stream in streams]).astype(np.int32)
    by_stream = [
        each.weight**_SAMPLING_POWER * (_CONVERTED_SHARE if each.register == "converted" else 1) for each in streams
    ]
    odds = np.repeat(np.array(by_stream, np.float32), [len(stream.tokens) for stream in streams])
    counts = np.bincount(tokens, odds, len(words))
    sizes = np.where([word.isascii() for word in words], 1, np.ceil(counts**0.6 / 2).clip(1, _MOST_SPELLINGS)).astype(
        int
    )
    typed = _type(models, np.repeat(np.arange(len(words)), sizes), counts, seed)
    numbers = {word: number for number, word in enumerate(dict.fromkeys(typed))}
    return Lessons(
        tokens,
        odds,
        models.language.stop,
        np.unique([same_consonants(word) for word in words], return_inverse=True)[1],
        np.cumsum([0, *sizes]),
        np.array([numbers[word] for word in typed], np.int32),
        *_candidates(Decoder(models), list(numbers)),
    )


def _type(models: Models, meant: np.ndarray, counts: np.ndarray, seed: int) -> list[Word]:
    """A word that the corpora lack is never asked for, so it is left settled, which costs nothing."""
    seen, random = models.spelling.seen, np.random.default_rng(seed)
    words = np.array(list(models.language.vocabulary), object)[meant].tolist()
    keys = Romaniser(models.spelling.spellings, seed).spell(words)
    real = np.flatnonzero((seen.usage < UNSEEN) & (seen.token >= 0))
    real = real[np.argsort(seen.token[real], kind="stable")]
    running = np.concatenate([[0], np.cumsum(np.exp(-NATS_PER_STEP * seen.usage[real]))])
    low, high = (running[np.searchsorted(seen.token[real], meant, side)] for side in ("left", "right"))
    for place in np.flatnonzero((high > low) & (random.random(len(meant)) < _REAL_SHARE)):
        reading = real[np.searchsorted(running, random.uniform(low[place], high[place]), "right") - 1]
        keys[place] = models.spelling.seen_spellings[np.searchsorted(seen.start, reading, "right") - 1]
    return [
        Word(word, settled=not word.isalpha())
        if word.isascii()
        else Word(plain(spelt[:MAX_WORD_LETTERS]))
        if is_used
        else Word(word, settled=True)
        for word, spelt, is_used in zip(words, keys, (counts[meant] > 0).tolist(), strict=True)
    ]


def _candidates(decoder: Decoder, typed: list[Word]) -> tuple[np.ndarray, np.ndarray]:
    rivals = np.full((len(typed), RIVALS), decoder.models.language.unknown, np.int32)
    scores = np.full((len(typed), RIVALS), _ABSENT, np.float32)
    for start in tqdm(range(0, len(typed), _BATCH_WORDS), "finding candidates", disable=None):
        _, rows, _, kept = decoder.candidates(typed[start : start + _BATCH_WORDS])
        word = np.repeat(np.arange(len(kept.start) - 1), np.diff(kept.start))
        rank, rows = np.arange(len(word)) - kept.start[word], rows[kept.row[: len(word)]]
        # Joined and new words are never the right answer here.
        used = (rank < RIVALS) & (rows[:, SECOND] < 0) & (rows[:, TEXT] < 0)
        rivals[start + word[used], rank[used]] = rows[used, FIRST]
        scores[start + word[used], rank[used]] = kept.score[: len(word)][used]
    return rivals, scores


class Sampler:
    """Draws windows of text. With `focus`, a sentence is drawn more often if it holds a word's rarer reading."""

    def __init__(self, lessons: Lessons, focus: float) -> None:
        self._lessons = lessons
        self._starts = np.flatnonzero(lessons.tokens == lessons.stop)
        counts, lengths = lessons.counts(), np.diff(self._starts, append=len(lessons.tokens))
        meant = np.repeat(np.arange(len(counts)), np.diff(lessons.spelling_start))
        shares = torch.from_numpy(lessons.scores).softmax(dim=1).numpy()[lessons.spellings]
        right = lessons.right(lessons.spellings, meant)
        missed = np.bincount(meant, (shares * ~right).sum(axis=1) * right.any(axis=1)) / np.diff(lessons.spelling_start)
        difficulty = (missed**2 * counts / (counts + _FOCUS_COUNT)).astype(np.float32)
        hardest = np.zeros(len(self._starts), np.float32)
        for place in range(1, _WINDOWS[3]):
            found = difficulty[lessons.tokens.take(self._starts + place, mode="clip")]
            hardest = np.maximum(hardest, found * (place < lengths))
        boost = 1 + focus * hardest
        self._running = np.cumsum(lessons.odds[self._starts] * lengths.clip(max=_WINDOWS[2]) * boost, dtype=np.float64)
        # Adding this to the scores keeps the network from learning that the words drawn more are any commoner.
        boosted = lessons.counts(lessons.odds * np.repeat([1, *boost], [self._starts[0], *lengths]))
        self._excess = np.log((boosted + boost.mean()) / (counts + 1)).astype(np.float32)

    def batches(self, random: np.random.Generator) -> Iterator[Batch]:
        lessons = self._lessons
        for _ in range(_ROUND_BATCHES):
            meant = self._windows(random)
            typed = lessons.spellings[random.integers(lessons.spelling_start[meant], lessons.spelling_start[meant + 1])]
            rivals, noise = lessons.rivals[typed], random.choice(meant.ravel(), _NOISE_WORDS)
            distinct, numbers = np.unique(np.concatenate([rivals.ravel(), meant.ravel(), noise]), return_inverse=True)
            shares = torch.from_numpy(lessons.scores[typed]).softmax(dim=2).numpy()
            shares[meant[:, -1] != lessons.stop, -1] = 0
            arrays = (
                distinct.astype(np.int64),
                numbers[: rivals.size].reshape(rivals.shape),
                shares,
                lessons.scores[typed] + self._excess[rivals],
                lessons.right(typed, meant),
                numbers[rivals.size : -_NOISE_WORDS].reshape(meant.shape),
                numbers[-_NOISE_WORDS:],
            )
            yield Batch(*map(torch.from_numpy, arrays))

    def _windows(self, random: np.random.Generator) -> np.ndarray:
        """Runs of tokens that each begin with a stop. Some lose their other stops, as many people type none."""
        steps = random.choice(_WINDOWS) + 2
        count = _BATCH_WORDS // steps
        starts = self._starts[np.searchsorted(self._running, random.random(count) * self._running[-1])]
        runs = self._lessons.tokens.take(starts[:, None] + np.arange(2 * steps), mode="wrap")
        dropped = (runs == self._lessons.stop) & (random.random((count, 1)) < _UNPUNCTUATED_SHARE)
        dropped[:, 0] = False
        return np.take_along_axis(runs, np.argsort(dropped, axis=1, kind="stable"), axis=1)[:, :steps]


def loss(reader: Reader, vectors: Tensor, batch: Batch) -> Tensor:
    """`vectors` are those of the batch's distinct tokens."""
    windows, steps = batch.meant.shape
    words = functional.embedding_bag(
        batch.rivals.view(-1, RIVALS), vectors, mode="sum", per_sample_weights=batch.shares.view(-1, RIVALS)
    ).view(windows, steps, -1)
    # Without the word's own candidates: from those it would learn how the spelling model types, not how people do.
    wanted = reader.want(reader.around(words, torch.full((windows,), steps)).flatten(0, 1))
    scores, right, rivals, meant = (
        each[:, 1:-1].flatten(0, 1) for each in (batch.scores, batch.right, batch.rivals, batch.meant)
    )
    # Only where the meant word is offered, and a wrong one has any chance.
    doubtful = right.any(dim=1) & (scores.softmax(dim=1).masked_fill(right, 0).sum(dim=1) > 1e-3)
    logits = scores[doubtful] + (functional.embedding(rivals[doubtful], vectors) * wanted[doubtful].unsqueeze(1)).sum(
        dim=2
    )
    among_rivals = logits.logsumexp(dim=1) - logits.masked_fill(~right[doubtful], _ABSENT).logsumexp(dim=1)

    itself = (functional.embedding(meant, vectors) * wanted).sum(dim=1, keepdim=True)
    among_noise = -torch.cat([itself, (wanted @ vectors[batch.noise].T).float()], dim=1).log_softmax(dim=1)[:, 0]
    return (among_rivals.sum() + _NOISE_WEIGHT * among_noise.sum()) / len(meant)
