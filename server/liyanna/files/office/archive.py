"""The zip file that holds a workbook or a document."""

import posixpath
import zlib
from collections.abc import Iterable, Iterator
from copy import copy
from io import BytesIO
from typing import BinaryIO, NamedTuple
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from liyanna.files.errors import FileError
from liyanna.files.office.xml import Edit, Part
from liyanna.files.pieces import Piece

MAX_MEMBERS = 10_000

_MARK = "\0"
"""Stands on both sides of a part's name, in the pieces before its new content. XML cannot hold this character."""
_UNREADABLE = (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OSError)
_DAMAGED = "this is not a whole .xlsx or .docx file: open it in Excel or Word, and save it again"


class Link(NamedTuple):
    kind: str
    target: str


class Archive:
    def __init__(self, file: BinaryIO, max_unpacked: int) -> None:
        try:
            self._zip = ZipFile(file if file.seekable() else BytesIO(file.read()))
        except _UNREADABLE as error:
            raise FileError("damaged", _DAMAGED) from error
        members = self._zip.infolist()
        self.unpacked = sum(member.file_size for member in members)
        for size, limit, unit in ((self.unpacked, max_unpacked, "bytes"), (len(members), MAX_MEMBERS, "parts")):
            if size > limit:
                message = f"it unpacks to {size:,} {unit}, and the limit is {limit:,}: split it into smaller files"
                raise FileError("too_large", message, limit=limit, unit=f"{unit} when unpacked")
        # Office allows these two methods, and zipfile puts no bound on what the others unpack to.
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
            raise FileError("damaged", _DAMAGED)
        self._members = {member.filename.lower(): member for member in members}

    def main_part(self, root: str, kind: str) -> Part:
        """The part from which the others are reached, whose root element has to be `root`."""
        for part in self.linked("", "officeDocument"):
            if part.root == root:
                return part
        raise FileError("format", f"this is not {kind}: give the file its own suffix")

    def part(self, name: str) -> Part:
        if name.lower() not in self._members:
            raise FileError("damaged", _DAMAGED)
        member = self._members[name.lower()]
        return Part(member.filename, self._read(member))

    def links(self, name: str) -> dict[str, Link]:
        """The parts that the part `name` refers to, by their ids."""
        folder, base = posixpath.split(name)
        listing = posixpath.join(folder, "_rels", f"{base}.rels")
        links = {}
        for link in self.part(listing).elements("Relationship") if listing.lower() in self._members else ():
            if link.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join("/", folder, unquote(link.get("Target")))).lstrip("/")
                links[link.get("Id")] = Link(link.get("Type").rpartition("/")[2], target.lower())
        return links

    def linked(self, name: str, *kinds: str) -> Iterator[Part]:
        return map(self.part, dict.fromkeys(link.target for link in self.links(name).values() if link.kind in kinds))

    def edited(self, part: Part, edits: Iterable[Edit]) -> Iterator[Piece]:
        """The pieces that replace a part, in the form that `repacked` reads."""
        if any(name.startswith("_xmlsignatures/") for name in self._members):
            raise FileError("format", "it has a digital signature, which any change would break: save an unsigned copy")
        yield f"{_MARK}{part.name}{_MARK}"
        yield from part.spliced(edits)

    def repacked(self, filled: Iterable[str]) -> Iterator[bytes]:
        """The archive with its edited parts, and the others as they were."""
        new: dict[str, bytearray] = {}
        content = bytearray()
        for text in filled:
            more, *starts = text.split(_MARK)
            content += more.encode()
            for name, start in zip(starts[::2], starts[1::2], strict=True):
                content = new[name] = bytearray(start.encode())
        packed = BytesIO()
        with ZipFile(packed, "w") as archive:
            archive.comment = self._zip.comment
            for member in self._members.values():
                archive.writestr(copy(member), new[member.filename] if member.filename in new else self._read(member))
        yield packed.getvalue()

    def _read(self, member: ZipInfo) -> bytes:
        try:
            with self._zip.open(member) as file:
                # With a size, no more is unpacked than the archive states. The extra byte makes it check the CRC.
                return file.read(member.file_size + 1)
        except _UNREADABLE as error:
            raise FileError("damaged", _DAMAGED) from error
