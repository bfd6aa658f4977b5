"""Converts a whole zoo, and leaves the old one alone."""

import shutil
from pathlib import Path

from liyanna.upgrade.english import upgrade_english
from liyanna.upgrade.hybrid import upgrade_hybrid
from liyanna.zoo import CARD, ModelError, open_model, read_card, replacing


def upgrade_zoo(old: Path, new: Path) -> None:
    """Models whose format has not changed are copied. `new` appears only once all of it is written."""
    if new.exists() and (not new.is_dir() or any(new.iterdir())):
        raise ModelError(f"{new} already exists: name a new folder")
    if new.resolve().is_relative_to(old.resolve()):
        raise ModelError(f"{new} is inside {old}: name a folder beside it")
    versions = {card.parent.name: read_card(card.parent).format_version for card in sorted(old.glob(f"*/{CARD}"))}
    if read_card(old / "language").format_version != 1 and versions.get("english") != 1:
        raise ModelError(f"{old} has no models of version 1, so it needs no upgrade")
    for name, version in versions.items():
        open_model(old, name, version)
    with replacing(new) as folder:
        if versions["language"] == 1:
            upgrade_hybrid(old, folder)
        if versions.get("english") == 1:
            upgrade_english(old / "english", folder / "english")
        for entry in old.iterdir():
            if entry.name != "__pycache__" and not (folder / entry.name).exists():
                (shutil.copytree if entry.is_dir() else shutil.copy2)(entry, folder / entry.name)
