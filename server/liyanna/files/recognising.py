"""Tells a file's format, and names the ones that cannot be converted."""

from pathlib import PurePath

import webencodings

from liyanna.files.errors import FileError
from liyanna.files.formats.whatsapp import is_chat
from liyanna.files.layout import SUFFIXES

_AS_XLSX, _AS_DOCX, _AS_TEXT = "save it as .xlsx", "save it as .docx", "copy its text into a .txt or .docx file"
_UNPACK = "unpack it first"

# Suffixes, what such a file is, and the way out.
_TEXT_FORMATS = [
    (".md .markdown", "Markdown", _AS_TEXT),
    (".html .htm .xhtml", "HTML", _AS_TEXT),
    (".xml .svg .xliff", "XML", _AS_TEXT),
    (".yaml .yml", "YAML", "save it as .json"),
    (".tex", "LaTeX", _AS_TEXT),
    (".ass .ssa", "SubStation Alpha subtitles", "save it as .srt or .vtt"),
    (".sub .sbv .ttml", "another kind of subtitles", "save it as .srt or .vtt"),
]
_BINARY_FORMATS = [
    (".xls .xlsb .xlsm .xltx", "another kind of Excel workbook", _AS_XLSX),
    (".ods", "an OpenDocument spreadsheet", _AS_XLSX),
    (".numbers", "a Numbers spreadsheet", _AS_XLSX),
    (".doc .docm .dotx", "another kind of Word document", _AS_DOCX),
    (".odt", "an OpenDocument text", _AS_DOCX),
    (".pages", "a Pages document", _AS_DOCX),
    (".rtf", "Rich Text", _AS_DOCX),
    (".pdf", "a PDF", _AS_TEXT),
    (".ppt .pptx .odp", "a presentation", _AS_TEXT),
    (".epub", "an e-book", _AS_TEXT),
    (".zip .gz .xz .bz2 .7z .rar .tar", "an archive", _UNPACK),
    (".png .jpg .jpeg .gif .webp .heic", "a picture", "type its text into a .txt file"),
]
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SIGNATURES = [
    ((b"PK\x03\x04",), "a zip archive, as .xlsx and .docx files are", "give it its own suffix, or unpack it"),
    ((_OLD_OFFICE,), "an old or password-protected Office file", "save it as .xlsx or .docx, without a password"),
    ((b"%PDF-",), "a PDF", _AS_TEXT),
    ((b"{\\rtf",), "Rich Text", _AS_DOCX),
    ((b"\x1f\x8b", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a"), "an archive", _UNPACK),
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF89a"), "a picture", "type its text into a .txt file"),
]


def format_of(name: str, start: bytes) -> str:
    """The format that the suffix stands for. A WhatsApp export has the suffix of plain text, so its start decides."""
    refuse_by_name(name)
    suffix = PurePath(name).suffix.lower()
    if suffix and suffix not in SUFFIXES:
        known = ", ".join(SUFFIXES)
        message = f"the suffix {suffix} is not one that Liyanna reads ({known})"
        raise FileError("format", message, "If it is plain text, use --format text.", kind=suffix)
    format = SUFFIXES.get(suffix, "text")
    return "whatsapp" if format == "text" and is_chat(webencodings.decode(start, "utf-8")[0]) else format


def refuse_by_name(name: str) -> None:
    """Raises for the suffix of a well-known format that has no reader."""
    suffix = PurePath(name).suffix.lower()
    as_text = "Or use --format text, which takes its markup for words too."
    for formats, hint in ((_TEXT_FORMATS, as_text), (_BINARY_FORMATS, "")):
        for suffixes, kind, way_out in formats:
            if suffix in suffixes.split():
                raise _refusal(kind, way_out, hint)


def refuse_by_content(start: bytes, zipped: bool) -> None:
    """Raises for a file that starts as another format does, whatever it is called."""
    for signatures, kind, way_out in _SIGNATURES[zipped:]:
        if start.startswith(signatures):
            raise _refusal(kind, way_out)


def _refusal(kind: str, way_out: str, hint: str = "") -> FileError:
    return FileError("format", f"this is {kind}, and cannot be read here: {way_out}", hint, kind=kind)
