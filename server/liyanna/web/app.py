"""Puts the Flask app together."""

from collections.abc import Callable
from functools import partial

from flask import Flask, Response
from pydantic_core import to_json
from werkzeug.routing import BaseConverter

import liyanna
from liyanna.detection import Detector
from liyanna.transliteration import open_languages
from liyanna.web import errors, page, static
from liyanna.web.admission import access, lanes, rate_limit
from liyanna.web.admission.limits import Limits
from liyanna.web.api import openapi
from liyanna.web.api.bodies import read_body, read_url
from liyanna.web.api.operations import Api, Operation
from liyanna.web.embed import embed_script
from liyanna.web.process import monitoring
from liyanna.web.settings import Settings, SettingsError, load_settings
from liyanna.zoo import ModelError

CACHE_SECONDS = 3600


class _TypedWord(BaseConverter):
    """The rest of the path. Werkzeug's own converters stop at a line break or a leading slash, which can be typed."""

    regex = "(?s:.+)"
    part_isolating = False


def create_app(settings: Settings, converter: "liyanna.Converter | None" = None) -> Flask:
    detector = Detector(settings.zoo)
    converter = converter or liyanna.Converter(settings.zoo)
    operations = Api(converter, detector, open_languages(settings.zoo), Limits.of(settings)).operations()

    app = Flask(__name__, static_folder=None)
    app.url_map.converters["typed"] = _TypedWord
    errors.install(app)
    lanes.install(app)
    # These run in this order on each request. Wrong keys are charged for, so that guessing is rate limited.
    monitoring.install(app, settings)
    rate_limit.install(app, settings)
    access.install(app, settings)
    app.after_request(_add_safe_headers)

    for operation in operations:
        _route(app, operation)
    static.folder()
    _publish(app, "openapi.json", lambda: to_json(openapi.document(operations, needs_key=bool(settings.api_keys))))
    _publish(app, "embed.js", lambda: embed_script(settings.zoo).encode())
    app.register_blueprint(page.blueprint)
    return app


def app_from_environment() -> Flask:
    """The app, or an exit with one message that names the bad setting or model file."""
    try:
        return create_app(load_settings())
    except (SettingsError, ModelError) as error:
        raise SystemExit(f"Error: {error}") from error


def _route(app: Flask, operation: Operation) -> None:
    rule = operation.path.format(language="<language>", word="<typed:word>")

    @app.route(rule, endpoint=operation.path, methods=["POST" if operation.request else "GET"])
    def answer(**_: str) -> Response:
        given = [read_body(operation.request, operation.max_bytes, operation.screen)] if operation.request else []
        given += [read_url(operation.parameters)] if operation.parameters else []
        return Response(operation.answer(*given), mimetype="application/json")


def _publish(app: Flask, name: str, build: Callable[[], bytes]) -> None:
    app.add_url_rule(f"/{name}", name, partial(static.send, name, build, CACHE_SECONDS))


def _add_safe_headers(response: Response) -> Response:
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
