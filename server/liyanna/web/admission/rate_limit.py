"""Gives each client an allowance of characters a minute, through Flask-Limiter."""

import math
import time
from contextlib import suppress
from typing import Any

from flask import Flask, current_app, g, request
from flask_limiter import Limiter, RateLimitExceeded
from redis import RedisError

from liyanna.web.admission.access import is_api_call
from liyanna.web.admission.clients import client_of
from liyanna.web.admission.counters import SharedCounters
from liyanna.web.errors import Refusal
from liyanna.web.settings import Settings

MIN_COST = 50
BYTES_PER_CHARACTER = 120
"""A body is charged for by size too, as it may be all word options, or malformed. The largest costs about 67,000."""
WINDOW_SECONDS = 60
REDIS_TIMEOUT_SECONDS = 0.5


class Allowance:
    def __init__(self, app: Flask, settings: Settings, characters: int) -> None:
        self._characters = characters
        self._proxies: list[Any] = settings.trusted_proxies
        timeouts: dict[str, Any] = dict.fromkeys(["socket_timeout", "socket_connect_timeout"], REDIS_TIMEOUT_SECONDS)
        self._limiter = Limiter(
            self._client,
            app=app,
            storage_uri=str(settings.redis_url or f"{SharedCounters.STORAGE_SCHEME[0]}://"),
            storage_options=timeouts,
            key_prefix="liyanna",
            # While Redis is down each worker counts by itself, and conversion goes on.
            in_memory_fallback_enabled=True,
            swallow_errors=True,
        )
        limit = self._limiter.shared_limit(f"{characters} per {WINDOW_SECONDS} seconds", "text", cost=lambda: g.owed)

        @limit
        def pay() -> None:
            g.paid += g.owed

        self._pay = pay

    def _client(self) -> str:
        return client_of(request.remote_addr or "", request.headers.get("X-Forwarded-For", ""), self._proxies)

    def charge(self, cost: int) -> None:
        # A request dearer than the whole allowance costs just that, or no wait would ever let it through.
        g.owed = min(cost, self._characters) - g.setdefault("paid", 0)
        if g.owed <= 0:
            return
        try:
            self._pay()
        except RateLimitExceeded as error:
            seconds = self._seconds_to_wait()
            message = f"over the limit of {self._characters:,} characters a minute; try again in {seconds} s"
            raise Refusal(429, "rate_limited", message, {"Retry-After": str(seconds)}) from error

    def _seconds_to_wait(self) -> int:
        with suppress(RedisError):
            if breached := self._limiter.current_limit:
                return max(1, math.ceil(breached.window[0] - time.time()))
        return WINDOW_SECONDS


def install(app: Flask, settings: Settings) -> None:
    if settings.rate_limit is None:
        return
    app.extensions["liyanna.allowance"] = Allowance(app, settings, settings.rate_limit)

    @app.before_request
    def charge_for_the_call() -> None:
        if is_api_call():
            charge(MIN_COST)


def charge(characters: int) -> None:
    """Raise what this request costs to `characters`, and refuse it if its client cannot afford that."""
    if allowance := current_app.extensions.get("liyanna.allowance"):
        allowance.charge(characters)


def charge_bytes(size: int) -> None:
    charge(size // BYTES_PER_CHARACTER)
