"""Tells clients apart by address."""

import re
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

SUBSCRIBER_PREFIX = 64
"""One IPv6 subscriber holds a whole network of this size."""

_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([^:]*):\d+")

Networks = Sequence[IPv4Network | IPv6Network]


def client_of(peer: str, forwarded_for: str, proxies: Networks) -> str:
    """The nearest address that is not a trusted proxy. Whatever stands before it in the header is hearsay."""
    address = address_in(peer)
    hops = forwarded_for.split(",")
    while hops and is_among(address, proxies) and (hop := address_in(hops.pop())):
        address = hop
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), SUBSCRIBER_PREFIX), strict=False))
    return str(address or "local")


def is_among(address: IPv4Address | IPv6Address | None, networks: Networks) -> bool:
    return address is not None and any(address in network for network in networks)


def without_port(host: str) -> str:
    match = _WITH_PORT.fullmatch(host)
    return match[1] or match[2] or "" if match else host


def address_in(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the client's port, as in `192.0.2.1:4711` and `[2001:db8::1]:4711`."""
    try:
        address = ip_address(without_port(text.strip()))
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
