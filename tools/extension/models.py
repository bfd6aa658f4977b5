"""Copies what the JavaScript engine reads into extension/models/, so that the folder loads unpacked."""

import json
import shutil
from pathlib import Path

import click
import liyanna_data

from liyanna.packing import EXTENSION
from liyanna.zoo import CARD, checksum, read_card
from tools.options import zoo_option

MODELS = ("language", "spelling", "context", "weights", "english", "detector")
TABLES = (
    *("patterns", "spans", "domains", "ending-chains", "key-scheme", "obscenities", "engine", "hints", "endings"),
    *("glossary", "english_rules", "english_topics", "english_verbs", "english_shorthand", "english_acronyms"),
    "english_spellings",
)
LIST = "models/files.json"


def originals(zoo: Path) -> dict[str, Path]:
    """Path within the extension's folder → the file to copy there."""
    tables = Path(liyanna_data.__file__).parent
    files = {f"models/data/{name}.tsv": tables / f"{name}.tsv" for name in TABLES}
    for model in MODELS:
        files |= {f"models/{model}/{file}": zoo / model / file for file in (CARD, *read_card(zoo / model).sha256)}
    return dict(sorted(files.items()))


def listing(zoo: Path) -> list[dict[str, str | int]]:
    return [
        {"path": path, "bytes": file.stat().st_size, "sha256": checksum(file)} for path, file in originals(zoo).items()
    ]


def copy_models(zoo: Path, extension: Path) -> None:
    """Leaves in `models/` exactly what the list names."""
    files, listed = originals(zoo), listing(zoo)
    for path, original in files.items():
        (extension / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(original, extension / path)
    (extension / LIST).write_bytes(json.dumps(listed, indent=1).encode() + b"\n")
    for file in list((extension / "models").rglob("*")):
        if file.is_file() and file.relative_to(extension).as_posix() not in (*files, LIST):
            file.unlink()


@click.command()
@zoo_option
def main(zoo: Path) -> None:
    """Refresh extension/models/. Run it after changing a model or a table."""
    copy_models(zoo, EXTENSION)
    size = sum(file.stat().st_size for file in originals(zoo).values())
    click.echo(f"{EXTENSION / 'models'}: {size / 1e6:.1f} MB")
