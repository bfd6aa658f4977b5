"""The n-gram model and the search, on tiny seeded data."""

from itertools import product

import numpy as np
import pytest

from liyanna.conversion.language_model import advance
from liyanna.conversion.lattice import Lattice, best_path, swap_log_probs
from tools.training.lattice.ngrams import estimate

WORDS, STOP = 12, 0


@pytest.fixture(scope="module")
def model():
    random = np.random.default_rng(1)
    tokens = random.zipf(1.6, 3000) % WORDS
    return estimate(tokens, random.uniform(0.5, 3, len(tokens)), np.full(WORDS, 1 / WORDS), 0.1)


def log_prob(model, tokens):
    total, last, pair = 0.0, STOP, -1
    for token in tokens:
        step, pair = advance(model, last, pair, int(token))
        total, last = total + step, int(token)
    return total


def test_probabilities_sum_to_one(model):
    for history in product(range(WORDS), repeat=2):
        before = log_prob(model, history)
        total = sum(np.exp(log_prob(model, [*history, word]) - before) for word in range(WORDS))
        assert total == pytest.approx(1, abs=0.11)  # Costs are rounded to a tenth of a nat.


def test_a_sequence_seen_once_is_not_stored():
    model = estimate(np.array([0, 0, 1, 2, 0, 1, 2, 0, 3, 4, 0]), np.full(11, 50.0), np.full(5, 0.2), 0.1)
    assert {3, 4}.isdisjoint([*model.bigram_word, *model.trigram_word])
    assert 2 in model.trigram_word


@pytest.mark.parametrize("seed", range(20))
def test_the_search_finds_the_best_path(model, seed):
    random = np.random.default_rng(seed)
    first = random.integers(1, WORDS, 8).astype(np.int32)
    second = np.where(random.random(8) < 0.3, random.integers(1, WORDS, 8), -1).astype(np.int32)
    scores = -random.random(8).astype(np.float32)
    lattice = Lattice(np.array([0, 4]), np.arange(0, 9, 2), np.arange(8), first, second, np.full(8, 0.5, np.float32))

    def of_path(path):
        return log_prob(model, [token for edge in path for token in (first[edge], second[edge]) if token >= 0] + [STOP])

    best = max(of_path(path) + scores[list(path)].sum() for path in product((0, 1), (2, 3), (4, 5), (6, 7)))
    path = best_path(model, lattice, scores, 1.0, STOP)
    assert of_path(path) + scores[path].sum() == pytest.approx(best)

    swapped = swap_log_probs(model, lattice, path, STOP)
    for position, edge in enumerate(path):
        other = [*path[:position], edge ^ 1, *path[position + 1 :]]
        assert swapped[edge ^ 1] - swapped[edge] == pytest.approx(of_path(other) - of_path(path), abs=1e-4)
