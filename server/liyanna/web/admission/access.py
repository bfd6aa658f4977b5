"""Decides who may call the API: which websites, and with which keys."""

import hashlib
import hmac
import re
from collections.abc import Sequence

from flask import Flask, request
from flask_cors import CORS

from liyanna.web.errors import Refusal
from liyanna.web.settings import Settings

# Firefox gives every installation its own origin, so an extension can be known only by its scheme.
EXTENSION_ORIGIN = re.compile(r"(chrome|moz)-extension://[\w-]+")
API_PREFIXES = ("/v1/", "/tl/")
EMBED_ROUTES = {"/v1/convert", "/v1/convert/batch", "/v1/detect", "/v1/models", "/tl/{language}/{word}"}
"""What a listed site may call without a key, since no key can be kept secret in a page."""
PREFLIGHT_SECONDS = 7200


def is_api_call() -> bool:
    """The page, the embed script, the health check and the schema are open to all. The rest does work."""
    if request.url_rule is None or request.method == "OPTIONS":
        return False
    return request.method == "POST" or request.path.startswith(API_PREFIXES)


def require_key(keys: Sequence[str]) -> None:
    challenge = {"WWW-Authenticate": "Bearer"}
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not given.strip():
        raise Refusal(401, "key_required", "Authorization: this server needs `Bearer` and a key", challenge)
    # Digests are of one length and every key is tried, so the time taken says nothing about any key.
    digest = _digest(given.strip())
    if not sum(hmac.compare_digest(digest, _digest(key)) for key in keys):
        raise Refusal(401, "key_invalid", "Authorization: this server does not know that key", challenge)


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()


def _is_own_page(origin: str) -> bool:
    # The scheme is left out, and Sec-Fetch-Site let in, so that the page works behind a proxy that hides them.
    return origin.partition("://")[2] == request.host or request.headers.get("Sec-Fetch-Site") == "same-origin"


def install(app: Flask, settings: Settings) -> None:
    listed = settings.allowed_origins
    patterns = [re.compile(".*" if origin == "*" else re.escape(origin)) for origin in listed]
    CORS(
        app,
        resources=[f"{prefix}.*" for prefix in API_PREFIXES],
        origins=[EXTENSION_ORIGIN, *patterns],
        methods=["GET", "POST"],
        allow_headers=["Authorization", "Content-Type"],
        expose_headers=["Retry-After"],
        max_age=PREFLIGHT_SECONDS,
        allow_private_network=True,
        always_send=False,
    )

    @app.before_request
    def check_caller() -> None:
        if not is_api_call():
            return
        origin = request.origin
        is_listed = origin is not None and (origin in listed or "*" in listed)
        if origin and not (is_listed or EXTENSION_ORIGIN.fullmatch(origin) or _is_own_page(origin)):
            raise Refusal(403, "origin_not_allowed", "Origin: this site is not in LIYANNA_ALLOWED_ORIGINS")
        if settings.api_keys and not (is_listed and request.endpoint in EMBED_ROUTES):
            require_key(settings.api_keys)
