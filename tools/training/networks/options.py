"""The options that the commands which train a network share."""

from collections.abc import Callable

import click

from tools.options import Command, data_option, seed_option, work_option, zoo_option
from tools.training.networks.training import Plan


def training_options(name: str, minutes: float) -> Callable[[Command], Command]:
    options = [
        data_option,
        zoo_option,
        work_option(name),
        click.option("--minutes", type=click.FloatRange(0, min_open=True), default=minutes, help="Of processor time."),
        click.option("--steps", type=click.IntRange(1), help="Train for this many steps instead, repeatably."),
        seed_option,
    ]

    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def command_line(command: str, plan: Plan) -> str:
    """For the model's card."""
    budget = f"--steps {plan.steps}" if plan.steps else f"--minutes {plan.minutes:g}"
    return f"python -m tools {command} --data $DATA {budget} --seed {plan.seed}"
