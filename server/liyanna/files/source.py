"""An open file, and the one way from it to pieces and from converted pieces back to bytes."""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, BinaryIO, TypeVar

from liyanna.files.decoding import BOM, first_bytes, read_lines
from liyanna.files.errors import FileError, Note
from liyanna.files.layout import FORMATS, Layout
from liyanna.files.pieces import Piece, Slot
from liyanna.files.recognising import refuse_by_content
from liyanna.files.tables.rows import Row

if TYPE_CHECKING:
    from liyanna.files.office.archive import Archive

MAX_UNPACKED_BYTES = 250_000_000

T = TypeVar("T")


@dataclass
class Source:
    """It can be read once."""

    file: BinaryIO
    layout: Layout = field(default_factory=Layout)
    encoding: str = "utf-8"
    note: Callable[[Note], None] = field(default=lambda note: None)
    max_unpacked: int = MAX_UNPACKED_BYTES

    def pieces(self, bom: bool | None = None) -> Iterator[Piece]:
        """Text starts with a byte-order mark if `bom`, and by default if the file has UTF-8's."""
        if not self.layout.is_zipped and (self._start.startswith(BOM_UTF8) if bom is None else bom):
            yield BOM
        has_text = self.layout.format == "text"
        for piece in self._bounded(self._reader.read(self), _length):
            has_text = has_text or isinstance(piece, Slot)
            yield piece
        if not has_text:
            self.note(Note("no_text", "There was no text to convert."))

    def packed(self, parts: Iterable[str]) -> Iterator[bytes]:
        """The new file, given the filled pieces."""
        return self.archive.repacked(parts) if self.layout.is_zipped else map(str.encode, parts)

    def cells(self) -> Iterator[Row]:
        """The values in a table's chosen columns, in the order of their choice, for every row below the header."""
        return self._bounded(self._reader.cells(self), lambda row: sum(map(len, row.values)) + len(row.values))

    def lines(self, longest: int = -1) -> Iterator[str]:
        refuse_by_content(self._start, zipped=False)
        return read_lines(self.file, self._start, self.encoding, longest) if self._start else iter(())

    @cached_property
    def archive(self) -> "Archive":
        from liyanna.files.office.archive import Archive

        refuse_by_content(self._start, zipped=True)
        return Archive(self.file, self.max_unpacked)

    def _bounded(self, items: Iterator[T], size_of: Callable[[T], int]) -> Iterator[T]:
        """A workbook stores a text once for all the cells that hold it, so it can say far more than it unpacks to."""
        size = 0
        for item in items:
            size += size_of(item)
            if size > 2 * self.max_unpacked and self.layout.is_zipped:
                limit = 2 * self.max_unpacked
                message = f"its cells hold over {limit:,} characters: split it into smaller files"
                raise FileError("too_large", message, limit=limit, unit="characters")
            yield item

    @cached_property
    def _start(self) -> bytes:
        return first_bytes(self.file)

    @property
    def _reader(self) -> ModuleType:
        return import_module(f"liyanna.files.formats.{FORMATS[self.layout.format].reader}")


def _length(piece: Piece) -> int:
    return len(piece.text if isinstance(piece, Slot) else piece)
