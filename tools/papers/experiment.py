"""What the experiments share: their options, their checkpoints and the record of their results."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import click

from tools.training.networks.training import Plan, Progress

Scores = dict[str, float]


@dataclass(frozen=True)
class Experiment:
    name: str
    data: Path
    zoo: Path
    work: Path
    out: Path
    seed: int
    steps: int | None = None

    @property
    def plan(self) -> Plan:
        return Plan(steps=self.steps, weight_decay=0.1, seed=self.seed)

    @property
    def folder(self) -> Path:
        """For checkpoints. A run with another seed or length must not resume from them."""
        return self.work / f"{self.name}-{self.seed}-{self.steps}"

    def record(self, sizes: Mapping[str, int], systems: Mapping[str, Scores]) -> None:
        rounded = {name: {key: round(value, 4) for key, value in each.items()} for name, each in systems.items()}
        budget = f" --steps {self.steps}" if self.steps else ""
        command = f"python -m tools papers {self.name} --data $DATA{budget} --seed {self.seed}"
        text = json.dumps({"command": command, "sizes": sizes, "systems": rounded}, indent=2)
        (self.out / f"{self.name}.json").write_text(text + "\n", "utf-8")
        for name, scores in rounded.items():
            click.echo(f"{name}: " + ", ".join(f"{key} {value:g}" for key, value in scores.items()))


def cost(progress: Progress) -> Scores:
    return {"minutes": round(progress.seconds / 60, 1)}


def command(name: str, about: str | None, run: Callable[[Experiment], None], steps: int | None) -> click.Command:
    """`steps` is the default length of each network's training, or None if no network is trained."""
    folder = click.Path(exists=True, file_okay=False, path_type=Path)
    options: list[click.Parameter] = [
        click.Option(["--data"], type=folder, required=True),
        click.Option(["--zoo"], type=folder, default="model_zoo", help="It is only read."),
        click.Option(["--work"], type=Path, default="checkpoints/papers", help="Delete it to start afresh."),
        click.Option(["--out"], type=Path, default="results/papers", help="For the scores and the plots."),
        click.Option(["--seed"], type=click.IntRange(0), default=1),
    ]
    if steps:
        options.append(click.Option(["--steps"], type=click.IntRange(1), default=steps, help="For each network."))

    def callback(**given: object) -> None:
        experiment = Experiment(name, **given)  # type: ignore[arg-type]
        experiment.out.mkdir(parents=True, exist_ok=True)
        run(experiment)

    return click.Command(name, {"show_default": True}, callback, options, about)
