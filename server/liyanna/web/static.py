"""Sends content that is the same for everyone, such as scripts and models: cacheable, compressed and resumable."""

import gzip
import hashlib
import os
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from flask import Response, request, send_file
from werkzeug.exceptions import NotFound
from werkzeug.security import safe_join

from liyanna.web.scratch import shared_folder

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'none'",
        *(f"{kind}-src 'self'" for kind in ("script", "style", "font", "img", "connect", "worker", "manifest")),
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
    ]
)
"""For a page that uses nothing but its own server, and may run workers and be installed."""

FOREVER_SECONDS = 365 * 24 * 3600
MIN_VERSION_DIGITS = 8

# Not `mimetypes`: on Windows it believes the registry, where .js is often text/plain, and browsers then refuse it.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".tsv": "text/tab-separated-values",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
_ALREADY_COMPRESSED = {".png", ".woff2", ".zip"}
_preparing = threading.Lock()
"""One at a time, so that a crowd of first visitors neither repeats the work nor multiplies its memory."""


@dataclass(frozen=True)
class _Prepared:
    sha256: str
    plain: Path
    compressed: Path | None


def send(name: str, source: Path | Callable[[], bytes], max_age: int = 0) -> Response:
    """The file `name` in the folder `source`, or what the function `source` builds. That is called only once.

    After `max_age` seconds a browser asks whether the content has changed. It never does if the URL ends in `?v=`
    and the start of the content's SHA-256.
    """
    suffix = PurePosixPath(name).suffix
    prepared = _find(name, source, compress=suffix not in _ALREADY_COMPRESSED)
    # A range counts bytes of the content itself, which is what a script that was cut off has counted.
    compressed = prepared.compressed if request.accept_encodings["gzip"] and not request.range else None
    response = send_file(
        compressed or prepared.plain,
        type_of(name),
        etag=prepared.sha256 + ("-gzip" if compressed else ""),
    )
    del response.headers["Content-Disposition"], response.headers["Date"]
    if compressed:
        response.content_encoding = "gzip"
    version = request.args.get("v", "")
    if len(version) >= MIN_VERSION_DIGITS and prepared.sha256.startswith(version):
        response.headers["Cache-Control"] = f"public, max-age={FOREVER_SECONDS}, immutable"
    else:
        response.headers["Cache-Control"] = f"public, max-age={max_age}" if max_age else "public, no-cache"
    response.headers.update({"Accept-Ranges": "bytes", "Vary": "Accept-Encoding", "Access-Control-Allow-Origin": "*"})
    return response


def type_of(name: str) -> str:
    return _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


def _find(name: str, source: Path | Callable[[], bytes], compress: bool) -> _Prepared:
    if not isinstance(source, Path):
        return _once(source, partial(_prepare, source, None, compress))
    joined = safe_join(str(source.absolute()), name)
    if joined is None or not os.path.isfile(joined):  # noqa: PTH113 - Path.is_file raises for an overlong name.
        raise NotFound
    file = Path(joined).resolve()
    status = file.stat()
    return _once((file, status.st_mtime_ns, status.st_size), partial(_prepare, file.read_bytes, file, compress))


_prepared: dict[object, _Prepared] = {}


def _once(key: object, prepare: Callable[[], _Prepared]) -> _Prepared:
    def is_ready() -> bool:  # A system's cleaner may have emptied the temporary folder.
        known = _prepared.get(key)
        return bool(known and (known.compressed or known.plain).exists() and known.plain.exists())

    if not is_ready():
        with _preparing:
            if not is_ready():
                _prepared[key] = prepare()
    return _prepared[key]


def _prepare(read: Callable[[], bytes], file: Path | None, compress: bool) -> _Prepared:
    content = read()
    sha256 = hashlib.sha256(content).hexdigest()
    compressed = _keep(f"{sha256}.gz", lambda: gzip.compress(content, 6, mtime=0)) if compress else None
    return _Prepared(sha256, file or _keep(sha256, lambda: content), compressed)


def _keep(name: str, make: Callable[[], bytes]) -> Path:
    """In a file, which the workers share and the system need not hold in memory."""
    file = folder() / name
    if not file.exists():
        file.parent.mkdir(0o700, exist_ok=True)
        partial_file = file.with_name(f"{name}.{os.getpid()}")
        partial_file.write_bytes(make())
        partial_file.replace(file)
    return file


def folder() -> Path:
    return shared_folder("static")
