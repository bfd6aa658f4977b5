"""Opens the trained models, and refuses any that is missing, damaged or in another format."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import liyanna_zoo
import numpy as np
from pydantic import BaseModel, ValidationError

SHIPPED_ZOO = Path(liyanna_zoo.__file__).parent
CARD = "card.json"


class ModelError(Exception):
    """A model cannot be used. The message names the file."""


class Source(BaseModel):
    """A corpus that a model learned from."""

    path: str
    makers: str
    terms: str


class Card(BaseModel):
    """What a model is, how it was made and how well it does."""

    description: str
    format_version: int
    command: str
    settings: dict[str, Any]
    scores: dict[str, float]
    data: list[Source]
    sha256: dict[str, str]


@dataclass(frozen=True)
class Model:
    """A model folder whose files match its card."""

    folder: Path
    card: Card

    def path(self, file: str) -> Path:
        if file not in self.card.sha256:
            raise ModelError(f"{self.folder / CARD} does not list {file}")
        return self.folder / file

    def array(self, name: str) -> np.ndarray:
        """Map `<name>.npy` read-only, so that worker processes share its pages."""
        return np.asarray(np.load(self.path(f"{name}.npy"), mmap_mode="r"))


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_card(folder: Path) -> Card:
    try:
        return Card.model_validate_json((folder / CARD).read_bytes())
    except OSError as error:
        raise ModelError(f"cannot read the model card {folder / CARD}: {error.strerror}") from error
    except ValidationError as error:
        raise ModelError(f"the model card {folder / CARD} is damaged: {error.errors()[0]['msg']}") from error


def open_model(zoo: Path, name: str, format_version: int) -> Model:
    folder = zoo / name
    card = read_card(folder)
    if card.format_version != format_version:
        way_out = f"run `liyanna upgrade-zoo {zoo} NEW`" if card.format_version < format_version else "upgrade Liyanna"
        raise ModelError(
            f"{folder / CARD} has format version {card.format_version}, and this release reads {format_version}: "
            + way_out
        )
    for file, expected in card.sha256.items():
        try:
            found = checksum(folder / file)
        except OSError as error:
            raise ModelError(f"cannot read the model file {folder / file}: {error.strerror}") from error
        if found != expected:
            raise ModelError(f"the model file {folder / file} is damaged: its checksum differs from the card's")
    return Model(folder, card)


def save_card(folder: Path, card: Card) -> None:
    """With the checksums of the files that are in the folder now."""
    sums = {file.name: checksum(file) for file in sorted(folder.iterdir()) if file.name != CARD}
    text = card.model_copy(update={"sha256": sums}).model_dump_json(indent=2)
    (folder / CARD).write_text(text + "\n", "utf-8", newline="\n")


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """An empty folder that takes the place of `folder` once it is filled.

    No file is ever written into, so a server that has mapped the old ones goes on reading them.
    """
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".writing-", dir=folder.parent, ignore_cleanup_errors=True) as scratch:
        new = Path(scratch, folder.name)
        new.mkdir()
        yield new
        if folder.exists():
            folder.rename(Path(scratch, ".old"))
        new.rename(folder)
