"""A static host that knows nothing of Liyanna. It serves a folder under a path prefix, and can be made to fail."""

import threading
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from tools.browsers import QuietFiles, serving

PREFIX = "/some/prefix/"


@dataclass
class Host:
    folder: Path
    stop: object = None
    port: int = 0
    seen: list = field(default_factory=list)
    """Each request's line and headers."""
    ranges: bool = False
    cut: dict = field(default_factory=dict)
    """Path → how many of its bytes are sent before `resume` is awaited and the connection dropped."""
    resume: threading.Event = field(default_factory=threading.Event)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{PREFIX}"

    def asked_for(self, path):
        return [request for request in self.seen if request.startswith(f"GET {PREFIX}{path}")]


@contextmanager
def static_host(folder):
    host = Host(folder)

    class Handler(QuietFiles):
        def parse_request(self):
            parsed = super().parse_request()
            host.seen.append(f"{self.requestline}\n{self.headers}")
            return parsed

        def end_headers(self):
            # As GitHub Pages does.
            self.send_header("Cache-Control", "max-age=600")
            self.send_header("Access-Control-Allow-Origin", "*")
            super().end_headers()

        def do_GET(self):
            if not self.path.startswith(PREFIX):
                return self.send_error(404)
            self.directory, self.path = str(host.folder), self.path[len(PREFIX) - 1 :]
            name, wanted = urlsplit(self.path).path[1:], host.ranges and self.headers["Range"]
            if not wanted and name not in host.cut:
                return super().do_GET()
            content = (host.folder / name).read_bytes()
            start = int(wanted.removeprefix("bytes=").removesuffix("-")) if wanted else 0
            self.send_response(206 if wanted else 200)
            self.send_header("Content-Length", len(content) - start)
            if wanted:
                self.send_header("Content-Range", f"bytes {start}-{len(content) - 1}/{len(content)}")
            self.end_headers()
            self.wfile.write(content[start : host.cut.get(name)])
            return name in host.cut and host.resume.wait(120)

    with ExitStack() as stack:
        host.port, host.stop = stack.enter_context(serving(Handler)), stack.close
        stack.callback(host.resume.set)
        yield host
