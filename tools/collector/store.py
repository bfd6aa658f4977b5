"""Adds comments to a data folder, and remembers how far each list has been read."""

import hashlib
import os
import sqlite3
from collections import Counter
from pathlib import Path

from tools.collector.comments import as_line, folder_of

FORMAT_VERSION = 1
FILE_NAME = "collected.txt"
PROGRESS = "collector.sqlite"
FIRST_PAGE = ""


class Store:
    """An ID would lead to a comment's author, so IDs are kept only as digests."""

    def __init__(self, data: Path) -> None:
        self._data = data
        self.added: Counter[str] = Counter()
        """The lines that each folder has gained."""
        data.mkdir(parents=True, exist_ok=True)
        self._db = sqlite3.connect(data / PROGRESS)
        if (found := self._db.execute("PRAGMA user_version").fetchone()[0]) > FORMAT_VERSION:
            raise sqlite3.DatabaseError(f"it has format version {found}, and this release reads {FORMAT_VERSION}")
        self._db.executescript(f"""
            CREATE TABLE IF NOT EXISTS saved (comment BLOB PRIMARY KEY) WITHOUT ROWID;
            CREATE TABLE IF NOT EXISTS places (list BLOB PRIMARY KEY, next_page TEXT) WITHOUT ROWID;
            PRAGMA user_version = {FORMAT_VERSION};
        """)

    def close(self) -> None:
        self._db.close()

    def save(self, comments: dict[str, str]) -> None:
        """Append the comments, given by ID, that are new. The lines reach the disk first, so a crash loses none."""
        with self._db:
            lines: dict[str, list[str]] = {}
            for name, text in comments.items():
                is_new = self._db.execute("INSERT OR IGNORE INTO saved VALUES (?)", [_digest(name)]).rowcount
                if is_new and (line := as_line(text)):
                    lines.setdefault(folder_of(line), []).append(line)
            for folder, new in lines.items():
                _append(self._data / folder / FILE_NAME, new)
                self.added[folder] += len(new)

    def next_page(self, name: str) -> str | None:
        """The token of the list's next page, or None if it has been read to its end."""
        row = self._db.execute("SELECT next_page FROM places WHERE list = ?", [_digest(name)]).fetchone()
        return row[0] if row else FIRST_PAGE

    def set_next_page(self, name: str, token: str | None) -> None:
        with self._db:
            self._db.execute("INSERT OR REPLACE INTO places VALUES (?, ?)", [_digest(name), token])

    def forget_places(self) -> None:
        with self._db:
            self._db.execute("DELETE FROM places")


def _digest(name: str) -> bytes:
    return hashlib.blake2b(name.encode(), digest_size=16).digest()


def _append(path: Path, lines: list[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        file.seek(max(0, file.tell() - 1))
        gap = "" if file.read(1) in (b"", b"\n") else "\n"  # An editor may have dropped the last line end.
        file.write((gap + "\n".join(lines) + "\n").encode(errors="ignore"))
        file.flush()
        os.fsync(file.fileno())
