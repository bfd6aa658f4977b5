"""The one way to have work done: it is paid for, counted, and then waits its turn."""

from collections.abc import Callable
from typing import TypeVar

from flask import Flask, current_app, g

from liyanna.web.admission import access, cost, rate_limit
from liyanna.web.admission.lanes import Lanes
from liyanna.web.settings import Settings

Result = TypeVar("Result")


def install(app: Flask, settings: Settings) -> None:
    app.extensions["liyanna.lanes"] = Lanes()
    rate_limit.install(app, settings)
    access.install(app, settings)


def note_body(size: int) -> None:
    g.body_bytes = size
    rate_limit.charge(cost.of_body(size))


def perform(price: cost.Cost, job: Callable[[], Result]) -> Result:
    """`job` runs in another thread, outside the request's context."""
    rate_limit.charge(price.units)
    result = current_app.extensions["liyanna.lanes"].run(price.units, job, price.is_scoring, g.get("body_bytes", 0))
    g.characters = price.characters
    return result
