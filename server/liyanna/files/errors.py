"""Why a file cannot be converted."""

SHOWN_COLUMNS = 100


class FileError(ValueError):
    """The message names the cause and suits any interface. `hint` gives the fix on the command line."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.hint = hint


class ColumnError(FileError):
    """No column was chosen, or the chosen one is not among `columns`."""

    def __init__(self, message: str, columns: list[str], hint: str = "Choose one with --column.") -> None:
        shown = ", ".join(map(repr, columns[:SHOWN_COLUMNS])) or "none"
        more = f" and {len(columns) - SHOWN_COLUMNS:,} more" if len(columns) > SHOWN_COLUMNS else ""
        super().__init__(f"{message}; the file has {shown}{more}", hint)
        self.columns = columns
