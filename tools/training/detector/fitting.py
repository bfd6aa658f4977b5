"""Fits the detector's logistic regression."""

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit
from tqdm import tqdm

from liyanna.detection import hashed_grams
from tools.training.detector.examples import Group

BUCKETS = 131_071
"""A prime just under 2**17. At a byte each, the weights take 175 KB as base64."""
L2_PENALTY = 3.0
ITERATIONS = 120


def fit(groups: list[Group]) -> tuple[np.ndarray, float]:
    """The weight of each bucket, and the bias.

    The design matrix stays as two factors, comments by words and words by buckets. Their product, which a library's
    logistic regression would need, is several times as large.
    """
    comments, words = _factors([comment for group in groups for comment in group.comments])
    sizes = [len(group.comments) for group in groups]
    signs = np.repeat([1.0 if group.singlish else -1.0 for group in groups], sizes)
    importance = np.repeat([group.weight for group in groups], sizes)
    # L-BFGS works on weights divided by these steps, which even out the curvature of common and rare n-grams.
    use = words.T @ comments.power(2).sum(axis=0)
    steps = 1 / np.sqrt(L2_PENALTY + 0.01 * np.append(use, len(signs)))

    def loss_and_gradient(scaled: np.ndarray) -> tuple[float, np.ndarray]:
        parameters = scaled * steps
        weights, bias = parameters[:-1], parameters[-1]
        margins = signs * (comments @ (words @ weights) + bias)
        slopes = -signs * importance * expit(-margins)
        loss = importance @ np.logaddexp(0, -margins) + L2_PENALTY / 2 * weights @ weights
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
    return parameters[:-1], float(parameters[-1])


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
