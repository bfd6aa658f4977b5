"""The web page at /: its static files, and the routes that it alone uses."""

import mimetypes

from flask import Blueprint, Response

from liyanna.web.page import extension, files

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'none'",
        *(f"{kind}-src 'self'" for kind in ("script", "style", "font", "img", "connect")),
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
    ]
)

# Python's own table lacks the font type, and a system's table may be missing.
mimetypes.add_type("font/woff2", ".woff2")

blueprint = Blueprint("page", __name__, static_folder="static", static_url_path="/page")
for view in (files.split, files.join, files.rows, files.words):
    blueprint.add_url_rule(f"/page/files/{view.__name__}", view_func=view, methods=["POST"])
blueprint.add_url_rule("/page/liyanna-extension.zip", view_func=extension.download)


@blueprint.get("/")
def index() -> Response:
    return blueprint.send_static_file("index.html")


@blueprint.after_request
def add_policy(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    response.headers["Referrer-Policy"] = "same-origin"
    return response
