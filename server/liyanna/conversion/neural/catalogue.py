"""Finds the zoo's models for other languages, which needs no torch."""

from pathlib import Path

import regex

from liyanna.zoo import Model, open_model

PREFIX = "words-"
LANGUAGE = regex.compile("(?!si$)[a-z]{2,3}")
"""An ISO 639 code, which follows the prefix in a folder's name."""
FORMAT_VERSION = 1


def open_languages(zoo: Path) -> dict[str, Model]:
    """The zoo's models by language, with their files checked but not loaded."""
    codes = (folder.name.removeprefix(PREFIX) for folder in sorted(zoo.glob(f"{PREFIX}*")))
    return {code: open_model(zoo, PREFIX + code, FORMAT_VERSION) for code in codes if LANGUAGE.fullmatch(code)}
