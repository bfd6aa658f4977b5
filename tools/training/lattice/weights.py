"""The weights of the lattice's features, as first guessed and as saved."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from liyanna.conversion import decoder
from liyanna.conversion.decoder import FEATURE_NAMES
from tools.training.cards import write_card

# Log probabilities count in full, as in a plain noisy channel. The rest are round figures from the dev sets.
_GUESSES = {
    **dict.fromkeys(["spelling", "new_spelling", "seen"], 1.0),
    "dropped": 0.5,
    "joined": -5.0,
    "joined_ending": 1.2,
    "edited": 0.3,
    "listed": 0.5,
    "labelled": 0.5,
    "rare": -1.0,
    "orthodox": 0.2,
    "english": 1.2,
    "english_word": 0.7,
    "english_class": 0.5,
    "english_unlisted": -3.0,
    "english_letters": 0.2,
    "english_short": -1.0,
    "english_title": -0.5,
    "english_upper": 3.0,
    "english_stem": -1.0,
    "unlisted_letters": 0.4,
    "letters": 0.7,
    "endorsed": 2.5,
    "unigram": 0.9,
    "style": 0.8,
    "register": 0.3,
    "network": 0.7,
    "trigram": 0.6,
    "careful_endorsed": -1.5,
    "careful_seen": -0.8,
}
GUESSED = np.array([_GUESSES.get(name, 0.0) for name in FEATURE_NAMES], np.float32)


def save_weights(zoo: Path, weights: np.ndarray, command: str, data: Iterable[str]) -> None:
    folder = zoo / decoder.NAME
    folder.mkdir(parents=True, exist_ok=True)
    write_card(
        folder,
        description="The weight of each feature in the lattice. The scores are those of the whole hybrid engine.",
        format_version=decoder.FORMAT_VERSION,
        command=command,
        data=data,
        settings={name: round(float(weight), 3) for name, weight in zip(FEATURE_NAMES, weights, strict=True)},
    )
