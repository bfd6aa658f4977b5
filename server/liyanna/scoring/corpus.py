"""Scores one pair or a whole corpus."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from liyanna.scoring.bootstrap import compare
from liyanna.scoring.schema import Pair, PairScores, ScoreRequest, Scores
from liyanna.scoring.scorer import Scorer, tidy
from liyanna.scoring.tokenizers import forget_texts


def score(
    hypotheses: str | Sequence[str],
    references: str | Sequence[str | Sequence[str]],
    baseline: str | Sequence[str] | None = None,
    **options: Any,
) -> Scores:
    """Score outputs against references, with the options of `ScoreOptions`. Bad input raises ValueError.

    One hypothesis, given as a string, takes one reference or a list of them. A list of hypotheses takes a list
    of the same length, in which each item is one reference or a list of them. `baseline` is another system's
    output for the same sentences, to compare with.
    """
    wanted: list[Any] = [references] if isinstance(hypotheses, str) else _listed(references)
    outputs = _listed(hypotheses)
    baselines = [None] * len(outputs) if baseline is None else _listed(baseline)
    for name, items in (("references", wanted), ("baseline", baselines)):
        if len(items) != len(outputs):
            raise ValueError(f"the lengths differ: hypotheses has {len(outputs)} items and {name} has {len(items)}")
    pairs = [
        {"hypothesis": output, "references": _listed(answers), "baseline": other}
        for output, answers, other in zip(outputs, wanted, baselines, strict=True)
    ]
    return score_request(ScoreRequest.model_validate({**options, "pairs": pairs}))


def score_request(request: ScoreRequest, track: Callable[[Sequence[Pair]], Iterable[Pair]] = iter) -> Scores:
    """`track` wraps the pairs as they are scored, as tqdm does."""
    scorer = Scorer(request)
    system = np.zeros((len(request.pairs), scorer.width))
    baseline = np.zeros_like(system)
    pairs = []
    try:
        for index, pair in enumerate(track(request.pairs)):
            system[index], closest = scorer.count(pair.hypothesis, pair.references)
            pairs.append(PairScores(**scorer.metrics(system[index]), reference=closest))
            if pair.baseline is not None:
                baseline[index], _ = scorer.count(pair.baseline, pair.references)
    finally:
        forget_texts()

    total = system.sum(axis=0)
    bleu = scorer.bleu(total)
    metrics: dict[str, Any] = {**scorer.metrics(total), **scorer.signatures()}
    return Scores(
        **metrics,
        precisions=[tidy(precision) for precision in bleu.precisions],
        matches=bleu.counts,
        totals=bleu.totals,
        brevity_penalty=tidy(bleu.bp),
        hypothesis_length=bleu.sys_len,
        reference_length=bleu.ref_len,
        pairs=pairs,
        comparison=None if request.pairs[0].baseline is None else compare(scorer, system, baseline),
    )


def _listed(items: Any) -> list[Any]:
    if items is None:
        return []
    return [items] if isinstance(items, str) else list(items)
