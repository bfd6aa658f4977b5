"""The test site, and a relay in front of the real server that records, delays or holds requests."""

import json
import shutil
import subprocess
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import requests

from tests.support.browsers import ROOT

SITE = Path(__file__).parent / "site"
HOSTS = ("www.facebook.com", "www.youtube.com", "blog.example")
# As strict as Facebook's and YouTube's own.
POLICY = "default-src 'self' {}; frame-src *; require-trusted-types-for 'script'"
# These write markup and styles as text.
LAX_EDITORS = ("ckeditor", "quill", "prosemirror", "slate")


def site_handler(folder):
    """Serves site/, with the real editor packages bundled into `folder`.

    `?embed=URL` adds the embed line to the page, with `data` as its attributes, and `?lax` drops the page's policy.
    """
    shutil.copytree(SITE, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.js"))
    flags = ["--bundle", "--splitting", "--format=esm", "--minify", "--log-level=error", f"--outdir={folder}"]
    defines = ["--define:global=window", '--define:process.env.NODE_ENV="production"']
    subprocess.check_call([ROOT / "node_modules/.bin/esbuild", SITE / "editors.js", *flags, *defines])

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=folder)

        def do_GET(self):
            url = urlsplit(self.path)
            if url.path != "/":
                return super().do_GET()
            query = {name: values[0] for name, values in parse_qs(url.query).items()}
            page = (SITE / "index.html").read_text("utf-8")
            if server := query.get("embed", ""):
                page = page.replace("</head>", f'<script src="{server}/embed.js" {query.get("data", "")}></script>')
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            if "lax" not in query and query.get("editor") not in LAX_EDITORS:
                self.send_header("Content-Security-Policy", POLICY.format(f"{server}/" if server else ""))
            self.end_headers()
            self.wfile.write(page.encode())
            return None

        def log_message(self, *arguments):
            pass

    return Handler


@dataclass
class Seen:
    path: str
    body: dict
    headers: dict


class Relay:
    def __init__(self, target):
        self.default_target = target
        self.gate = threading.Event()
        self.url = None
        self.reset()

    def reset(self):
        self.target = self.default_target
        """None drops every connection, as a server that is down does."""
        self.seen = []
        self.answered = []
        """Places in `seen`, in the order of their answers."""
        self.delay = lambda: 0
        self.busy = False
        """Whether conversions get a 429 that asks for a second's wait."""
        self.gate.set()

    @property
    def conversions(self):
        return [seen.body for seen in self.seen if seen.path == "/v1/convert"]

    @property
    def texts(self):
        return [body["text"] for body in self.conversions]

    def handler(self):
        relay = self
        lock = threading.Lock()

        class Handler(BaseHTTPRequestHandler):
            def forward(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                seen, answered, target = relay.seen, relay.answered, relay.target
                with lock:
                    place = len(seen)
                    if self.command != "OPTIONS":
                        seen.append(Seen(self.path, json.loads(body or "{}"), dict(self.headers)))
                if not target:
                    return
                reply = requests.request(self.command, target + self.path, data=body, headers=self.headers, timeout=60)
                if self.command == "POST":
                    time.sleep(relay.delay())
                    relay.gate.wait()
                if self.command == "POST" and relay.busy:
                    reply.status_code, reply.headers["Retry-After"] = 429, "1"
                with suppress(OSError):
                    self.send_response_only(reply.status_code)
                    for name, value in reply.headers.items():
                        if name.lower() not in (
                            "connection",
                            "content-encoding",
                            "content-length",
                            "transfer-encoding",
                        ):
                            self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(reply.content)
                if self.command != "OPTIONS":
                    answered.append(place)

            do_GET = do_POST = do_OPTIONS = forward

        return Handler
