"""A route, described once for Flask and for /openapi.json."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from flask import Response
from pydantic import BaseModel


@dataclass(frozen=True)
class Operation:
    """With a `request` model it is a POST. `answer` is given the validated body, or else `parameters`.

    It gives JSON or a whole response, and its docstring is the route's summary.
    """

    path: str
    answer: Callable[..., bytes | Response]
    reply: type[BaseModel]
    request: type[BaseModel] | None = None
    max_bytes: int = 0
    screen: Callable[[Any], None] | None = None
    parameters: type[BaseModel] | None = None
    """Those that `path` names in braces, and the query's."""
