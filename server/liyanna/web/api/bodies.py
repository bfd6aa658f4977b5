"""Reads a request's body or URL, and refuses a bad or oversized one at the least cost."""

from codecs import BOM_UTF8
from collections.abc import Callable
from typing import Any

import numpy as np
from flask import request
from pydantic import ValidationError
from pydantic_core import ErrorDetails, from_json

from liyanna.web.admission.gate import note_body
from liyanna.web.admission.rate_limit import charge_before_reading
from liyanna.web.api.schema import Body
from liyanna.web.errors import Refusal, too_large

MAX_JSON_MARKS = 250_000
"""Commas and opening brackets bound the values in a body. Megabytes of `[],` would parse to hundreds of megabytes."""

_SHOWN_KEY_CHARACTERS = 40
_MAX_LISTED_PROBLEMS = 1_000
"""pydantic describes all of its problems or none, and a body full of them would take half a second."""


def read_bytes(max_bytes: int) -> bytes:
    """The body. One past the limit is not read at all if it states its length, and only to the limit if chunked."""
    if (request.content_length or 0) > max_bytes:
        raise too_large("body", max_bytes, "bytes")
    charge_before_reading(request.content_length)
    try:
        body = request.stream.read(max_bytes + 1)
    except Exception as error:  # Each server has exceptions of its own for this.
        raise Refusal(400, "bad_request", "body: it was cut short, or its chunks are malformed") from error
    if len(body) > max_bytes:
        raise too_large("body", max_bytes, "bytes")
    note_body(len(body))
    return body


def read_body(model: type[Body], max_bytes: int, screen: Callable[[Any], None] | None = None) -> Body:
    """`screen` sees the JSON before it is validated, and may refuse it."""
    if not request.is_json:
        raise Refusal(415, "unsupported_media_type", "Content-Type: it must be application/json")
    body = read_bytes(max_bytes).removeprefix(BOM_UTF8)
    if sum(np.count_nonzero(np.frombuffer(body, np.uint8) == mark) for mark in b",[{") > MAX_JSON_MARKS:
        raise too_large("body", MAX_JSON_MARKS, "commas and opening brackets")
    try:
        # This parser refuses lone surrogates and endless nesting. With its cache off, no text outlives the request.
        value = from_json(body, allow_inf_nan=False, cache_strings=False)
    except ValueError as error:
        message = f"body: it must be JSON in UTF-8, with no lone surrogates ({error})"
        raise Refusal(400, "malformed_json", message) from error
    if screen:
        screen(value)
    return _validated(model, value, strict=True)


def read_url(model: type[Body]) -> Body:
    """The parameters in the path and the query."""
    return _validated(model, {**request.args.to_dict(), **(request.view_args or {})}, strict=False)


def _validated(model: type[Body], value: object, strict: bool) -> Body:
    try:
        return model.model_validate(value, strict=strict)
    except ValidationError as error:
        if (count := error.error_count()) > _MAX_LISTED_PROBLEMS:
            raise Refusal(422, "invalid_request", f"body: {count:,} of its fields are unknown or invalid") from error
        raise _refusal(error.errors(include_url=False, include_input=False)[0]) from error


def _refusal(problem: ErrorDetails) -> Refusal:
    field = ".".join(str(part)[:_SHOWN_KEY_CHARACTERS] for part in problem["loc"]) or "body"
    match problem["type"]:
        case "string_too_long":
            return too_large(field, problem["ctx"]["max_length"], "characters")
        case "too_long":
            return too_large(field, problem["ctx"]["max_length"], "entries")
        case "extra_forbidden":
            message = "there is no such option"
        case "model_type":
            message = "it must be a JSON object"
        case _:
            message = problem["msg"].removeprefix("Value error, ")
    return Refusal(422, "invalid_request", f"{field}: {message}")
