"""For a file in memory whose texts are converted elsewhere, as the web page's are."""

from collections.abc import Sequence
from io import BytesIO

from liyanna.files.errors import FileError
from liyanna.files.layout import Layout
from liyanna.files.pieces import fill, texts_of
from liyanna.files.reading import read_pieces


def texts_in(data: bytes, layout: Layout) -> list[str]:
    """The texts to convert, in the order in which `with_texts` wants them back."""
    return texts_of(read_pieces(BytesIO(data), layout))


def with_texts(data: bytes, layout: Layout, texts: Sequence[str], bom: bool = False) -> bytes:
    """The file with `texts` in place of its own. `bom` adds the byte-order mark that Excel needs to show Sinhala."""
    pieces = list(read_pieces(BytesIO(data), layout, bom=bom))
    if (wanted := len(texts_of(pieces))) != len(texts):
        raise FileError(f"the file has {wanted} texts, and {len(texts)} were given for it")
    try:
        return fill(pieces, texts).encode()
    except UnicodeEncodeError as error:
        raise FileError("a text holds half a surrogate pair, which UTF-8 cannot store") from error
