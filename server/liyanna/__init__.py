"""Liyanna converts Singlish, Sinhala typed in Latin letters, into Sinhala script."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from liyanna.conversion.converter import Converter, convert
    from liyanna.scoring import score

__all__ = ["Converter", "convert", "score"]
__version__ = "0.2.0"

# Imported on first use, so that scoring and `liyanna --help` do not pay for the converter.
_HOMES = {"Converter": "conversion.converter", "convert": "conversion.converter", "score": "scoring"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'liyanna' has no attribute {name!r}")
    return getattr(import_module(f"liyanna.{_HOMES[name]}"), name)
