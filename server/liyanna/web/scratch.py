"""Temporary folders that a server's workers share. None ever holds users' text."""

import atexit
import os
import shutil
import tempfile
from functools import cache
from pathlib import Path


@cache
def shared_folder(purpose: str) -> Path:
    """Ask for it before the fork. It goes when the process that made it ends."""
    folder, maker = Path(tempfile.mkdtemp(prefix=f"liyanna-{purpose}-")), os.getpid()

    @atexit.register
    def remove() -> None:
        if os.getpid() == maker:  # Workers inherit this hook.
            shutil.rmtree(folder, ignore_errors=True)

    return folder
