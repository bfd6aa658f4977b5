"""The paired bootstrap (Koehn 2004): would a difference between two systems hold on another sample of sentences?"""

import numpy as np

from liyanna.scoring.schema import Comparison, Difference
from liyanna.scoring.scorer import Scorer, tidy

# sacreBLEU's defaults.
RESAMPLES = 1000
SEED = 12345
ALPHA = 0.05


def compare(scorer: Scorer, system: np.ndarray, baseline: np.ndarray) -> Comparison:
    """Compare two systems, given the rows of counts that `scorer` made of their outputs."""
    random = np.random.default_rng(SEED)
    size = len(system)
    samples: dict[str, list[float]] = {name: [] for name in scorer.columns}
    for _ in range(RESAMPLES):
        times_drawn = np.bincount(random.integers(size, size=size), minlength=size).astype(float)
        ours, theirs = (scorer.metrics(np.einsum("p,pc->c", times_drawn, rows)) for rows in (system, baseline))
        for name, sample in samples.items():
            sample.append(ours[name] - theirs[name])

    ours, theirs = scorer.metrics(system.sum(axis=0)), scorer.metrics(baseline.sum(axis=0))
    differences = {}
    for name, columns in scorer.columns.items():
        low, high = np.quantile(samples[name], [ALPHA / 2, 1 - ALPHA / 2])
        unequal_pairs = int((system[:, columns] != baseline[:, columns]).any(axis=1).sum())
        p_value = _p_value(np.array(samples[name]), unequal_pairs)
        differences[name] = Difference(
            baseline=theirs[name],
            difference=tidy(ours[name] - theirs[name]),
            low=tidy(low),
            high=tidy(high),
            p_value=tidy(p_value),
            significant=p_value < ALPHA,
        )
    return Comparison(resamples=RESAMPLES, seed=SEED, **differences)


def _p_value(differences: np.ndarray, unequal_pairs: int) -> float:
    against = int(min((differences <= 0).sum(), (differences >= 0).sum()))
    # Resampling a handful of pairs overstates the evidence: k unequal pairs all fall one way with chance 2 / 2^k.
    by_chance = 2 * 0.5**unequal_pairs
    return min(1.0, max(2 * (against + 1) / (len(differences) + 1), by_chance))
