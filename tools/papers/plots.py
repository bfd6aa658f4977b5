"""Draws the experiments' plots as SVG."""

import unicodedata
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from torch import Tensor

_POINTS = 150
_END = "end"
_STYLE: dict = {
    "svg.fonttype": "none",  # The reader's browser draws the text, so no Devanagari font is needed here.
    "svg.hashsalt": "liyanna",  # The same plot gives the same file.
    "axes.spines.top": False,
    "axes.spines.right": False,
}


def losses(path: Path, curves: Mapping[str, Sequence[float]], forced_until: float | None = None) -> None:
    """`curves` have a loss for each step."""
    with _axes(path, 7, 3.8) as axes:
        for name, values in curves.items():
            stretches = np.array_split(np.arange(len(values)), min(_POINTS, len(values)))
            means = [np.take(values, steps).mean() for steps in stretches]
            axes.plot([steps[-1] + 1 for steps in stretches], means, label=name)
        if forced_until:
            axes.axvline(forced_until, color="grey", linestyle=":", label="teacher forcing ends")
        axes.set(xlabel="Step", ylabel="Training loss, nats a token", ylim=(0, None))
        axes.legend(frameon=False)


def attention_map(path: Path, typed: Sequence[str], written: Sequence[str], weights: Tensor) -> None:
    """`weights` is [written, typed], with one more of each for the word's end."""
    with _axes(path, 5.2, 4.2) as axes:
        cells = axes.pcolormesh(weights.numpy(), cmap="Blues", vmin=0, vmax=1)
        signs = ["◌" + letter if unicodedata.category(letter).startswith("M") else letter for letter in written]
        axes.set_xticks(np.arange(len(typed) + 1) + 0.5, [*typed, _END])
        axes.set_yticks(np.arange(len(written) + 1) + 0.5, [*signs, _END], fontsize=12)
        axes.invert_yaxis()
        axes.set(xlabel="Typed", ylabel="Written")
        axes.figure.colorbar(cells, label="Attention")


def bars(path: Path, groups: Sequence[str], series: Mapping[str, Sequence[float]], measure: str) -> None:
    """Each series has a value for each group."""
    with _axes(path, 7, 3.4) as axes:
        width = 0.8 / len(series)
        for index, (name, values) in enumerate(series.items()):
            axes.bar_label(axes.bar(np.arange(len(groups)) + index * width, values, width, label=name), fmt="%.1f")
        axes.set_xticks(np.arange(len(groups)) + 0.4 - width / 2, groups)
        axes.set(ylabel=measure)
        axes.legend(frameon=False, loc="lower center", bbox_to_anchor=(0.5, 1.02), ncols=len(series))


@contextmanager
def _axes(path: Path, width: float, height: float) -> Iterator[Axes]:
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|.*does not support Devanagari")
        figure = Figure((width, height), layout="constrained")
        yield figure.add_subplot()
        figure.savefig(path, metadata={"Date": None})
