"""Hands out the browser extension, so that a visitor needs neither a store nor the source."""

from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import liyanna_extension
from flask import Response

_SHIPPED_SUFFIXES = {".css", ".html", ".js", ".json", ".png", ".svg"}


def download() -> Response:
    return Response(_archive(), mimetype="application/zip")


@cache
def _archive() -> bytes:
    folder = Path(liyanna_extension.__path__[0])
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(folder.rglob("*")):
            if file.suffix in _SHIPPED_SUFFIXES:
                archive.write(file, file.relative_to(folder))
    return packed.getvalue()
