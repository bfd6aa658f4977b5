"""Turns bytes into lines."""

import codecs
import io
import re
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO, TextIO

import webencodings

from liyanna.files.errors import FileError

BOM = "\ufeff"

_START_BYTES = 4096
# Bytes that did not decode, and the NUL beside every Latin letter of UTF-16 or UTF-32 that is read as UTF-8.
_NOT_TEXT = re.compile("[\udc80-\udcff]|\0.\0|\0\0", re.DOTALL)
_ENCODING_HINT = "Or name its encoding, such as --encoding cp1252 for “ANSI”."


def first_bytes(file: BinaryIO) -> bytes:
    """The start of a file or a pipe, which stays unread."""
    if hasattr(file, "peek"):
        return file.peek(_START_BYTES)
    start = file.read(_START_BYTES)
    file.seek(-len(start), io.SEEK_CUR)
    return start


def read_lines(file: BinaryIO, start: bytes, encoding: str, longest: int) -> Iterator[str]:
    """Lines with their line ends. A byte-order mark in `start` overrules `encoding`, and is left out."""
    fallback = webencodings.Encoding(encoding, codecs.lookup(encoding))
    encoding = webencodings.decode(start, fallback)[1].codec_info.name
    text: TextIO = _Borrowed(file, encoding, errors="surrogateescape", newline="")
    number = 1
    try:
        for index, line in enumerate(iter(partial(text.readline, longest), "")):
            if _NOT_TEXT.search(line):
                raise UnicodeError
            yield line if index else line.removeprefix(BOM)
            number += line.endswith(("\n", "\r"))
    except UnicodeError as error:
        message = f"line {number} is not {encoding.upper()} text: save the file as UTF-8 (in Excel, as “CSV UTF-8”)"
        raise FileError("encoding", message, _ENCODING_HINT, line=number) from error


class _Borrowed(io.TextIOWrapper):
    """Leaves the caller's file open."""

    def close(self) -> None:
        pass
