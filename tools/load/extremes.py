"""The dearest requests inside the limits, and requests past them."""

import json
import random
import select
import socket
import string
import time
from collections.abc import Iterator
from itertools import cycle, islice
from typing import Any

import requests

from tools.load.client import TIMEOUT_SECONDS, crowd, encode, post
from tools.load.report import UNLIMITED, Figure, Plan
from tools.load.server import HOST, running_server
from tools.load.steady import megabytes

Request = tuple[str, str, bytes]
"""A name, a path and a body."""

CHUNK_BYTES = 2**16
ENDLESS_BYTES = 2**28


def _random_words(
    rng: random.Random, size: int, shortest: int, longest: int, letters: str = string.ascii_lowercase
) -> str:
    words = ("".join(rng.choices(letters, k=rng.randint(shortest, longest))) for _ in range(size // shortest))
    return " ".join(words)[:size]


def _hard_texts(rng: random.Random, size: int) -> dict[str, str]:
    return {
        "random letters": _random_words(rng, size, 2, 10),
        "long random words": _random_words(rng, size, 18, 24),
        "words of one or two letters": _random_words(rng, size, 1, 2),
        "vowels": _random_words(rng, size, 3, 12, "aeiouyhw"),
        "one endless word": _random_words(rng, size, size, size),
        "dots": "." * size,
        "letters and dots": _random_words(rng, size, 1, 4).replace(" ", "."),
        "combining marks": "a" + "\u0301" * (size // 2 - 1) + "\u0323" * (size // 2),
        "emoji": "😀" * size,
    }


def _pairs(rng: random.Random, count: int, characters: int, letters: str, baseline: bool = False) -> list[dict]:
    def text() -> str:
        return "".join(rng.choices(letters, k=characters // count // (4 if baseline else 2)))

    return [
        {"hypothesis": text(), "references": [text()], "baseline": text() if baseline else None} for _ in range(count)
    ]


def _inside_the_limits(offer: dict[str, Any], plan: Plan) -> Iterator[Request]:
    rng, limits = random.Random(0), offer["limits"]
    size = plan.scaled(limits["characters"])
    for engine in offer["engines"]:
        most = size if engine == "hybrid" else plan.scaled(limits["network_characters"])
        for name, text in _hard_texts(rng, most).items():
            yield f"{engine}, {name}", "/v1/convert", encode(text=text, engine=engine, alternatives=10)
        count = plan.scaled(limits["texts"])
        texts = [_random_words(rng, most // count, 2, 10) for _ in range(count)]
        yield f"{engine}, the fullest batch", "/v1/convert/batch", encode(texts=texts, engine=engine, alternatives=10)
    comments = " ".join(json.loads(body)["text"] for body in islice(cycle(plan.comments), size // 10))
    for mode in offer["english_modes"]:
        for name, text in ("comments", comments[:size]), ("capitals", _random_words(rng, size, 3, 10).title()):
            yield f"english={mode}, {name}", "/v1/convert", encode(text=text, english=mode, alternatives=10)
    choices = {f"{number:02}" + "ක" * 62: 5 for number in range(20)}
    yield "the longest choices", "/v1/convert", encode(text="a " * (size // 2), prefer={"a": choices}, alternatives=10)
    yield "detect", "/v1/detect", encode(texts=[_random_words(rng, size // 10, 2, 10) for _ in range(10)])

    count, marks = plan.scaled(limits["score_pairs"]), "a1.;!?-' "
    for tokenize in "intl", "13a", "char", *limits["score_characters_by_tokenizer"]:
        most = plan.scaled(limits["score_characters_by_tokenizer"].get(tokenize, limits["score_characters"]))
        pairs = _pairs(rng, count, most, marks)
        yield f"score, {tokenize}, punctuation", "/v1/score", encode(pairs=pairs, tokenize=tokenize)
    most = plan.scaled(limits["score_characters"])
    yield "score, with baselines", "/v1/score", encode(pairs=_pairs(rng, count, most, marks, baseline=True))
    count = max(1, most // limits["score_text_characters"] // 2)
    pairs = _pairs(rng, count, count * limits["score_text_characters"] * 2, "ab ")
    yield "score, the longest texts", "/v1/score", encode(pairs=pairs, tokenize="char")


def worst(plan: Plan) -> Iterator[Figure]:
    """One worker, so that the other user is sure to share it."""
    with running_server({**UNLIMITED, "LIYANNA_WORKERS": "1"}) as server:
        offer = requests.get(f"{server.url}/v1/models", timeout=TIMEOUT_SECONDS).json()
        comments, waits, failures = cycle(plan.comments), [], 0
        for name, path, body in _inside_the_limits(offer, plan):
            with crowd(server.port, _paced(comments), clients=1) as other_user:
                exchange = post(server.port, body, path)
            waits += [comment.seconds for comment in other_user.exchanges]
            failures += len(other_user.failures()) + (exchange.status != 200)
            slowest = max((comment.seconds for comment in other_user.exchanges), default=0)
            yield Figure(f"{name} (a comment meanwhile: {slowest:.2f} s)", exchange.seconds, "s", at_most=5)
        yield Figure(f"the slowest of {len(waits):,} comments meanwhile", max(waits), "s", at_most=1)
        yield Figure("failed requests", failures, at_most=0)
        yield Figure("memory of the one-worker server afterwards (PSS)", megabytes(server), "MB")


def _paced(bodies: Iterator[bytes]) -> Iterator[bytes]:
    """Ten a second, like a fast typist."""
    for body in bodies:
        yield body
        time.sleep(0.1)


def send_endless_body(port: int, path: str, chunked: bool) -> tuple[int, int]:
    """Send until the server answers. Gives its status, and the bytes sent by then."""
    framing = "Transfer-Encoding: chunked" if chunked else f"Content-Length: {ENDLESS_BYTES}"
    piece = b"%x\r\n%b\r\n" % (CHUNK_BYTES, b" " * CHUNK_BYTES) if chunked else b" " * CHUNK_BYTES
    with socket.create_connection((HOST, port), TIMEOUT_SECONDS) as sock:
        sock.sendall(
            f"POST {path} HTTP/1.1\r\nHost: {HOST}\r\nContent-Type: application/json\r\n{framing}\r\n\r\n".encode()
        )
        sent = 0
        while sent < ENDLESS_BYTES and not select.select([sock], [sock], [], TIMEOUT_SECONDS)[0]:
            sock.sendall(piece)
            sent += CHUNK_BYTES
        return int(sock.recv(len("HTTP/1.1 413")).split()[1]), sent


def _past_the_limits() -> Iterator[Request]:
    pair = {"hypothesis": "ක" * 50, "references": ["ක" * 50]}
    yield "20,001 characters", "/v1/convert", encode(text="a" * 20_001)
    yield "100,000 texts", "/v1/convert/batch", encode(texts=[""] * 100_000)
    yield (
        "60,000 dictionary entries",
        "/v1/convert",
        encode(text="", dictionary=dict.fromkeys(map(str, range(60_000)), "")),
    )
    yield "10,001 pairs", "/v1/score", encode(pairs=[pair] * 10_001)
    yield "10,000 long pairs", "/v1/score", encode(pairs=[{**pair, "hypothesis": "a" * 160}] * 10_000)
    yield "11 MB of empty lists", "/v1/score", b"[" + b"[]," * 3_600_000 + b"[]]"


def refusals(plan: Plan) -> Iterator[Figure]:
    statuses = []
    with running_server(UNLIMITED) as server:
        for name, path, body in _past_the_limits():
            exchange = post(server.port, body, path)
            statuses.append(exchange.status)
            yield Figure(f"refusing {name}", 1000 * exchange.seconds, "ms", at_most=100)
        for path in "/v1/convert", "/v1/score":
            for name, chunked in ("a stated", False), ("a chunked", True):
                started = time.monotonic()
                status, sent = send_endless_body(server.port, path, chunked)
                statuses.append(status)
                elapsed = 1000 * (time.monotonic() - started)
                yield Figure(f"refusing {name} 268 MB at {path}, after {sent / 1e6:.1f} MB", elapsed, "ms", at_most=100)
    yield Figure("answers other than 413", sum(status != 413 for status in statuses), at_most=0)
