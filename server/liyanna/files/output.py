"""Writes a file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """Write beside `path`, and take its name only if the block ends without an error.

    A pipe or a device, such as /dev/null, is written to directly.
    """
    if path.exists() and not path.is_file():
        with path.open("wb") as device:
            yield device
        return
    target = path.resolve()
    draft = target.with_name(f".liyanna-{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            if target.exists():
                target.open("ab").close()  # Renaming would get round a read-only file's protection.
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        if error.filename == str(draft):
            error.filename = str(path)
        raise
    finally:
        draft.unlink(missing_ok=True)
