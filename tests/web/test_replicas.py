"""Two replicas that share Redis, behind real nginx with deploy/nginx.conf."""

import re
import socket
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import pytest
import requests
import trustme
from redis import Redis

from tests.support.server import free_port, running_server, wait_until
from tools.benchmarks.load.client import crowd, encode
from tools.benchmarks.load.faults import freeze_then_kill
from tools.benchmarks.load.redis_server import redis_url, running_redis
from tools.benchmarks.load.server import running
from tools.programs import program

pytestmark = pytest.mark.slow

SITE = Path(__file__).parents[2] / "deploy/nginx.conf"
ALLOWANCE = 30_000
MARKER = "mamarahasak"


@dataclass
class Site:
    url: str
    plain_url: str
    folder: Path
    replicas: list

    def request(self, method, path, **details):
        return requests.request(method, self.url + path, verify=self.folder / "ca.pem", **details)

    def convert(self, text, **headers):
        return self.request("POST", "/v1/convert", json={"text": text}, headers=headers)


def write_configuration(folder, plain_port, port, replicas):
    """The shipped site, with only its addresses and paths changed."""
    authority = trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    certificate = authority.issue_cert("127.0.0.1")
    certificate.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
    certificate.private_key_pem.write_to_path(folder / "privkey.pem")

    site = re.sub(r".*listen \[::\].*\n", "", SITE.read_text())
    for old, new in {
        "server 127.0.0.1:8000;": " ".join(f"server 127.0.0.1:{replica.port};" for replica in replicas),
        "listen 80;": f"listen 127.0.0.1:{plain_port};",
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "/etc/letsencrypt/live/liyanna.example": str(folder),
        "/var/log/nginx": str(folder),
    }.items():
        assert old in site
        site = site.replace(old, new)
    spools = " ".join(
        f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(f"daemon off; pid {folder}/nginx.pid; events {{}} http {{ {spools}\n{site} }}")


def listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


@pytest.fixture(scope="module")
def redis_port():
    return free_port()


@pytest.fixture
def redis(redis_port):
    with running_redis(redis_port) as process:
        yield process


@pytest.fixture(scope="module")
def site(tmp_path_factory, redis_port):
    folder = tmp_path_factory.mktemp("nginx")
    settings = {
        "LIYANNA_WORKERS": "1",
        "LIYANNA_REDIS_URL": redis_url(redis_port),
        "LIYANNA_RATE_LIMIT": str(ALLOWANCE),
        "LIYANNA_TRUSTED_PROXIES": "127.0.0.1",
    }
    with ExitStack() as stack:
        replicas = [stack.enter_context(running_server(settings)) for _ in range(2)]
        plain_port, port = free_port(), free_port()
        write_configuration(folder, plain_port, port, replicas)
        nginx = program("nginx")
        log = folder / "nginx.log"
        process = stack.enter_context(running([nginx, "-e", str(log), "-c", str(folder / "nginx.conf")], log))
        wait_until(lambda: process.poll() is not None or listens(port), "nginx to start")
        assert process.poll() is None, log.read_text()
        # Without these folders, any request that nginx tried to spool to disk would fail.
        for spool in "client_body", "proxy":
            (folder / spool).rmdir()
        yield Site(f"https://127.0.0.1:{port}", f"http://127.0.0.1:{plain_port}", folder, replicas)


def test_replicas_take_turns_agree_and_share_one_allowance(site, redis):
    text = "mama gedara yanawa".ljust(ALLOWANCE // 3)
    replies = [site.convert(text) for _ in range(4)]
    assert [reply.status_code for reply in replies] == [200, 200, 200, 429]
    assert {reply.json()["text"].strip() for reply in replies[:3]} == {"මම ගෙදර යනවා"}
    assert all("POST /v1/convert 200" in replica.log() for replica in site.replicas)
    assert 1 <= int(replies[3].headers["Retry-After"]) <= 60


def test_the_largest_body_passes_without_touching_the_disk(site, redis):
    padded = '{"pairs": [{"hypothesis": "a", "references": ["a"]}]}'.ljust(8_000_000)
    assert site.request("POST", "/v1/score", data=padded, headers={"Content-Type": "application/json"}).ok


def test_a_large_reply_is_compressed(site, redis):
    body = {"text": "a " * 2_000, "dictionary": {"a": "අ" * 200}, "context": "a" * 900_000}
    reply = site.request("POST", "/v1/convert", json=body)
    assert (len(reply.json()["segments"]), reply.headers["Content-Encoding"]) == (4_000, "gzip")


def test_the_page_is_served_over_https_and_may_call_the_api(site, redis):
    assert "max-age" in site.request("GET", "/").headers["Strict-Transport-Security"]
    assert site.convert("mama", Origin=site.url).ok
    for host in "liyanna.example", "liyanna.example:8443":
        assert site.convert("mama", Host=host, Origin=f"https://{host}").ok
    moved = requests.get(f"{site.plain_url}/embed.js", allow_redirects=False)
    assert (moved.status_code, moved.headers["Location"]) == (308, "https://liyanna.example/embed.js")


def test_every_location_that_adds_a_header_keeps_hsts():
    adding = [
        block for block in re.findall(r"location .*?\n    }", SITE.read_text(), re.DOTALL) if "add_header" in block
    ]
    assert adding and all("Strict-Transport-Security" in block for block in adding)


def test_the_socket_unit_says_who_may_connect():
    """systemd applies a service's list only to the sockets that the service opens itself."""
    assert {"IPAddressDeny=any", "IPAddressAllow=localhost"} <= {*SITE.with_name("liyanna.socket").read_text().split()}


def test_nginx_refuses_in_json_and_logs_no_url(site):
    body = {"text": MARKER * 100_000}
    reply = site.request("POST", f"/v1/convert?{MARKER}", json=body, headers={"Referer": MARKER})
    assert (reply.status_code, reply.json()["error"]["code"]) == (413, "too_large")
    assert "max-age" in reply.headers["Strict-Transport-Security"]
    assert site.request("GET", f"/tl/si/{MARKER}").json()["input"] == MARKER
    assert site.request("GET", f"/tl/si/{MARKER * 1_000}").status_code == 414
    assert site.request("GET", f"/{MARKER}").status_code == 404
    assert requests.get(f"{site.plain_url}/{MARKER}", allow_redirects=False).status_code == 308
    wait_until(lambda: " 404 " in (site.folder / "liyanna-access.log").read_text(), "nginx to log")
    assert not [log for log in site.folder.glob("*.log") if MARKER in log.read_text()]
    assert not [replica for replica in site.replicas if MARKER in replica.log()]


def test_conversion_and_limits_go_on_while_redis_is_down_and_it_is_used_again_when_back(site, redis, redis_port):
    replica = site.replicas[0]

    def convert(client, characters):
        request = {"json": {"text": " " * characters}, "headers": {"X-Forwarded-For": client}}
        return requests.post(f"{replica.url}/v1/convert", **request).status_code

    with crowd(replica.port, cycle([encode(text="mama gedara yanawa")]), clients=2) as load:
        freeze_then_kill(redis, load, answers=10)
    assert {exchange.status for exchange in load.exchanges[:30]} == {200}
    assert {exchange.status for exchange in load.exchanges} <= {200, 429}
    assert [convert("192.0.2.1", 20_000) for _ in range(2)] == [200, 429]
    with running_redis(redis_port), Redis("127.0.0.1", redis_port) as counters:
        wait_until(lambda: convert("192.0.2.2", 1) and counters.keys(), "the replica to go back to Redis")


def test_the_site_outlives_one_replica_and_then_says_it_is_unavailable(site):
    """This uses up the replicas, so it comes last."""
    for replica, expected in zip(site.replicas, (200, 503), strict=True):
        replica.process.terminate()
        replica.process.wait(60)
        replies = [site.request("POST", "/v1/detect", json={"texts": ["mama"]}) for _ in range(3)]
        assert {reply.status_code for reply in replies} == {expected}
    assert replies[0].json()["error"]["code"] == "unavailable"
    assert "max-age" in replies[0].headers["Strict-Transport-Security"]
