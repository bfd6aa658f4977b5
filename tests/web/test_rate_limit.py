import time
from ipaddress import ip_network

import pytest

from liyanna.web.admission.clients import client_of
from liyanna.web.admission.counters import SharedCounters

PROXIES = [ip_network("10.0.0.0/8")]


def send(client, characters, peer="192.0.2.1", path="/v1/detect", **headers):
    return client.post(path, json={"texts": ["." * characters]}, headers=headers, environ_base={"REMOTE_ADDR": peer})


def test_by_default_a_client_gets_200000_characters_a_minute(client_with):
    client = client_with()
    assert [send(client, 20_000).status_code for _ in range(11)] == [200] * 10 + [429]
    assert send(client, 20_000, peer="192.0.2.2").status_code == 200


def test_a_refusal_says_how_long_to_wait_and_other_sites_can_read_it(client_with):
    client = client_with(rate_limit=1_000, allowed_origins=["https://blog.example"])
    send(client, 600)
    reply = send(client, 600, path="/v1/convert/batch", Origin="https://blog.example")
    assert (reply.status_code, reply.json["error"]["code"]) == (429, "rate_limited")
    assert "1,000" in reply.json["error"]["message"]
    assert 1 <= int(reply.headers["Retry-After"]) <= 60
    assert "Retry-After" in reply.access_control_expose_headers


def test_waiting_as_told_is_enough_even_for_a_request_above_the_allowance(client_with, monkeypatch):
    client = client_with(rate_limit=1_000)
    send(client, 10)
    then = time.time() + int(send(client, 5_000).headers["Retry-After"])
    monkeypatch.setattr(time, "time", lambda: then)
    assert send(client, 5_000).status_code == 200


def test_the_page_and_the_health_check_are_free(client_with):
    client = client_with(rate_limit=50)
    assert [send(client, 1, peer="127.0.0.1").status_code for _ in range(2)] == [200, 429]
    assert {client.get(path).status_code for path in ("/", "/healthz", "/embed.js")} == {200}


def test_guessing_keys_is_charged_for(client_with):
    client = client_with(rate_limit=100, api_keys=["a-key-0123456789"])
    assert [send(client, 1, Authorization="Bearer guess").status_code for _ in range(3)] == [401, 401, 429]


def test_an_oversized_text_does_not_use_up_the_allowance(client_with):
    client = client_with(rate_limit=10_000)
    assert [send(client, characters).status_code for characters in (20_001, 5_000)] == [413, 200]


@pytest.mark.parametrize(("proxies", "second"), [([], 429), (["192.0.2.1"], 200)])
def test_forwarded_addresses_count_only_from_a_trusted_proxy(client_with, proxies, second):
    client = client_with(rate_limit=50, trusted_proxies=proxies)
    replies = [send(client, 1, **{"X-Forwarded-For": f"198.51.100.{host}"}) for host in (1, 2, 2)]
    assert [reply.status_code for reply in replies] == [200, second, 429]


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("192.0.2.1", "198.51.100.1", "192.0.2.1"),
        ("10.0.0.1", "203.0.113.9, 198.51.100.1", "198.51.100.1"),
        ("10.0.0.1", "203.0.113.9, 198.51.100.1, 10.0.0.2", "198.51.100.1"),
        ("::ffff:10.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("10.0.0.1", "198.51.100.1, nonsense", "10.0.0.1"),
        ("10.0.0.1", "", "10.0.0.1"),
        ("2001:db8:0:1:aaaa::1", "", "2001:db8:0:1::/64"),
        ("", "198.51.100.1", "local"),
    ],
)
def test_the_client_is_the_nearest_untrusted_address(peer, forwarded, client):
    assert client_of(peer, forwarded, PROXIES) == client


def test_counters_add_up_and_can_be_cleared():
    counters = SharedCounters()
    assert [counters.incr("a", 60, 5), counters.incr("a", 60, 7), counters.get("a")] == [5, 12, 12]
    counters.clear("a")
    assert counters.incr("a", 60) == 1
    counters.reset()
    assert counters.get("a") == 0
