"""Lists the page's files, for a server and for the static site alike.

A release is the page and every file that it needs offline, each with its checksum. A browser keeps one whole, or not
at all.
"""

import hashlib
import json
from base64 import b64encode
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Template

from liyanna.packing import extension_files, extension_zip
from liyanna.web.embed import embed_script, writing_module
from liyanna.web.static import CONTENT_SECURITY_POLICY, type_of

Source = Path | Callable[[], bytes]
"""A file, or what builds its content."""

RELEASE = "page/release.json"
_HERE = Path(__file__).parent
_STATIC = _HERE / "static"
_OFFLINE_WORKER = _STATIC / "app/offline-worker.js"
_NEEDS_SERVER = ("files/", "score/")
_FROM_EXTENSION = ("service/", "engine/", "models/", "pages/phrases.js")
_MODEL_LIST = "extension/models/files.json"


def published(server: bool) -> dict[str, Source]:
    """Path from the site's root → its source. Those that name a release come last."""
    kept: dict[str, Source] = {
        f"page/{name}": path
        for path in sorted(_STATIC.rglob("*.*"))
        if path != _OFFLINE_WORKER and path.suffix != ".ts"
        for name in [path.relative_to(_STATIC).as_posix()]
        if server or not name.startswith(_NEEDS_SERVER)
    }
    kept |= {f"extension/{name}": path for name, path in extension_files().items() if name.startswith(_FROM_EXTENSION)}
    kept["page/writing.js"] = lambda: writing_module().encode()
    # A site's own pages may load the embed beside the app, and so get the kept copy of `extension/`.
    kept["embed.js"] = lambda: embed_script("server" if server else "device").encode()
    release = cache(lambda: _release(kept, server))
    return {
        "page/liyanna-extension.zip": extension_zip,
        **kept,
        "offline-worker.js": lambda: b"const RELEASE = %b;\n%b" % (_json(release()), _OFFLINE_WORKER.read_bytes()),
        RELEASE: lambda: _json(release()),
        "index.html": lambda: release()["page"].encode(),
    }


def content_of(source: Source) -> bytes:
    return source.read_bytes() if isinstance(source, Path) else source()


def _release(kept: dict[str, Source], server: bool) -> dict[str, Any]:
    """The page is part of the list rather than named by it, as some hosts add to the HTML that they serve."""
    models = {f"extension/{file['path']}": file for file in json.loads(content_of(kept[_MODEL_LIST]))}
    files = [_entry(path, models.get(path) or _measured(content_of(source))) for path, source in kept.items()]
    template = (_HERE / "index.html").read_text("utf-8")
    sources = [files, template, _OFFLINE_WORKER.read_text("utf-8"), CONTENT_SECURITY_POLICY]
    version = hashlib.sha256(_json(sources)).hexdigest()[:16]
    page = Template(template, autoescape=True, trim_blocks=True, lstrip_blocks=True).render(
        server=server,
        version=version,
        bytes=sum(file["bytes"] for file in files),
        # A static host sends no policy, and a <meta> cannot forbid framing.
        policy=CONTENT_SECURITY_POLICY.replace("frame-ancestors 'none'; ", ""),
        modules=[path for path in kept if _loads_at_once(path)],
    )
    return {"version": version, "policy": CONTENT_SECURITY_POLICY, "page": page, "files": files}


def _loads_at_once(path: str) -> bool:
    """Naming these in the page spares a slow connection a round trip for each level of imports."""
    return path.startswith(("page/", "extension/service/")) and path.endswith(".js") and "-worker" not in path


def _measured(content: bytes) -> dict[str, Any]:
    return {"bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}


def _entry(path: str, measures: dict[str, Any]) -> dict[str, Any]:
    return {
        "path": path,
        "url": f"{path}?v={measures['sha256'][:16]}",
        "type": type_of(path),
        "bytes": measures["bytes"],
        "integrity": f"sha256-{b64encode(bytes.fromhex(measures['sha256'])).decode()}",
    }


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
