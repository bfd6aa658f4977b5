"""Gives each client an allowance a minute. `cost` says what it buys."""

import math

from flask import Flask, Response, current_app, g

from liyanna.web.admission import cost
from liyanna.web.admission.counters import Counters, RedisCounters, SharedCounters
from liyanna.web.errors import Refusal
from liyanna.web.settings import Settings

WINDOW_SECONDS = 60


class Bill:
    """One request's. It rises as more is known of the request: the call, then its body, then its work."""

    def __init__(self, counters: Counters, allowance: int, client: str) -> None:
        self._counters, self._allowance, self._client = counters, allowance, client
        self.paid = 0

    def raise_to(self, units: int) -> None:
        # A request dearer than the whole allowance costs just that, or no wait would ever let it through.
        owed = min(units, self._allowance) - self.paid
        if owed > 0:
            self._add(self._client, owed, self._allowance)
            self.paid += owed

    def cancel(self, body_units: int, wait: int) -> None:
        """Give back all that was paid. Reading a large body was work all the same, so that much is noted apart."""
        if self.paid:
            self._counters.add(self._client, -self.paid, self._allowance, WINDOW_SECONDS)
        if body_units > cost.CALL:
            wasted = min(body_units, self._allowance)
            self._counters.add(f"{self._client}:refused", wasted, 2 * self._allowance, max(wait - 1, 1))

    def check_refused_bodies(self) -> None:
        """Once a client has had a whole allowance of bodies read in vain, no more are read until its wait is over."""
        self._add(f"{self._client}:refused", 0, self._allowance - 1)

    def _add(self, name: str, units: int, ceiling: int) -> None:
        if seconds := math.ceil(self._counters.add(name, units, ceiling, WINDOW_SECONDS)):
            message = f"over the limit of {self._allowance:,} characters a minute; try again in {seconds} s"
            raise Refusal(429, "rate_limited", message, {"Retry-After": str(seconds)})


def install(app: Flask, settings: Settings) -> None:
    if settings.rate_limit is None:
        return
    counters = RedisCounters(str(settings.redis_url)) if settings.redis_url else SharedCounters()
    app.extensions["liyanna.allowance"] = counters, settings.rate_limit

    @app.after_request
    def refund(response: Response) -> Response:
        if response.status_code == 429 and "bill" in g:
            g.bill.cancel(cost.of_body(g.get("body_bytes", 0)), int(response.headers["Retry-After"]))
        return response


def open_bill(client: str) -> None:
    if allowance := current_app.extensions.get("liyanna.allowance"):
        counters, units = allowance
        g.bill = Bill(counters, units, client)
        charge(cost.CALL)


def charge(units: int) -> None:
    """Raise what this request costs to `units`, and refuse it if its client cannot afford that."""
    if "bill" in g:
        g.bill.raise_to(units)


def charge_before_reading(stated_bytes: int | None) -> None:
    """So that a client cannot fill the memory with bodies unpaid for. A chunked body does not state its length."""
    units = cost.of_body(stated_bytes or 0)
    if "bill" in g and (stated_bytes is None or units > cost.CALL):
        g.bill.check_refused_bodies()
        charge(units)
