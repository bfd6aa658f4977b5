"""One XML part of an archive, read as a stream of elements that know where their bytes are."""

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple
from xml.parsers import expat

from liyanna.files.errors import FileError
from liyanna.files.pieces import Piece

MAX_DEPTH = 200
MAX_ELEMENTS = 200_000
"""In one row or paragraph, which is held in memory whole."""

_LEAST_CHUNK, _MOST_CHUNK = 2**12, 2**20
_TAG = re.compile(rb"""<(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""")
_ROOT = re.compile(rb"<(?:[\w.-]+:)?([\w.-]+)")
_ATTRIBUTE = re.compile(r"""\s+([^\s=]+)\s*=\s*("[^"]*"|'[^']*')""")
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(slots=True)
class Element:
    namespace: str
    name: str
    prefix: str
    """With its colon, or empty."""
    attributes: dict[str, str]
    """A name that has a prefix is `namespace name prefix`."""
    children: list["Element"]
    start: int
    close: int = 0
    """Where its end tag starts."""
    text: str = ""

    def get(self, name: str) -> str:
        """An attribute in any namespace."""
        if name in self.attributes:
            return self.attributes[name]
        return next((value for key, value in self.attributes.items() if f" {name} " in key), "")

    def child(self, name: str) -> "Element | None":
        for child in self.children:
            if child.name == name:
                return child
        return None


class Edit(NamedTuple):
    start: int
    end: int
    new: Piece


@dataclass(frozen=True)
class Part:
    name: str
    data: bytes

    @property
    def root(self) -> str:
        return found[1].decode() if (found := _ROOT.search(self.data)) else ""

    def elements(self, *names: str) -> Iterator[Element]:
        """The outermost elements with these names, each with all that it holds."""
        parser = expat.ParserCreate("utf-8", namespace_separator=" ")
        parser.namespace_prefixes = parser.buffer_text = True
        tags: dict[str, tuple[str, str, str]] = {}
        open_elements: list[Element] = []
        done: list[Element] = []
        held = 0

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal held
            if tag not in tags:
                namespace, name, prefix, *_ = [*tag.split(" "), ""] if " " in tag else ["", tag, ""]
                tags[tag] = namespace, name, prefix and f"{prefix}:"
            namespace, name, prefix = tags[tag]
            if open_elements or name in names:
                element = Element(namespace, name, prefix, attributes, [], parser.CurrentByteIndex)
                held = held + 1 if open_elements else 0
                if held > MAX_ELEMENTS or len(open_elements) > MAX_DEPTH:
                    raise FileError("too_large", f"{self.name} has a row or paragraph that is too intricate to read")
                if open_elements:
                    open_elements[-1].children.append(element)
                open_elements.append(element)

        def end(tag: str) -> None:
            if open_elements:
                element = open_elements.pop()
                element.close = parser.CurrentByteIndex
                if not open_elements:
                    done.append(element)

        def text(characters: str) -> None:
            if open_elements and not open_elements[-1].children:
                open_elements[-1].text += characters

        def doctype(*declaration: object) -> None:
            raise expat.ExpatError("Office files have no document type, whose entities could expand without bound")

        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = text, doctype
        offset, size = 0, _LEAST_CHUNK
        try:
            while offset <= len(self.data):
                parser.Parse(self.data[offset : offset + size], offset + size > len(self.data))
                # Small chunks spare the garbage collector, but expat reads an unfinished tag again with each one.
                offset, size = offset + size, _LEAST_CHUNK if done else min(2 * size, _MOST_CHUNK)
                yield from done
                done.clear()
        except expat.ExpatError as error:
            raise self.damaged(str(error)) from error

    def damaged(self, fault: str) -> FileError:
        return FileError("damaged", f"{self.name} is damaged ({fault}): open the file, and save it again")

    def text(self, start: int, end: int) -> str:
        try:
            return self.data[start:end].decode()
        except UnicodeDecodeError as error:
            raise self.damaged("it is not UTF-8") from error

    def raw(self, element: Element) -> str:
        return self.text(element.start, self.end(element))

    def inside(self, element: Element) -> int:
        """Where its start tag ends."""
        tag = _TAG.match(self.data, element.start)
        return tag.end() if tag else element.start

    def end(self, element: Element) -> int:
        inside = self.inside(element)
        return inside if self.data[inside - 2 : inside] == b"/>" else self.data.index(b">", element.close) + 1

    def retagged(self, element: Element, **changes: object) -> Edit:
        """Its start tag with other attributes. None removes one."""
        inside = self.inside(element)
        tag = self.text(element.start, inside)
        attributes = dict(_ATTRIBUTE.findall(tag)) | {name: f'"{value}"' for name, value in changes.items()}
        written = "".join(f" {name}={value}" for name, value in attributes.items() if changes.get(name, "") is not None)
        ending = "/>" if tag.endswith("/>") else ">"
        return Edit(element.start, inside, f"<{element.prefix}{element.name}{written}{ending}")

    def spliced(self, edits: Iterable[Edit], start: int = 0, end: int | None = None) -> Iterator[Piece]:
        """The part, or a stretch of it, with edits that are in order and do not overlap."""
        for edit in edits:
            yield self.text(start, edit.start)
            yield edit.new
            start = edit.end
        yield self.text(start, len(self.data) if end is None else end)


def escaped(text: str) -> str:
    return html.escape(_NOT_XML.sub("\ufffd", text)).replace("\r", "&#13;")


def text_element(prefix: str, text: str) -> str:
    return f'<{prefix}t xml:space="preserve">{escaped(text)}</{prefix}t>'
