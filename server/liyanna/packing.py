"""Packs the browser extension, for the stores, a server's page and the static site alike."""

import json
from io import BytesIO
from pathlib import Path
from typing import Any, Literal, get_args
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import liyanna_data
import liyanna_extension

from liyanna.zoo import SHIPPED_ZOO, ModelError, checksum

Store = Literal["chrome", "edge", "firefox"]
STORES: tuple[Store, ...] = get_args(Store)

# A namespace package, as Chromium refuses a folder that holds `__init__.py`. `importlib.resources` cannot open one in
# an editable install.
EXTENSION = Path(next(iter(liyanna_extension.__path__)))
_MODEL_LIST = "models/files.json"
_SOURCE_SUFFIXES = {".css", ".html", ".js", ".png"}


def extension_files() -> dict[str, Path]:
    """Path within the extension's folder → the file, for its code and its models."""
    sources = (path for path in sorted(EXTENSION.rglob("*")) if path.suffix in _SOURCE_SUFFIXES)
    files = {path.relative_to(EXTENSION).as_posix(): path for path in sources}
    files[_MODEL_LIST] = EXTENSION / _MODEL_LIST
    return files | {name: _model_file(name) for name in _model_checksums()}


def manifest(store: Store | None = None) -> dict[str, Any]:
    """For a store, without the other browser's keys, about which it would complain."""
    shared = json.loads((EXTENSION / "manifest.json").read_bytes())
    if store == "firefox":
        del shared["background"]["service_worker"], shared["minimum_chrome_version"]
    elif store:
        del shared["background"]["scripts"], shared["browser_specific_settings"]
    return shared


def extension_zip(store: Store | None = None) -> bytes:
    """With no store, a zip that every browser loads once it is unpacked. The same sources give the same bytes."""
    files = {name: path for name, path in extension_files().items() if not name.startswith("embed/")}
    for name, expected in _model_checksums().items():
        if not files[name].is_file() or checksum(files[name]) != expected:
            raise ModelError(f"the model file {files[name]} is missing, or is not the one that {_MODEL_LIST} lists")
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        _add(archive, "manifest.json", json.dumps(manifest(store), indent=2).encode())
        for name, path in files.items():
            _add(archive, name, path.read_bytes())
    return packed.getvalue()


def _add(archive: ZipFile, name: str, content: bytes) -> None:
    entry = ZipInfo(name)
    entry.create_system, entry.external_attr = 3, 0o100644 << 16
    archive.writestr(entry, content, ZIP_DEFLATED)


def _model_checksums() -> dict[str, str]:
    return {file["path"]: file["sha256"] for file in json.loads((EXTENSION / _MODEL_LIST).read_bytes())}


def _model_file(name: str) -> Path:
    """A checkout has copies, so that its folder loads unpacked. The wheel carries only the originals."""
    if (EXTENSION / name).exists():
        return EXTENSION / name
    _, folder, file = name.split("/", 2)
    return (Path(liyanna_data.__file__).parent if folder == "data" else SHIPPED_ZOO / folder) / file
