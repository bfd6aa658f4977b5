"""Finds the text in plain files, subtitles, tables and JSON Lines, and puts it back with all else unchanged."""

from liyanna.files.errors import ColumnError, FileError
from liyanna.files.layout import Layout, format_of
from liyanna.files.whole import texts_in, with_texts

__all__ = ["ColumnError", "FileError", "Layout", "format_of", "texts_in", "with_texts"]
