"""The weights of the lattice's features, as first guessed and as saved."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from liyanna.conversion import decoder
from liyanna.conversion.decoder import FEATURE_NAMES
from tools.cards import write_card

# Log probabilities count in full, as in a plain noisy channel.
_GUESSES = {
    **dict.fromkeys(["spelling", "english_word", "new_spelling", "new_letters", "unigram", "style", "seen"], 1.0),
    "joined": -5.0,
    "joined_ending": 1.2,
    "edited": 0.3,
    "english": 0.5,
    "english_unlisted": -3.0,
    "english_letters": 0.2,
    "english_short": -1.0,
    "english_upper": 3.0,
    "english_stem": -1.0,
    "endorsed": 3.0,
    "register": 0.6,
    "network": 0.5,
    "trigram": 0.8,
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
