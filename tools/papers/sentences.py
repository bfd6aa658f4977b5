"""The word-level sentence networks of Kugathasan and Sumathipala, for any pair of languages."""

from collections.abc import Sequence
from dataclasses import replace

from liyanna.scoring import score
from tools.papers.experiment import Scores
from tools.training.networks.learner import Learner, Recipe
from tools.training.networks.network import Shape

Sentence = list[str]
"""Words in lower case, without punctuation."""

SHAPE = Shape("lstm", 0, 0, embedding=128, encoder=256, encoder_layers=1, decoder=256, attention=64, readout=256)
_BEAMS = 3


def variant(recipe: Recipe, forced: bool = True, **changes: object) -> Recipe:
    """`changes` are fields of the shape."""
    return replace(recipe, shape=replace(recipe.shape, **changes), forced_share=float(forced))  # type: ignore[arg-type]


def translate(learner: Learner, sentences: Sequence[Sentence], longest: int) -> list[Sentence]:
    """A sentence longer than any that the network learned from is translated in equal parts."""
    parts = [_parts(sentence, longest) for sentence in sentences]
    written = iter(learner.write([part for each in parts for part in each], _BEAMS))
    return [[word for _ in each for word in next(iter(next(written)), [])] for each in parts]


def _parts(sentence: Sentence, longest: int) -> list[Sentence]:
    count = -(-len(sentence) // longest)
    return [sentence[len(sentence) * n // count : len(sentence) * (n + 1) // count] for n in range(count)]


def bleu_scores(outputs: Sequence[Sentence], references: Sequence[Sentence]) -> Scores:
    """Corpus BLEU. The token for an unknown word counts as a wrong word."""
    result = score(list(map(" ".join, outputs)), list(map(" ".join, references)), tokenize="none")
    return {"bleu_1": result.precisions[0] * result.brevity_penalty, "bleu_4": result.bleu}
