"""Lists of words at one byte a letter, which kernels search and Python slices.

Bytes below 128 are ASCII, 255 is the joiner, and the rest are U+0D80 onwards, so bytes sort as the words do.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from liyanna.conversion.hybrid.kernels import inline, wide

_UNITS = np.array([*range(0x80), *range(0xD80, 0xDFF), 0x200D], "<u2")
_CODES = {int(unit): code for code, unit in enumerate(_UNITS) if code >= 0x80}
_END = ord("\n")


class Packed(NamedTuple):
    """Word `i` is `codes[starts[i]:starts[i + 1] - 1]`: each ends in a line feed."""

    codes: np.ndarray
    starts: np.ndarray


def frozen(array: np.ndarray) -> np.ndarray:
    """Read-only, as mapped files are. A kernel would be compiled again for a writable array."""
    array.setflags(write=False)
    return array


def offsets(sizes: np.ndarray) -> np.ndarray:
    """Where each of a row of stretches begins, and where the last ends."""
    starts = np.zeros(len(sizes) + 1, np.int32)
    np.cumsum(sizes, dtype=np.int32, out=starts[1:])
    return frozen(starts)


def pack(words: Iterable[str]) -> Packed:
    text = "".join([f"{word}\n" for word in words])
    return _index(np.frombuffer((text if text.isascii() else text.translate(_CODES)).encode("latin-1"), np.uint8))


def _index(codes: np.ndarray) -> Packed:
    ends = np.flatnonzero(codes == _END)
    starts = np.zeros(len(ends) + 1, np.int32)
    starts[1:] = ends + 1
    return Packed(codes, frozen(starts))


class Strings:
    """A sorted list."""

    def __init__(self, codes: np.ndarray) -> None:
        self.packed = _index(codes)
        self._text = str(_UNITS[codes].data, "utf-16-le")
        self._starts = self.packed.starts.data

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, index: int) -> str:
        return self._text[self._starts[index] : self._starts[index + 1] - 1]

    def __iter__(self) -> Iterator[str]:
        return iter(self._text.split("\n")[:-1])

    def find(self, word: str) -> int:
        """The word's place, or -1."""
        index = bisect_left(self, word)
        return index if index < len(self) and self[index] == word else -1

    def with_prefix(self, prefix: str) -> tuple[int, int]:
        return bisect_left(self, prefix), bisect_left(self, prefix + "\uffff")


@inline
def find(words: Packed, codes: np.ndarray, start: int, end: int) -> int:
    """The place of `codes[start:end]` in a sorted list, or -1."""
    low, high, found = 0, len(words.starts) - 1, -1
    while low < high:
        middle = (low + high) >> 1
        at, place = wide(words.starts[middle]), start
        while place < end and words.codes[at] == codes[place]:
            at, place = at + 1, place + 1
        wanted = codes[place] if place < end else _END
        if words.codes[at] == wanted:
            found, high = middle, low
        elif words.codes[at] < wanted:
            low = middle + 1
        else:
            high = middle
    return found
