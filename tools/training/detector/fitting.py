"""Fits the detector's logistic regression."""

from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit
from tqdm import tqdm

from liyanna.detection import hashed_grams
from tools.training.detector.examples import Group

BUCKETS = 260_003
"""A prime. At a byte each, the model stays within 270 KB."""
L2_PENALTY = 3.0
ITERATIONS = 160
WORD_COST, LENIENCY = 0.6, 0.66
"""Taken off each word's score, and added to the bias. A long Singlish comment has evidence to spare, so asking more of
a longer text keeps out other languages and loses few short texts. Both were chosen on the dev comments."""


def fit(groups: list[Group]) -> tuple[np.ndarray, float]:
    """The weight of each bucket, and the bias.

    The design matrix stays as two factors, comments by words and words by buckets. Their product, which a library's
    logistic regression would need, is several times as large.
    """
    comments, words = _factors([comment for group in groups for comment in group.comments])
    sizes = [len(group.comments) for group in groups]
    targets = np.repeat([float(group.singlish) for group in groups], sizes)
    importance = np.repeat([group.weight for group in groups], sizes)
    # L-BFGS works on weights divided by these steps, which even out the curvature of common and rare n-grams.
    use = words.T @ comments.power(2).sum(axis=0)
    steps = 1 / np.sqrt(L2_PENALTY + 0.01 * np.append(use, len(targets)))

    def loss_and_gradient(scaled: np.ndarray) -> tuple[float, np.ndarray]:
        parameters = scaled * steps
        weights, bias = parameters[:-1], parameters[-1]
        logits = comments @ (words @ weights) + bias
        slopes = importance * (expit(logits) - targets)
        loss = importance @ (np.logaddexp(0, logits) - targets * logits) + L2_PENALTY / 2 * weights @ weights
        return loss, steps * np.append(words.T @ (comments.T @ slopes) + L2_PENALTY * weights, slopes.sum())

    with tqdm(total=ITERATIONS, desc="fitting") as progress:
        result = minimize(
            loss_and_gradient,
            np.zeros(BUCKETS + 1),
            jac=True,
            method="L-BFGS-B",
            options={"maxiter": ITERATIONS},
            callback=lambda _: progress.update(),
        )
    parameters = result.x * steps
    parameters[next(hashed_grams("")) % BUCKETS] -= WORD_COST  # The mark that begins every word
    return parameters[:-1], float(parameters[-1]) + LENIENCY


def save_weights(folder: Path, weights: np.ndarray, bias: float) -> None:
    """Store a byte for each weight. Whole numbers add up the same in every language."""
    scale = np.abs(weights).max() / 127
    np.save(folder / "weights.npy", np.rint(weights / scale).astype(np.int8))
    np.save(folder / "calibration.npy", np.array([scale, bias]))


def _factors(comments: list[tuple[str, ...]]) -> tuple[csr_array, csr_array]:
    numbers: dict[str, int] = {}
    by_word = [[numbers.setdefault(word, len(numbers)) for word in comment] for comment in comments]
    by_bucket = [np.fromiter(hashed_grams(word), np.uint32) % BUCKETS for word in tqdm(numbers, desc="hashing words")]
    lengths = np.array([len(row) for row in by_word])
    shares = np.repeat(lengths**-0.5, lengths)
    buckets = np.concatenate(by_bucket)
    return (
        csr_array((shares, np.concatenate(by_word), np.cumsum([0, *lengths]))),
        csr_array((np.ones(len(buckets)), buckets, np.cumsum([0, *map(len, by_bucket)])), (len(numbers), BUCKETS)),
    )
