"""The options that the commands which train a network share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from tools.networks.training import Plan

Command = Callable[..., Any]


def training_options(name: str, minutes: float) -> Callable[[Command], Command]:
    folder = click.Path(exists=True, file_okay=False, path_type=Path)
    options = [
        click.option("--data", type=folder, required=True),
        click.option("--zoo", type=folder, default="model_zoo", help="Its other models are read too."),
        click.option("--work", type=Path, default=f"checkpoints/{name}", help="Delete it to start afresh."),
        click.option("--minutes", type=click.FloatRange(0, min_open=True), default=minutes, help="Of processor time."),
        click.option("--steps", type=click.IntRange(1), help="Train for this many steps instead, repeatably."),
        click.option("--seed", type=click.IntRange(0), default=1),
    ]

    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def command_line(module: str, plan: Plan) -> str:
    """For the model's card."""
    budget = f"--steps {plan.steps}" if plan.steps else f"--minutes {plan.minutes:g}"
    return f"python -m {module} --data $DATA {budget} --seed {plan.seed}"
