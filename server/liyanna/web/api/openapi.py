"""Describes the operations in OpenAPI 3.1, with the models that validate them."""

from collections.abc import Sequence
from importlib.metadata import metadata
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from liyanna.web.admission.access import API_PREFIXES
from liyanna.web.api.operation import Operation
from liyanna.web.api.schema import ErrorReply

_CALLER_REFUSALS = {
    "401": "The key is missing (`key_required`) or unknown (`key_invalid`).",
    "403": "The calling website (`origin_not_allowed`), or this server's name (`host_not_allowed`), is not listed.",
    "429": "The client is over its allowance (`rate_limited`), or the queue is full (`busy`). See `Retry-After`.",
}
_BODY_REFUSALS = {
    "400": "The body is not JSON in UTF-8 (`malformed_json`), or was cut short (`bad_request`).",
    "413": "Something is past a limit that /v1/models lists (`too_large`).",
    "415": "The body is not marked as JSON (`unsupported_media_type`).",
    "422": "A field is missing, unknown, or has a wrong type or value (`invalid_request`).",
}
_URL_REFUSALS = {
    "404": "The language is not on offer (`not_found`).",
    "413": "The text is past its limit (`too_large`).",
    "414": "The URL is too long to be read (`too_large`).",
    "422": "A parameter has a wrong value (`invalid_request`).",
}


def document(operations: Sequence[Operation], needs_key: bool) -> dict[str, Any]:
    models: list[type[BaseModel]] = [
        ErrorReply,
        *(model for one in operations for model in (one.request, one.reply) if model),
    ]
    references, schemas = models_json_schema(
        [(model, "validation") for model in models], ref_template="#/components/schemas/{model}"
    )

    def content(model: type[BaseModel]) -> dict[str, Any]:
        return {"content": {"application/json": {"schema": references[model, "validation"]}}}

    def describe(operation: Operation) -> dict[str, Any]:
        guarded = operation.path.startswith(API_PREFIXES)
        refusals = (_CALLER_REFUSALS if guarded else {}) | (_BODY_REFUSALS if operation.request else {})
        refusals |= _URL_REFUSALS if operation.parameters else {}
        described: dict[str, Any] = {
            "operationId": operation.answer.__name__,
            "summary": operation.answer.__doc__,
            "security": [{"key": []}] if guarded and needs_key else [],
            "responses": {
                "200": {"description": "The answer.", **content(operation.reply)},
                **{status: {"description": why, **content(ErrorReply)} for status, why in sorted(refusals.items())},
            },
        }
        if operation.parameters:
            described["parameters"] = _parameters(operation.path, operation.parameters)
            if "cb" in operation.parameters.model_fields:
                described["responses"]["200"]["content"]["text/javascript"] = {}
        if operation.request:
            return {"post": {**described, "requestBody": {"required": True, **content(operation.request)}}}
        return {"get": described}

    package = metadata("liyanna")
    return {
        "openapi": "3.1.0",
        "info": {"title": "Liyanna", "summary": package["Summary"], "version": package["Version"]},
        "paths": {operation.path: describe(operation) for operation in operations},
        "components": {"schemas": schemas["$defs"], "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}},
    }


def _parameters(path: str, model: type[BaseModel]) -> list[dict[str, Any]]:
    fields = model.model_json_schema()["properties"]
    in_path = {name: f"{{{name}}}" in path for name in fields}
    return [
        {"name": name, "in": "path" if in_path[name] else "query", "required": in_path[name], "schema": schema}
        for name, schema in fields.items()
    ]
