"""Checks the key that a request bears."""

import hashlib
import hmac
from collections.abc import Sequence

from flask import request

from liyanna.web.errors import Refusal


def known_key(keys: Sequence[str]) -> str | None:
    """A name for the request's key that does not give it away, if it is one of `keys`."""
    # Digests are of one length and every key is tried, so the time taken says nothing about any key.
    digest = _digest(_given())
    return digest if sum(hmac.compare_digest(digest, _digest(key)) for key in keys) else None


def key_refusal() -> Refusal:
    challenge = {"WWW-Authenticate": "Bearer"}
    if _given():
        return Refusal(401, "key_invalid", "Authorization: this server does not know that key", challenge)
    return Refusal(401, "key_required", "Authorization: this server needs `Bearer` and a key", challenge)


def _given() -> str:
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    return given.strip() if scheme.lower() == "bearer" else ""


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
