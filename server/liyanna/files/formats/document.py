"""Reads Word documents (.docx): the body, tables, text boxes, headers, footers, notes and comments."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain, groupby
from typing import NamedTuple

from liyanna.files.office.runs import Runs
from liyanna.files.office.xml import Edit, Element, Part, text_element
from liyanna.files.pieces import Piece, Slot
from liyanna.files.source import Source

_WITH_TEXT = ("header", "footer", "footnotes", "endnotes", "comments")
_UNSEEN = frozenset({"rPr", "pPr", "proofErr", "lastRenderedPageBreak"})
_ENDS_A_TEXT = frozenset({"p", "tab", "ptab", "br", "cr", "noBreakHyphen", "sym", "drawing", "pict", "object", "oMath"})
# Sinhala fonts from before Unicode, and symbol fonts, draw their own shapes for Latin letters.
_NOT_LATIN_FONT = re.compile(r"FM[ _-]?[A-Z]|DL[ _-]|Kaputa|Wingdings|Webdings|Symbol$", re.IGNORECASE)
_WITH_COMPLEX_TWIN = ("b", "i", "sz")


class _Gap(Enum):
    ANCHOR = auto()
    """The edge of a link, bookmark, comment or tracked change. The sentence goes on."""
    END = auto()


class _Text(NamedTuple):
    element: Element
    format: Element | None


def read(source: Source) -> Iterator[Piece]:
    archive = source.archive
    body = archive.main_part("document", "a Word document")
    for part in chain([body], archive.linked(body.name, *_WITH_TEXT)):
        yield from archive.edited(part, _edits(part))


def _edits(part: Part) -> Iterator[Edit]:
    copied = 0
    for paragraph in part.elements("p"):
        for ends, items in groupby(_walk(paragraph, None), lambda item: item is _Gap.END):
            if not ends and (edit := _edit(part, _alike(part, items), copied)):
                copied = edit.end
                yield edit


def _walk(element: Element, format: Element | None) -> Iterator[_Text | _Gap]:
    for child in element.children:
        if child.name == "r":
            yield from _walk(child, child.child("rPr"))
        elif child.name == "t" and "wordprocessingml" in child.namespace:
            font = format and format.child("rFonts")
            yield _Gap.END if font and _NOT_LATIN_FONT.match(font.get("ascii")) else _Text(child, format)
        elif child.name not in _UNSEEN:
            gap = _Gap.END if child.name in _ENDS_A_TEXT else _Gap.ANCHOR
            yield from chain([gap], _walk(child, None), [gap])


def _alike(part: Part, items: Iterator[_Text | _Gap]) -> list[list[_Text]]:
    """Neighbours with the same formatting. Word starts a new run at each edit, and at each underlined word."""
    groups = groupby(items, lambda item: (item.format and part.raw(item.format)) if isinstance(item, _Text) else item)
    return [[text for text in texts if isinstance(text, _Text)] for key, texts in groups if key is not _Gap.ANCHOR]


def _edit(part: Part, groups: list[list[_Text]], copied: int) -> Edit | None:
    old = ["".join(text.element.text for text in group) for group in groups]
    if not "".join(old).strip():
        return None
    runs = Runs(old)
    first = groups[0][0]
    start = first.format.start if first.format and first.format.start >= copied else first.element.start
    end = part.end(groups[-1][-1].element)

    def encode(converted: str) -> str:
        edits: set[Edit] = set()
        for group, before, after in zip(groups, old, runs.shared_out(converted), strict=True):
            if after != before:
                edits.update(edit for edit in _complex_twins(part, group[0].format) if edit.start >= start)
                for index, (element, _) in enumerate(group):
                    edits.add(
                        Edit(element.start, part.end(element), text_element(element.prefix, "" if index else after))
                    )
        return "".join(map(str, part.spliced(sorted(edits), start, end)))

    return Edit(start, end, Slot(runs.text, part.text(start, end), encode))


def _complex_twins(part: Part, format: Element | None) -> Iterator[Edit]:
    """Word has a second bold, italic and size for scripts such as Sinhala, and ignores the first for them."""
    for name in _WITH_COMPLEX_TWIN:
        if format and (setting := format.child(name)) and not format.child(f"{name}Cs"):
            twin = re.sub(rf"(</?{re.escape(setting.prefix)}{name})\b", r"\1Cs", part.raw(setting))
            yield Edit(part.end(setting), part.end(setting), twin)
