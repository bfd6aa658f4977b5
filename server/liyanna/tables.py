"""Reads the tab-separated tables in data/."""

from importlib.resources import files


def read_table(name: str) -> list[list[str]]:
    """The rows of `data/<name>.tsv`, without blank lines and `#` comments."""
    lines = files("liyanna_data").joinpath(f"{name}.tsv").read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]
