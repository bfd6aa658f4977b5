"""Gives every failure the same JSON shape."""

import logging

from flask import Flask, Response, jsonify
from werkzeug.exceptions import HTTPException

log = logging.getLogger(__name__)

_CODES = {413: "too_large"}


class Refusal(Exception):
    """Ends a request with an error reply. The message goes to the client alone, never to a log."""

    def __init__(self, status: int, code: str, message: str, headers: dict[str, str] | None = None) -> None:
        super().__init__(code)
        self.status = status
        self.body = {"error": {"code": code, "message": message}}
        self.headers = headers or {}


def too_large(field: str, limit: int, unit: str) -> Refusal:
    return Refusal(413, "too_large", f"{field}: over the limit of {limit:,} {unit}")


def internal_error() -> Refusal:
    return Refusal(500, "internal_error", "the server failed; its log says where")


def _refused(refusal: Refusal) -> tuple[Response, int, dict[str, str]]:
    return jsonify(refusal.body), refusal.status, refusal.headers


def _refused_by_flask(error: HTTPException) -> tuple[Response, int, dict[str, str]]:
    status = error.code or 500
    code = _CODES.get(status, error.name.lower().replace(" ", "_"))
    headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
    return _refused(Refusal(status, code, error.description or error.name, headers))


def _failed(error: Exception) -> tuple[Response, int, dict[str, str]]:
    log.error("A request failed", exc_info=error)
    return _refused(internal_error())


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(HTTPException, _refused_by_flask)
    app.register_error_handler(Exception, _failed)
