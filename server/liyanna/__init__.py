"""Liyanna converts Singlish, Sinhala typed in Latin letters, into Sinhala script."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from liyanna.conversion.converter import Converter
    from liyanna.scoring import score

__all__ = ["Converter", "score"]

# Imported on first use, so that scoring and `liyanna --help` do not pay for torch.
_HOMES = {"Converter": "liyanna.conversion.converter", "score": "liyanna.scoring"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'liyanna' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
