"""Puts the Flask app together."""

from collections.abc import Callable
from functools import partial

from flask import Flask, Response
from pydantic_core import to_json
from werkzeug.routing import BaseConverter

import liyanna
from liyanna.conversion.neural.catalogue import open_languages
from liyanna.detection import Detector
from liyanna.web import errors, page, static
from liyanna.web.admission import gate
from liyanna.web.admission.limits import Limits
from liyanna.web.api import openapi
from liyanna.web.api.bodies import read_body, read_url
from liyanna.web.api.operation import Operation
from liyanna.web.api.operations import Api
from liyanna.web.embed import embed_script
from liyanna.web.process import logs, monitoring
from liyanna.web.settings import Settings, settings_or_exit
from liyanna.zoo import ModelError

CACHE_SECONDS = 3600


class _TypedWord(BaseConverter):
    """The rest of the path. Werkzeug's own converters stop at a line break or a leading slash, which can be typed."""

    regex = "(?s:.+)"
    part_isolating = False


def create_app(settings: Settings, converter: "liyanna.Converter | None" = None) -> Flask:
    detector = Detector(settings.zoo)
    converter = converter or _ready_converter(settings)
    operations = Api(converter, detector, open_languages(settings.zoo), Limits.of(settings)).operations()

    app = Flask(__name__, static_folder=None)
    app.url_map.converters["typed"] = _TypedWord
    errors.install(app)
    logs.keep_text_out()
    monitoring.install(app, settings)  # Before the gate, so that its refusals are timed too.
    gate.install(app, settings)
    app.after_request(_add_safe_headers)

    for operation in operations:
        _route(app, operation)
    static.folder()
    _publish(app, "openapi.json", lambda: to_json(openapi.document(operations, needs_key=bool(settings.api_keys))))
    _publish(app, "embed.js", lambda: embed_script().encode())
    app.register_blueprint(page.blueprint)
    return app


def app_from_environment() -> Flask:
    """The app, or an exit with one message that names the bad setting or model file."""
    logs.write_to_stderr()
    try:
        return create_app(settings_or_exit())
    except ModelError as error:
        raise SystemExit(f"Error: {error}") from error


def _ready_converter(settings: Settings) -> "liyanna.Converter":
    """What is loaded before the fork is shared by the workers, and keeps no first request waiting."""
    converter = liyanna.Converter(settings.zoo)
    converter.load_networks()
    for mode in converter.english_modes:
        converter.convert("mama office ekata yanawa", english=mode, alternatives=1)
    return converter


def _route(app: Flask, operation: Operation) -> None:
    rule = operation.path.format(language="<language>", word="<typed:word>")

    @app.route(rule, endpoint=operation.path, methods=["POST" if operation.request else "GET"])
    def answer(**_: str) -> Response:
        given = [read_body(operation.request, operation.max_bytes, operation.screen)] if operation.request else []
        given += [read_url(operation.parameters)] if operation.parameters else []
        reply = operation.answer(*given)
        return reply if isinstance(reply, Response) else Response(reply, mimetype="application/json")


def _publish(app: Flask, name: str, build: Callable[[], bytes]) -> None:
    app.add_url_rule(f"/{name}", name, partial(static.send, name, build, CACHE_SECONDS))


def _add_safe_headers(response: Response) -> Response:
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
