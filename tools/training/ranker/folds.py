"""The zoo as it would be had it never seen one fold's labels, so that the ranker meets them as new text."""

from collections import Counter
from collections.abc import Sequence
from copy import copy

import numpy as np

from liyanna.building.language import name_syllables, name_trait, trait_steps
from liyanna.conversion.hybrid.models import Models
from liyanna.conversion.hybrid.models.language import TRAITS
from liyanna.conversion.hybrid.models.strings import frozen
from liyanna.conversion.hybrid.models.syllables import syllables_of
from liyanna.text.latin import plain
from liyanna.text.sinhala import JOINER, is_well_formed, join_conjuncts
from liyanna.text.spans import split
from tools.training.lattice.extension import seen_pairs
from tools.training.lattice.language import name_weights
from tools.training.ranker.examples import Example


def sightings(examples: Sequence[Example]) -> Counter[tuple[str, str]]:
    """Of each plain spelling with each reading, in the whole comments among the examples."""
    counts = Counter[tuple[str, str]]()
    for example in (each for each in examples if each.group in ("choices", "comments")):
        at = 0
        for text, _ in split(example.text):
            if label := example.labels.get(at):
                counts[plain(text), plain(label) if label.isascii() else label] += 1
            at += len(text)
    return counts


def without_fold(models: Models, others: Sequence[Example]) -> Models:
    """`others` are the examples of the other folds."""
    language, spelling, counts = copy(models.language), copy(models.spelling), sightings(others)
    if counts:
        seen = np.array([counts[typed, word.replace(JOINER, "")] for typed, word in seen_pairs(models)])
        spelling.seen = spelling.seen._replace(sightings=frozen(seen.clip(max=65535).astype(np.uint16)))
    names = (join_conjuncts(name) for each in others if each.group == "names" for name in each.labels.values())
    if weights := name_weights(filter(is_well_formed, names)):
        language.name_syllables, traits = syllables_of(name_syllables(weights)), language.traits.copy()
        odds = name_trait(language.vocabulary, language.word_syllables, language.name_syllables)
        traits[TRAITS.index("name")] = trait_steps(odds)
        language.traits = frozen(traits)
    return models._replace(language=language, spelling=spelling)
