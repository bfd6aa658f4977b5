import io
import time
from ipaddress import ip_network

import pytest

from liyanna.web.admission import cost, lanes
from liyanna.web.admission.clients import client_of
from liyanna.web.admission.counters import RedisCounters, SharedCounters
from tests.support.server import free_port, wait_until
from tools.benchmarks.load.redis_server import redis_url, running_redis

PROXIES = [ip_network("10.0.0.0/8")]
KEYS, BLOG = ["first-key-0123456789", "second-key-0123456789"], "https://blog.example"


def send(client, characters, peer="192.0.2.1", path="/v1/convert/batch", **headers):
    return client.post(path, json={"texts": ["." * characters]}, headers=headers, environ_base={"REMOTE_ADDR": peer})


def test_by_default_a_client_gets_200000_characters_a_minute(client_with):
    client = client_with()
    assert [send(client, 20_000).status_code for _ in range(11)] == [200] * 10 + [429]
    assert send(client, 20_000, peer="192.0.2.2").status_code == 200


def test_a_refusal_says_how_long_to_wait_and_other_sites_can_read_it(client_with):
    client = client_with(rate_limit=1_000, allowed_origins=["https://blog.example"])
    send(client, 600)
    reply = send(client, 600, Origin="https://blog.example")
    assert (reply.status_code, reply.json["error"]["code"]) == (429, "rate_limited")
    assert "1,000" in reply.json["error"]["message"]
    assert 1 <= int(reply.headers["Retry-After"]) <= 60
    assert "Retry-After" in reply.access_control_expose_headers


def test_waiting_as_told_is_enough_even_for_a_request_above_the_allowance(client_with, monkeypatch):
    client = client_with(rate_limit=1_000)
    send(client, 10)
    then = time.time() + int(send(client, 5_000).headers["Retry-After"])
    monkeypatch.setattr(time, "time", lambda: then)
    assert send(client, 5_000, peer="127.0.0.1").status_code == 200


def test_the_page_and_the_health_check_are_free(client_with):
    client = client_with(rate_limit=50)
    assert [send(client, 1, peer="127.0.0.1").status_code for _ in range(2)] == [200, 429]
    assert {client.get(path).status_code for path in ("/", "/healthz", "/embed.js")} == {200}


def test_guessing_keys_is_charged_for(client_with):
    client = client_with(rate_limit=2 * cost.CALL, api_keys=["a-key-0123456789"])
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
        ("10.0.0.1", "198.51.100.1:4711, 10.0.0.2:80", "198.51.100.1"),
        ("10.0.0.1", "[2001:db8:0:1::1]:4711", "2001:db8:0:1::/64"),
        ("10.0.0.1", "[2001:db8:0:1::1]", "2001:db8:0:1::/64"),
        ("10.0.0.1", "2001:db8:0:1::1:80", "2001:db8:0:1::/64"),
        ("2001:db8:0:1:aaaa::1", "", "2001:db8:0:1::/64"),
        ("", "198.51.100.1", "local"),
    ],
)
def test_the_client_is_the_nearest_untrusted_address(peer, forwarded, client):
    assert client_of(peer, forwarded, PROXIES) == client


def test_a_refused_request_costs_nothing(client_with):
    client = client_with(rate_limit=1_000)
    assert [send(client, size).status_code for size in (600, *[600] * 20, 400, 1)] == [200, *[429] * 20, 200, 429]


def test_nor_does_one_that_finds_the_queue_full(client_with, monkeypatch):
    client = client_with(rate_limit=10_000)
    with monkeypatch.context() as patch:
        patch.setattr(lanes, "BULK_QUEUE", 0)
        assert {send(client, 10_000).json["error"]["code"] for _ in range(3)} == {"busy"}
    assert send(client, 10_000).status_code == 200


def test_large_bodies_cannot_be_had_read_for_nothing_without_end(client_with):
    client = client_with(rate_limit=10_000)
    send(client, 5_000, peer="127.0.0.1")
    content = b'{"text": "%b"}' % (b"." * 6_000) + b" " * 900_000
    bodies = [io.BytesIO(content) for _ in range(7)]
    replies = [client.post("/v1/convert", input_stream=body, content_type="application/json") for body in bodies]
    assert {reply.status_code for reply in replies} == {429}
    assert [body.tell() > 0 for body in bodies] == [True] * 5 + [False] * 2
    assert send(client, 5_000, peer="127.0.0.1").status_code == 200


def test_a_batch_pays_for_its_context_with_each_text(client_with):
    client, body = client_with(rate_limit=10_000), {"texts": ["mama"] * 500}
    assert client.post("/v1/convert/batch", json={**body, "context": "oya koheda yanne " * 20}).status_code == 200
    assert client.post("/v1/convert/batch", json=body).status_code == 429


def test_each_key_has_its_own_allowance_which_keyless_neighbours_cannot_use_up(client_with):
    client = client_with(rate_limit=1_000, api_keys=KEYS, allowed_origins=[BLOG])
    assert [send(client, 1_000, Origin=BLOG).status_code for _ in range(2)] == [200, 429]
    for key in KEYS:
        replies = [send(client, 1_000, peer, Authorization=f"Bearer {key}") for peer in ("192.0.2.1", "192.0.2.2")]
        assert [reply.status_code for reply in replies] == [200, 429]


def test_a_made_up_key_buys_no_allowance(client_with):
    for settings in {}, {"api_keys": KEYS}:
        client = client_with(rate_limit=1_000, allowed_origins=[BLOG], **settings)
        replies = [send(client, 1_000, Origin=BLOG, Authorization=f"Bearer {key}") for key in ("one", "another")]
        assert [reply.status_code for reply in replies] == [200, 429]


@pytest.mark.parametrize("headers", [{"Origin": BLOG}, {"Host": "rebound.example"}])
def test_another_site_cannot_use_up_its_visitors_allowance(client_with, headers):
    client = client_with(rate_limit=100)
    assert [send(client, 1, **headers).status_code for _ in range(3)] == [403] * 3
    assert send(client, 100).status_code == 200


@pytest.fixture(params=["memory", pytest.param("Redis", marks=pytest.mark.slow)])
def counters(request, caplog):
    if request.param == "memory":
        yield SharedCounters()
    else:
        with running_redis(port := free_port()):
            yield RedisCounters(redis_url(port))
        assert not caplog.get_records("call"), "it fell back to memory"


def test_counters_stop_at_their_ceiling_give_back_and_expire(counters):
    waits = [counters.add("a", amount, 10, 600) for amount in (6, 5, 4, 1, -3, 3, -99, 10, 1)]
    assert [wait > 0 for wait in waits] == [False, True, False, True, False, False, False, False, True]
    assert 60 < waits[-1] <= 600
    assert counters.add("b", 10, 10, 0.05) == 0
    wait_until(lambda: counters.add("b", 10, 10, 600) == 0, "the count to expire")
