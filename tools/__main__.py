"""`python -m tools`. A command is one line here, and a module with a click command named `main`."""

from collections.abc import Mapping
from importlib import import_module

import click

COMMANDS: dict[str, str | dict[str, str]] = {
    "train": {
        "lattice": "training.train_lattice",
        "context": "training.train_context",
        "ranker": "training.train_ranker",
        "weights": "training.tune_weights",
        "english": "training.train_english",
        "detector": "training.train_detector",
        "domains": "training.domains",
        "gru": "training.train_gru",
        "lstm": "training.train_lstm",
        "words": "training.train_words",
    },
    "evaluate": {
        "accuracy": "evaluation.accuracy",
        "english": "evaluation.english",
        "typing": "evaluation.typing_aids",
        "obscenity": "evaluation.obscenity",
        "parts": "evaluation.parts",
        "scenarios": "evaluation.scenarios",
        "words": "evaluation.words",
    },
    "benchmark": {
        "library": "benchmarks.library",
        "engine": "benchmarks.engine",
        "files": "benchmarks.files",
        "formats": "benchmarks.formats",
        "extension": "benchmarks.extension",
        "background": "benchmarks.background",
        "load": "benchmarks.load.command",
    },
    "extension": {
        "compare": "extension.compare",
        "models": "extension.models",
        "pack": "extension.pack",
    },
    "papers": {name: f"papers.{name}" for name in ("hindi", "malayalam", "kugathasan", "phinc", "yapa")},
    "label": {"draw": "training.choices.draw", "merge": "training.choices.merge"},
    "collect": "collector.command",
}


class LazyGroup(click.Group):
    """Imports a command only when it is run: most of them bring torch or a browser."""

    def __init__(self, name: str, table: Mapping[str, str | dict[str, str]]) -> None:
        super().__init__(name, context_settings={"show_default": True})
        self._table = table

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._table)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        entry = self._table.get(cmd_name)
        if isinstance(entry, dict):
            return LazyGroup(cmd_name, entry)
        return import_module(f"tools.{entry}").main if entry else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows = [(name, ", ".join(entry) if isinstance(entry, dict) else "") for name, entry in self._table.items()]
        with formatter.section("Commands"):
            formatter.write_dl(rows)


if __name__ == "__main__":
    LazyGroup("tools", COMMANDS)(prog_name="python -m tools")
