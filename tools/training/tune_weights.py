"""Tunes the weights of the lattice's features on the dev sets.

Each word's right reading is made as likely as it can be among its rivals, with the other words as the decoder reads
them (a pseudo-likelihood). The lattice depends on the weights, so this is repeated a few times.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np
from liyanna.conversion.candidates import Feature
from liyanna.conversion.context_network import ContextNetwork
from liyanna.conversion.decoder import FEATURE_NAMES, Decoder, open_weights
from liyanna.conversion.lattice import softmax
from liyanna.conversion.passages import passages
from rapidfuzz.distance import Levenshtein
from scipy import optimize

from liyanna.conversion.hybrid.models.language import LanguageModel
from liyanna.conversion.hybrid.models.spelling import SpellingModel
from liyanna.conversion.neural.word_network import WordNetwork
from liyanna.scoring.error_rates import words
from liyanna.text.spans import split
from tools.evaluation.sets import EvaluationSet, drop_vowels, read_set, set_names
from tools.options import data_option, seed_option, zoo_option
from tools.training.lattice.weights import GUESSED, save_weights

_SET_WEIGHTS = {"comments-dev": 6.0, "everyday-dev": 0.3, "dakshina-dev": 0.7}
"""Real comments matter most; these other two have loosely spelt references."""
_PULL_TO_GUESSES = 15.0
_LABEL_NOISE = 0.02
"""A reference that the models find absurd is probably wrong, and should not move them."""
_DROPPED_VOWELS = 0.25


@dataclass
class Choices:
    """The features of the rival readings of some words, and which are right."""

    features: np.ndarray
    right: np.ndarray
    sizes: np.ndarray
    weights: np.ndarray


def _aligned(chosen: list[str], reference: list[str]) -> Iterator[tuple[int, str]]:
    """Positions, with the reference word that stands opposite each."""
    for block in Levenshtein.opcodes(chosen, reference):
        if block.tag in ("equal", "replace"):
            yield from zip(
                range(block.src_start, block.src_end), reference[block.dest_start : block.dest_end], strict=True
            )


def gather(decoder: Decoder, dev: EvaluationSet, texts: list[str]) -> Choices:
    by_text = [[passage.words for passage in passages(split(text), {})] for text in texts]
    solution = decoder.solve([passage for text in by_text for passage in text])
    rows, starts = solution.table.rows[solution.lattice.row], solution.lattice.position_start
    spelt = np.array(["".join(words(text)) for text in solution.table.spell(solution.lattice.row)], object)
    listed_english = rows["english"] & (rows["features"][:, Feature.ENGLISH_UNLISTED] == 0)
    edges, right, offset = [], [], 0
    for text, reference in zip(by_text, dev.column(dev.mode), strict=True):
        positions = [word for passage in text for word in passage]
        typed = [offset + place for place, word in enumerate(positions) if not word.settled]
        offset += len(positions)
        for place, wanted in _aligned(spelt[solution.path[typed]].tolist(), words(reference)):
            rivals = np.arange(starts[typed[place]], starts[typed[place] + 1])
            if dev.mode != "keep":  # The reference spells English in Sinhala, so it cannot fault a real English word.
                rivals = rivals[~listed_english[rivals]]
                if listed_english[solution.path[typed[place]]]:
                    continue
            if len(rivals) > 1 and wanted in spelt[rivals]:
                edges.append(rivals)
                right.append(spelt[rivals] == wanted)
    features = solution.features()[np.concatenate(edges)].astype(np.float64)
    sizes = np.array([len(rivals) for rivals in edges])
    return Choices(features, np.concatenate(right), sizes, np.full(len(sizes), _SET_WEIGHTS.get(dev.name, 1.0)))


def fit(parts: list[Choices], start: np.ndarray) -> np.ndarray:
    features, right, sizes, weights = (
        np.concatenate([getattr(part, field) for part in parts]) for field in ("features", "right", "sizes", "weights")
    )
    starts = np.cumsum([0, *sizes])

    def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
        shares = softmax(features @ values, starts)
        correct = np.add.reduceat(shares * right, starts[:-1])
        slope = np.repeat(weights / (correct + _LABEL_NOISE), sizes) * shares * (np.repeat(correct, sizes) - right)
        drift = values - GUESSED
        value = -weights @ np.log(correct + _LABEL_NOISE) + _PULL_TO_GUESSES * drift @ drift
        return value, slope @ features + 2 * _PULL_TO_GUESSES * drift

    return optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 150}).x.astype(np.float32)


@click.command(help=__doc__)
@data_option
@zoo_option
@click.option("--rounds", default=2, show_default=True, help="Each starts from the saved weights, and saves its own.")
@seed_option
def main(data: Path, zoo: Path, rounds: int, seed: int) -> None:
    language, spelling = LanguageModel(zoo), SpellingModel(zoo)
    networks = WordNetwork(zoo), ContextNetwork(zoo, language)
    sets = [read_set(data, name) for name in set_names(data, "*-dev")]
    chance = random.Random(seed)
    inputs = [(dev, dev.column("singlish")) for dev in sets]
    # No dev set is typed by rule with vowels left out, so one is made.
    inputs += [
        (dev, [drop_vowels(text, _DROPPED_VOWELS, chance) for text in texts])
        for dev, texts in inputs
        if dev.name == "indonlp-dev"
    ]
    weights = open_weights(zoo)[1]
    for number in range(1, rounds + 1):
        decoder = Decoder(language, spelling, weights, *networks)
        weights = fit([gather(decoder, dev, texts) for dev, texts in inputs], weights)
        command = f"python -m tools train weights --data $DATA --rounds {rounds} --seed {seed}"
        save_weights(zoo, weights, command, [f"eval/{dev.name}.tsv" for dev in sets])
        print(
            f"round {number}:", *(f"{name} {weight:.2f}" for name, weight in zip(FEATURE_NAMES, weights, strict=True))
        )
