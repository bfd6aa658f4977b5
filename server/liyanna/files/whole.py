"""For a file whose texts are converted elsewhere, as the web page's are."""

from collections.abc import Sequence

from liyanna.files.errors import FileError
from liyanna.files.pieces import fill, texts_of
from liyanna.files.source import Source


def texts_in(source: Source) -> list[str]:
    """The texts to convert, in the order in which `with_texts` wants them back."""
    return texts_of(source.pieces())


def with_texts(source: Source, texts: Sequence[str], bom: bool | None = None) -> bytes:
    """The file with `texts` in place of its own."""
    pieces = list(source.pieces(bom))
    if (wanted := len(texts_of(pieces))) != len(texts):
        raise FileError("texts", f"the file has {wanted} texts, and {len(texts)} were given for it")
    try:
        return b"".join(source.packed([fill(pieces, texts)]))
    except UnicodeEncodeError as error:
        raise FileError("texts", "a text holds half a surrogate pair, which UTF-8 cannot store") from error
