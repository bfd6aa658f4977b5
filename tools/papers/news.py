"""Reads the XML of the NEWS transliteration shared tasks."""

from pathlib import Path
from xml.etree import ElementTree

from tools.training.words.lists import Word, name_words


def read_news(path: Path) -> list[Word]:
    """Names are cut into words, as in the paper. A word is listed each time that it occurs."""
    try:
        names = ElementTree.parse(path).iterfind("Name")
    except (OSError, ElementTree.ParseError) as error:
        raise SystemExit(f"cannot read {path}: {error}") from error
    words = [
        word
        for name in names
        for word in name_words(name.findtext("SourceName", ""), [each.text or "" for each in name.iter("TargetName")])
    ]
    if not words:
        raise SystemExit(f"{path} has no names")
    return words
