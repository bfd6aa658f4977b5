"""Guards against DNS rebinding, where a website points its own name at this server and calls it as its own."""

from flask import request

from liyanna.web.admission.clients import address_in, is_among, without_port
from liyanna.web.settings import Settings

PRIVATE_DOMAINS = (".localhost", ".local", ".internal", ".home.arpa")
"""Reserved, so no website can have a name under one. Nor can it have a name without a dot."""


def is_our_host(settings: Settings) -> bool:
    host = request.headers.get("Host", "").lower()
    name = without_port(host).removesuffix(".")
    if "." not in name or address_in(name) or name.endswith(PRIVATE_DOMAINS):
        return True
    if not {name, "*"}.isdisjoint([settings.host.lower(), *settings.allowed_hosts]):
        return True
    # A browser on the proxy's own machine has the proxy's address, and can forge its headers. But when it calls this
    # server directly, it cannot leave the port out of `Host`.
    return (
        is_among(address_in(request.remote_addr or ""), settings.trusted_proxies)
        and "X-Forwarded-For" in request.headers
        and ":" not in host
        and request.environ.get("SERVER_PORT") != "80"
    )
