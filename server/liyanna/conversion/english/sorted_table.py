"""A table whose lines are sorted by their first field, so that it is searched where it lies and never parsed."""

import mmap
from collections.abc import Mapping
from pathlib import Path


class SortedTable:
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._lines = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if path.stat().st_size else b""

    def get(self, key: str) -> str | None:
        """The rest of the line that starts with the key and a tab."""
        lines, wanted = self._lines, f"{key}\t".encode()
        low, high = 0, len(lines)
        while low < high:
            start = lines.rfind(b"\n", 0, (low + high) // 2) + 1
            end = lines.find(b"\n", start)
            line = lines[start:end]
            if line.startswith(wanted):
                return line[len(wanted) :].decode()
            low, high = (end + 1, high) if line < wanted else (low, start)
        return None


def write_sorted(path: Path, rows: Mapping[str, str]) -> None:
    path.write_bytes("".join(f"{key}\t{rows[key]}\n" for key in sorted(rows)).encode())
