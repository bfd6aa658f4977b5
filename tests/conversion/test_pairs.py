"""The ranker's table of pairs, learned and read on the tiny zoo."""

import numpy as np
import pytest
import torch

from liyanna.conversion.hybrid.passages import END, Passage, Word
from liyanna.conversion.hybrid.ranking.decoder import Decoder
from liyanna.conversion.hybrid.ranking.features import F
from tools.training.ranker.pairs import PairLearner
from tools.training.train_ranker import with_parts


def rank(models, text):
    """The ranking, and the edge that reads the first word as මාමා."""
    words = [END if word == "." else Word(word) for word in text.split()]
    solution = Decoder(models).solve([Passage(words, list(range(len(words))))])
    return solution.ranking, solution.lattice.first.tolist().index(models.language.word_id("මාමා"))


def taught(models, text, size):
    """The zoo after it has learned that මාමා goes with the other words of the text."""
    ranking, edge = rank(models, text)
    learner = PairLearner([ranking.company_slots[[edge]]], size, pull=0.1, company_pull=0.1)
    for _ in range(100):
        learner.step(0, torch.tensor([-1.0]), 1)
    learner.prune()
    ranker = models.weights.ranker
    final, pairs = ranker.final.copy(), learner.table()
    final[F.company] = 2
    final.flags.writeable = pairs.flags.writeable = False
    return with_parts(models, ranker._replace(final=final, pairs=pairs), models.context.network)


@pytest.mark.parametrize(
    ("text", "wins"),
    [
        ("mama nuwara", True),
        ("mama gedara katha nuwara", True),
        ("mama gedara", False),
        ("mama gedara . nuwara", False),
    ],
)
def test_a_learned_neighbour_counts_across_its_sentence(tiny, text, wins):
    ranking, edge = rank(taught(tiny, "mama nuwara", 1 << 12), text)
    assert (ranking.order[0] == edge) == wins


def test_a_pair_that_was_never_learned_has_no_weight_in_a_full_table(tiny):
    models = taught(tiny, "mama nuwara potha katha", 2)
    assert np.count_nonzero(models.weights.ranker.pairs) == 1
    assert not rank(models, "mama gedara yanawa")[0].features[:, F.company].any()
