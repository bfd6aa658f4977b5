"""Why a file cannot be converted, and what else its owner should know."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

SHOWN_NAMES = 100

Cause = Literal[
    "format", "encoding", "damaged", "too_large", "sheet", "header", "column", "cells", "add_column", "tabs", "texts"
]


class FileError(ValueError):
    """The message suits any interface, and `hint` gives the fix on the command line.

    Another interface words its own fix from `cause` and `details`.
    """

    def __init__(self, cause: Cause, message: str, hint: str = "", **details: Any) -> None:
        super().__init__(message)
        self.cause = cause
        self.hint = hint
        self.details = details


class ColumnError(FileError):
    """No column was chosen, or the chosen one is not among `columns`."""

    def __init__(self, message: str, columns: list[str], hint: str = "Choose one with --column.", **more: Any) -> None:
        super().__init__("column", f"{message}; the file has {listed(columns)}", hint, columns=columns, **more)
        self.columns = columns


class Note(NamedTuple):
    """Something that was decided for the user, or that they would not expect. The work goes on."""

    cause: Literal["header", "whatsapp", "added_column", "excel_encoding", "entry", "no_text"]
    message: str
    hint: str = ""


def listed(names: Sequence[str]) -> str:
    shown = ", ".join(map(repr, names[:SHOWN_NAMES])) or "none"
    return shown + (f" and {len(names) - SHOWN_NAMES:,} more" if len(names) > SHOWN_NAMES else "")
