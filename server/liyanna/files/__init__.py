"""Finds the text in a file of any supported format, and puts it back with all else unchanged."""

from liyanna.files.errors import ColumnError, FileError, Note
from liyanna.files.layout import FORMATS, Layout
from liyanna.files.recognising import format_of
from liyanna.files.source import Source
from liyanna.files.whole import texts_in, with_texts

__all__ = ["FORMATS", "ColumnError", "FileError", "Layout", "Note", "Source", "format_of", "texts_in", "with_texts"]
