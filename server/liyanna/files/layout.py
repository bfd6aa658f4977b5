"""The formats, and where in a file the text is."""

from dataclasses import dataclass
from typing import NamedTuple


class Format(NamedTuple):
    reader: str
    """A module in `formats`. It is imported when a file needs it."""
    suffixes: tuple[str, ...]
    options: tuple[str, ...] = ()
    """The fields of `Layout` that apply."""
    zipped: bool = False


_TABLE = ("columns", "header", "header_row", "add_column")

FORMATS = {
    "text": Format("plain", (".txt",)),
    "whatsapp": Format("whatsapp", ()),
    "srt": Format("subrip", (".srt",)),
    "vtt": Format("webvtt", (".vtt",)),
    "csv": Format("table", (".csv",), (*_TABLE, "delimiter")),
    "tsv": Format("table", (".tsv",), (*_TABLE, "delimiter")),
    "json": Format("json_records", (".json",), ("columns",)),
    "jsonl": Format("json_records", (".jsonl", ".ndjson"), ("columns",)),
    "xlsx": Format("workbook", (".xlsx",), (*_TABLE, "sheets"), zipped=True),
    "docx": Format("document", (".docx",), zipped=True),
}
SUFFIXES = {suffix: name for name, format in FORMATS.items() for suffix in format.suffixes}


@dataclass(frozen=True)
class Layout:
    format: str = "text"
    columns: tuple[str, ...] = ()
    """A table's columns, by name or by number from 1, or the fields of JSON."""
    delimiter: str | None = None
    """Between a table's cells. Without it, the one that fits the first rows is used."""
    header: bool = True
    """Whether a table has a row of column names."""
    header_row: int | None = None
    """The line or row on which that is, if the user has said."""
    sheets: tuple[str, ...] = ()
    add_column: bool = False
    """Keep each chosen column, and write the converted text to a new one."""

    @property
    def is_table(self) -> bool:
        return "header" in FORMATS[self.format].options

    @property
    def is_zipped(self) -> bool:
        return FORMATS[self.format].zipped

    @property
    def wants_bom(self) -> bool:
        """Without a byte-order mark, Excel shows the Sinhala in a CSV file as gibberish."""
        return self.is_table and not self.is_zipped
