"""The web page at /: its static files, and the routes that it alone uses."""

from functools import cache
from pathlib import Path

from flask import Blueprint, Response
from werkzeug.exceptions import NotFound

from liyanna.web import static
from liyanna.web.page import files
from liyanna.web.page.release import Source, published

blueprint = Blueprint("page", __name__)
for view in (files.split, files.join, files.rows, files.words):
    blueprint.add_url_rule(f"/page/files/{view.__name__}", view_func=view, methods=["POST"])


@cache
def _published() -> dict[str, Source]:
    return published(server=True)


@blueprint.get("/", defaults={"name": "index.html"})
@blueprint.get("/offline-worker.js", defaults={"name": "offline-worker.js"})
@blueprint.get("/<any(page, extension):folder>/<path:name>")
def file(name: str, folder: str = "") -> Response:
    source = _published().get(f"{folder}/{name}" if folder else name)
    if source is None:
        raise NotFound
    return static.send(source.name, source.parent) if isinstance(source, Path) else static.send(name, source)


@blueprint.after_request
def add_policy(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = static.CONTENT_SECURITY_POLICY
    return response
