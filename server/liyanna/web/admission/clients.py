"""Tells clients apart by address."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

SUBSCRIBER_PREFIX = 64
"""One IPv6 subscriber holds a whole network of this size."""


def client_of(peer: str, forwarded_for: str, proxies: Sequence[IPv4Network | IPv6Network]) -> str:
    """The nearest address that is not a trusted proxy. Whatever stands before it in the header is hearsay."""
    address = _parse(peer)
    hops = forwarded_for.split(",")
    while address and hops and any(address in network for network in proxies):
        hop = _parse(hops.pop())
        if hop is None:
            break
        address = hop
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), SUBSCRIBER_PREFIX), strict=False))
    return str(address or "local")


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
