"""Decides who may call the API, and whose allowance pays for it."""

import re

from flask import Flask, Response, g, request
from flask_cors import CORS

from liyanna.web.admission import rate_limit
from liyanna.web.admission.clients import client_of
from liyanna.web.admission.hosts import is_our_host
from liyanna.web.admission.keys import key_refusal, known_key
from liyanna.web.errors import Refusal
from liyanna.web.settings import Settings

# Firefox gives every installation its own origin, so an extension can be known only by its scheme.
EXTENSION_ORIGIN = re.compile(r"(chrome|moz)-extension://[\w-]+")
API_PREFIXES = ("/v1/", "/tl/", "/languages", "/request")
EMBED_ROUTES = {
    *("/v1/convert", "/v1/convert/batch", "/v1/detect", "/v1/models"),
    *("/tl/{language}/{word}", "/languages", "/request"),
}
"""What a listed site may call without a key, since no key can be kept secret in a page."""
POLLED_ROUTES = {"/healthz", "/metrics"}
PREFLIGHT_SECONDS = 7200

_SITE = re.compile(r"\w[\w-]*://[^/?#]+")


def is_api_call() -> bool:
    """The page, the embed script, the health check and the schema are open to all. The rest does work."""
    if request.url_rule is None or request.method == "OPTIONS":
        return False
    return request.method == "POST" or request.path.startswith(API_PREFIXES)


def _calling_site() -> str | None:
    """The other site whose page made this request, or `null` if it hides. None for our own page, and for programs."""
    relation = request.headers.get("Sec-Fetch-Site")
    if relation == "same-origin":  # This holds behind a proxy that hides the host.
        return None
    # An image or a script is fetched with no `Origin`, and over plain HTTP with no `Sec-Fetch-Site` either.
    referring = None if relation == "none" else _SITE.match(request.referrer or "")
    site = request.origin or (referring and referring[0])
    if not site:
        return "null" if relation in ("cross-site", "same-site") else None
    # The scheme is left out, as a proxy may hide it.
    return None if site.partition("://")[2] in (request.host, request.headers.get("X-Forwarded-Host")) else site


class _Guard:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def check(self) -> None:
        """Other sites are refused before they are charged, or they could use up their visitor's allowance."""
        settings, site = self._settings, _calling_site()
        g.is_listed = site is not None and not {site, "*"}.isdisjoint(settings.allowed_origins)
        is_welcome = g.is_listed or bool(EXTENSION_ORIGIN.fullmatch(site or ""))
        if not is_welcome and self._goes_by_host() and not is_our_host(settings):
            raise Refusal(403, "host_not_allowed", "Host: this name is not in LIYANNA_ALLOWED_HOSTS")
        if not is_api_call():
            return
        if site and not is_welcome:
            raise Refusal(403, "origin_not_allowed", "Origin: this site is not in LIYANNA_ALLOWED_ORIGINS")
        key = known_key(settings.api_keys)
        forwarded_for = request.headers.get("X-Forwarded-For", "")
        rate_limit.open_bill(key or client_of(request.remote_addr or "", forwarded_for, settings.trusted_proxies))
        if settings.api_keys and not key and not (g.is_listed and request.endpoint in EMBED_ROUTES):
            raise key_refusal()

    def _goes_by_host(self) -> bool:
        """Keys already keep a rebinding site out. A listed site may load the embed script without naming itself."""
        settings = self._settings
        if settings.api_keys or "*" in settings.allowed_origins or request.path in POLLED_ROUTES:
            return False
        return is_api_call() or not settings.allowed_origins


def _keep_from_other_sites(response: Response) -> Response:
    """A site that hides itself altogether cannot be told from a program, but it cannot run the reply as a script."""
    if is_api_call() and response.mimetype == "text/javascript" and not g.get("is_listed"):
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    return response


def install(app: Flask, settings: Settings) -> None:
    patterns = [re.compile(".*" if origin == "*" else re.escape(origin)) for origin in settings.allowed_origins]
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
    app.before_request(_Guard(settings).check)
    app.after_request(_keep_from_other_sites)
