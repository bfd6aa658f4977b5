"""A marker goes through every route, by every way in, and must be kept nowhere."""

import re
import socket
import sys
import time
import uuid
from base64 import b64encode
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
import requests

from tests.support.server import free_port, running_server

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
MARKER = "mama" + "".join(chr(ord("a") + int(digit, 16)) for digit in uuid.uuid4().hex[:12])
KEY, METRICS_KEY = f"api-key-{MARKER}", f"metrics-{MARKER}"
AUTHORISED = {"Authorization": f"Bearer {KEY}"}
PAIRS = [{"hypothesis": MARKER, "references": [MARKER]}]
BODIES = [
    {"text": MARKER, "context": MARKER, "dictionary": {MARKER: MARKER}, "prefer": {MARKER: {MARKER: 1}}},
    {"text": MARKER, "alternatives": 3},
    {"texts": [MARKER]},
    {"pairs": PAIRS},
    {"pairs": PAIRS, "tokenize": MARKER},
    {"text": MARKER, "engine": MARKER, MARKER: MARKER},
    {"text": f"{MARKER} " * 2_000},
    {"text": f"{MARKER}\ud800"},
]
FILES = {
    "txt": f"{MARKER}\n".encode(),
    "srt": f"1\n00:00:01,000 --> 00:00:02,000\n{MARKER}\n".encode(),
    "csv": f"id,{MARKER}\n1,{MARKER}\n".encode(),
    "tsv": f"{MARKER}\n".encode("utf-16"),
    "jsonl": f'{{"{MARKER}": "{MARKER}"}}\n{MARKER}'.encode(),
    "large.txt": MARKER.encode() * 50_000,  # Past the size at which Werkzeug would spool an upload to disk.
}
ENCODED = {f"{MARKER}.{suffix}": b64encode(content).decode() for suffix, content in FILES.items()}
BROKEN_HTTP = [
    f"GET /{MARKER} HTTP/1.1\r\nHost: {MARKER}",
    f"{MARKER}\r\n\r\n",
    f"GET /{MARKER} {MARKER}\r\n\r\n",
    f"{MARKER.upper()} / HTTP/1.1\r\nHost: a\r\n\r\n",
    f"GET /{MARKER * 500} HTTP/1.1\r\nHost: a\r\n\r\n",
    f"GET / HTTP/1.1\r\nHost: a\r\n{MARKER} {MARKER}\r\n\r\n",
    f"GET /{MARKER} HTTP/1.1\r\nHost: {MARKER}:{MARKER}\r\nSCRIPT_NAME: /x{MARKER}\r\n\r\n",
    f"POST /v1/convert HTTP/1.1\r\nHost: a\r\nContent-Length: {MARKER}\r\n\r\n",
    f"POST /{MARKER} HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n{MARKER}\r\n",
    f"POST /v1/convert HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {KEY}\r\nContent-Type: application/json\r\n"
    f"Transfer-Encoding: chunked\r\n\r\n{MARKER}\r\n",
]


@pytest.fixture(scope="module")
def watched():
    """A server that logs all it can be made to."""
    settings = {"LIYANNA_API_KEYS": KEY, "LIYANNA_METRICS_KEY": METRICS_KEY}
    options = ["--log-level=debug", "--access-logfile=-"]
    with running_server(settings, [sys.executable, "-m", "gunicorn", *options, "tests.web.crashing_app:app"]) as server:
        yield server


def send_broken_http(server):
    statuses = set()
    for request in BROKEN_HTTP:
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as sock:
            sock.sendall(request.encode())
            sock.shutdown(socket.SHUT_WR)
            statuses.update(map(int, re.findall(rb"^HTTP/1.. (\d+)", sock.recv(12))))
    return statuses


def send_through_every_route(server, routes):
    statuses = set()

    def send(method, path, **details):
        details.setdefault("headers", AUTHORISED)
        statuses.add(requests.request(method, f"{server.url}{path}?q={MARKER}", **details).status_code)

    for path in [*routes, "/crash", "/metrics", f"/{MARKER}", f"/v1/{MARKER}"]:
        for body in BODIES:
            send("POST", path, json=body)
        send("POST", path, files={"file": (f"{MARKER}.txt", MARKER)})
        send("POST", path, headers={"Authorization": f"Bearer {MARKER}"})
        send("POST", path, headers={"Origin": f"https://{MARKER}.example"})
        send(
            "GET",
            path,
            headers={
                **AUTHORISED,
                "Referer": f"{server.url}/{MARKER}",
                "User-Agent": MARKER,
                "X-Forwarded-For": MARKER,
            },
        )
    for name, content in ENCODED.items():
        upload = {"name": name, "content": content, "columns": [MARKER]}
        send("POST", "/page/files/split", json=upload)
        send("POST", "/page/files/join", json={**upload, "texts": [MARKER]})
    for path in f"si/{MARKER}", f"si/{MARKER * 20}", f"si/{MARKER}%FF%0A/", f"{MARKER}/{MARKER}", f"/si/{MARKER}":
        send("GET", f"/tl/{path}")
    for query in f"text={MARKER}&itc=si-t-i0-und&cb={MARKER}", f"text={MARKER}&itc={MARKER}&num={MARKER}":
        send("GET", f"/request?{query}&")
    statuses |= send_broken_http(server)
    for _ in range(24):  # Twice the allowance, as a new minute may begin midway.
        send("POST", "/v1/convert", json={"text": MARKER.ljust(20_000)})
    return statuses


def files_written(server, since):
    """All in the server's home and temporary folder, all it has open, deleted or not, and all new in the checkout."""
    yield from server.folder.rglob("*")
    for process in [psutil.Process(server.process.pid), *server.workers()]:
        yield from Path(f"/proc/{process.pid}/fd").glob("*")
    for path in [*ROOT.glob("*"), *ROOT.glob("server/**/*"), *ROOT.glob("model_zoo/**/*")]:
        with suppress(FileNotFoundError):
            if path.stat().st_mtime >= since:
                yield path


def test_a_marker_is_in_no_log_metric_or_file(watched, client):
    started = time.time()
    rules = client.application.url_map.iter_rules()
    routes = [rule.rule.partition("<")[0] + (MARKER if rule.arguments else "") for rule in rules]

    statuses = send_through_every_route(watched, routes)

    assert statuses >= {200, 400, 401, 403, 404, 405, 413, 414, 415, 422, 429, 500}
    metrics = requests.get(f"{watched.url}/metrics", headers={"Authorization": f"Bearer {METRICS_KEY}"}).text
    assert 'liyanna_requests_total{route="/v1/convert",status="200"}' in metrics
    assert MARKER not in metrics.lower()
    log = watched.log()
    assert "POST /v1/convert 200" in log
    assert all(f"POST /page/files/{step} {status}" in log for step in ("split", "join") for status in (200, 422))
    assert all(f"GET /tl/<language>/<typed:word> {status}" in log for status in (200, 404, 413))
    assert "in crash" in log and "KeyError" in log and "ValueError" in log
    traces = [MARKER, *(content[:80].lower() for content in ENCODED.values())]
    assert not [trace for trace in traces if trace in log.lower()]
    for path in files_written(watched, started):
        with suppress(FileNotFoundError):
            written = path.read_bytes().lower() if path.is_file() else b""
            assert not [trace for trace in traces if trace.encode() in written], path


APP = "tests.web.crashing_app:app"
OTHER_STARTS = {
    "gunicorn without its file": f"gunicorn -c /dev/null --log-level=debug --access-logfile=- -b 127.0.0.1:PORT {APP}",
    "waitress": f"waitress --listen=127.0.0.1:PORT {APP}",
    "flask": f"flask --app {APP} run --host 127.0.0.1 --port PORT",
}


@pytest.mark.parametrize("start", OTHER_STARTS)
def test_the_log_holds_no_text_however_the_app_is_started(start):
    port = str(free_port())
    command = [sys.executable, "-m", *OTHER_STARTS[start].replace("PORT", port).split()]
    with running_server({"LIYANNA_PORT": port}, command) as server:
        assert 400 in send_broken_http(server)
        assert requests.post(f"{server.url}/crash?{MARKER}", data=MARKER).status_code == 500
        assert requests.get(f"{server.url}/escape/{MARKER}").status_code == 500
        assert requests.get(f"{server.url}/tl/si/{MARKER}").status_code == 200
        log = server.log()
    assert "in crash" in log and "KeyError" in log and "GET /tl/<language>/<typed:word> 200" in log
    assert MARKER not in log.lower()


def test_metrics_do_not_exist_by_default(server):
    assert requests.get(f"{server.url}/metrics").status_code == 404


@pytest.mark.parametrize("headers", [{}, AUTHORISED])
def test_metrics_need_their_own_key(watched, headers):
    assert requests.get(f"{watched.url}/metrics", headers=headers).status_code == 401
