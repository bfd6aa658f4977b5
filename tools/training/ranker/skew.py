"""Allows for the sentences around ambiguous words, which hold rare readings far more often than real text does."""

from collections.abc import Sequence

import numpy as np

from liyanna.conversion.hybrid.constants import NATS_PER_STEP
from liyanna.conversion.hybrid.models.language import LanguageModel
from tools.training.ranker.examples import AMBIGUOUS, Example
from tools.training.ranker.harvest import Harvest

_SMOOTHING = 1.0


def skew(found: Harvest, examples: Sequence[Example], language: LanguageModel) -> np.ndarray:
    """[edge] → the log of how much commoner its word is among those sentences, or 0 outside them.

    With this added to the scores in training, the sentences teach a word's company and not that it is common.
    """
    in_group = np.array([example.group == AMBIGUOUS for example in examples])[found.example]
    skewed, tokens = np.repeat(in_group, found.position_size), found.tokens[:, 0]
    counts = np.bincount(tokens[skewed & found.right], minlength=len(language.ngrams.unigram_cost))
    expected = in_group.sum() * np.exp(-NATS_PER_STEP * language.ngrams.unigram_cost)
    excess = np.log((counts + _SMOOTHING) / (expected + _SMOOTHING)).clip(min=0)
    return np.where(skewed, excess[tokens], 0).astype(np.float32)
