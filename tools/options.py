"""The options that the commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

Command = Callable[..., Any]

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)

data_option = click.option("--data", type=FOLDER, required=True, help="The data folder: see docs/training.md.")
zoo_option = click.option("--zoo", type=FOLDER, default="model_zoo", help="The folder of models.")
seed_option = click.option("--seed", type=click.IntRange(0), default=1)


def work_option(name: str) -> Callable[[Command], Command]:
    return click.option("--work", type=Path, default=f"checkpoints/{name}", help="For checkpoints.")
