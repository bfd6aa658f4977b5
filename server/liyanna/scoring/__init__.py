"""BLEU, chrF, METEOR, WER and CER, computed so that they are right for Sinhala."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from liyanna.scoring.corpus import score, score_request

__all__ = ["score", "score_request"]


def __getattr__(name: str) -> Any:
    """sacreBLEU is imported on first use: a server needs the schema at once, and may never be asked to score."""
    if name not in __all__:
        raise AttributeError(f"module 'liyanna.scoring' has no attribute {name!r}")
    return getattr(import_module("liyanna.scoring.corpus"), name)
