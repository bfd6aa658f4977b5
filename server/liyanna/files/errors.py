"""Why a file cannot be converted."""


class FileError(ValueError):
    """The message names the cause and suits any interface. `hint` gives the fix on the command line."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.hint = hint


class ColumnError(FileError):
    """No column was chosen, or the chosen one is not among `columns`."""

    def __init__(self, message: str, columns: list[str], hint: str = "Choose one with --column.") -> None:
        super().__init__(f"{message}; the file has {', '.join(map(repr, columns)) or 'none'}", hint)
        self.columns = columns
