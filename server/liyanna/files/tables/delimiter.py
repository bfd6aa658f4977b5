"""Finds what separates the cells of a CSV file, from its first lines."""

import re
from collections.abc import Sequence
from statistics import multimode

from liyanna.files.layout import Layout
from liyanna.files.tables.header import named_header
from liyanna.files.tables.rows import Row, read_rows

DELIMITERS = ",;\t|"
DECLARABLE_DELIMITERS = DELIMITERS + ":^~"
ONE_COLUMN = "\x1f"
"""Stands in for the delimiter of a one-column table, whose cells may hold any of the usual ones without quotes."""
DECLARED = re.compile(rf"sep=([{DECLARABLE_DELIMITERS}])\s*\Z", re.IGNORECASE)
"""Excel reads this from the first line."""


def filled_rows(lines: list[str], delimiter: str, first_line: int = 1) -> list[Row]:
    return [row for row in read_rows(lines, delimiter, first_line, strict=False) if row.names]


def usual_width(rows: Sequence[Row]) -> int:
    """Titles and notes are above the table, so the later rows decide."""
    return max(multimode(len(row.values) for row in rows[len(rows) // 2 :]), default=0)


def find_delimiter(sample: list[str], layout: Layout) -> str:
    """The delimiter under which the header has the chosen names, and then the most rows have the same width."""
    if layout.format == "tsv":
        return "\t"
    fits = {}
    for delimiter in DELIMITERS:
        rows = filled_rows(sample, delimiter)
        width = usual_width(rows)
        header = named_header(rows, layout.columns)
        even = sum(len(row.values) == width for row in rows)
        if header and len(header.values) > 1:
            fits[delimiter] = (True, even if width > 1 else 0)
        elif width > 1 and even > len(rows) // 2 - 1:
            fits[delimiter] = (False, even)
    return max(fits, key=fits.__getitem__, default=ONE_COLUMN)
