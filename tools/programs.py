"""Finds the programs that tools/install_test_programs.sh provides."""

import os
import shutil
from pathlib import Path

_FOLDERS = [str(Path(__file__).parents[1] / ".tools" / "bin"), "/usr/sbin"]


def program(*names: str) -> str:
    path = os.pathsep.join([os.environ["PATH"], *_FOLDERS])
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    raise FileNotFoundError(f"{names[0]} is not installed: run `make programs`")
