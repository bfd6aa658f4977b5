"""Times a unit of cost on every route and with every option, in this process. The tests run it too."""

import re
import time
from base64 import b64encode
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Any
from urllib.parse import quote

import xlsxwriter
from flask import Flask, Response, g

from liyanna.web.app import create_app
from liyanna.web.settings import Settings
from tools.benchmarks.load.report import Figure, Plan

OUT_OF_REACH = 10**12
SPREAD = 5
REPEATS = 3
COMMENTS = 40

Case = tuple[str, str, dict[str, Any] | None]
"""A name, a path, and the body of a POST."""


def _conversions(comments: Sequence[str], offer: dict[str, Any]) -> Iterator[Case]:
    text = "\n".join(comments)
    words = text.split()
    choices: dict[str, dict[str, Any]] = {
        **{f"engine={name}": {"engine": name} for name in offer["engines"]},
        **{f"english={mode}": {"english": mode} for mode in offer["english_modes"][1:]},
        "alternatives": {"alternatives": 10},
        "context": {"context": text},
        "dictionary": {"dictionary": {f"{word}{end}": "අ" for word in words[::3] for end in ("", "x", "q")}},
        "prefer": {"prefer": {word: {"අ": 1, "ආ": 2} for word in words}},
        "translate": {"translate": words[:500]},
        "unfinished": {"unfinished": True},
        "suggestions": {"unfinished": True, "suggestions": 10},
        "only_singlish": {"only_singlish": True},
    }
    for name, options in choices.items():
        yield f"a comment, {name}", "/v1/convert", {"text": comments[0], **options}
        yield f"a document, {name}", "/v1/convert", {"text": text, **options}
        yield f"a batch, {name}", "/v1/convert/batch", {"texts": comments, **options}
        yield f"a batch of words, {name}", "/v1/convert/batch", {"texts": words[:200], **options}


def _scores(sentences: Sequence[str], tokenizers: Sequence[str]) -> Iterator[Case]:
    def mistaken(sentence: str, every: int) -> str:
        return " ".join(word[::-1] if place % every == 1 else word for place, word in enumerate(sentence.split()))

    pairs = [{"hypothesis": mistaken(sentence, 5), "references": [sentence]} for sentence in sentences]
    compared = [{**pair, "baseline": mistaken(one, 3)} for pair, one in zip(pairs, sentences, strict=True)]
    choices: list[dict[str, Any]] = [{"tokenize": name} for name in tokenizers]
    for options in choices + [{name: True} for name in ("lowercase", "raw", "chrf_pp", "ter")]:
        [(option, value)] = options.items()
        yield f"scores, {option}={value}", "/v1/score", {"pairs": pairs, **options}
    yield "one score", "/v1/score", {"pairs": pairs[:1]}
    yield "one score, with a baseline", "/v1/score", {"pairs": compared[:1]}
    yield "scores, with a baseline", "/v1/score", {"pairs": compared}


def _files(comments: Sequence[str]) -> Iterator[Case]:
    lines = [" ".join(comment.replace('"', "").split()) for comment in comments] * 10
    for suffix, row in ("txt", "{}\n"), ("csv", '1,"{}"\n'), ("srt", "1\n00:00:01,000 --> 00:00:02,000\n{}\n\n"):
        content = b64encode("".join(map(row.format, lines)).encode()).decode()
        upload = {"name": f"a.{suffix}", "content": content, "columns": ["2"] * (suffix == "csv"), "header": False}
        yield f"splitting a .{suffix} file", "/page/files/split", upload
    with xlsxwriter.Workbook(saved := BytesIO(), {"in_memory": True}) as workbook:
        workbook.add_worksheet().write_column(0, 0, [f"{line} {number}" for number, line in enumerate(lines)])
    upload = {"name": "a.xlsx", "content": b64encode(saved.getvalue()).decode(), "columns": ["1"], "header": False}
    yield "splitting a .xlsx file", "/page/files/split", upload


def cases(app: Flask, comments: Sequence[str]) -> Iterator[Case]:
    client = app.test_client()
    offer = client.get("/v1/models").get_json()
    schemas = client.get("/openapi.json").get_json()["components"]["schemas"]
    converted = client.post("/v1/convert/batch", json={"texts": comments}).get_json()["results"]
    yield from _conversions(comments, offer)
    yield from _scores([one["text"] for one in converted], schemas["ScoreRequest"]["properties"]["tokenize"]["enum"])
    for name, path, upload in _files(comments):
        yield name, path, upload
        if ".txt" in name or ".csv" in name:
            yield name.replace("splitting", "the rows of"), "/page/files/rows", upload
        texts = client.post(path, json=upload).get_json()["texts"]
        yield name.replace("splitting", "joining"), "/page/files/join", {**(upload or {}), "texts": texts}
    listed = b64encode("\n".join(dict.fromkeys(re.findall("[a-z]+", " ".join(comments)))).encode()).decode()
    yield "a list of words", "/page/files/words", {"name": "a.txt", "content": listed}
    yield "detecting a comment", "/v1/detect", {"texts": comments[:1]}
    yield "detecting a document", "/v1/detect", {"texts": ["\n".join(comments)]}
    yield "detecting a batch", "/v1/detect", {"texts": comments}
    for language in offer["languages"]:
        yield f"a word of {language}", f"/tl/{language}/kamala", None
        yield f"a comment in {language}", f"/request?itc={language}-t-i0-und&text={quote(comments[0])}", None
    for path in "/v1/models", "/languages":
        yield path, path, None


def time_per_unit(app: Flask, comments: Sequence[str]) -> dict[tuple[str, str], float]:
    """Microseconds of CPU by name and path. The cases take turns, and each one's best run counts."""
    charged: list[int] = []

    @app.after_request
    def note(response: Response) -> Response:
        charged.append(g.bill.paid if "bill" in g else 0)
        return response

    client, listed = app.test_client(), list(cases(app, comments))
    times: dict[tuple[str, str], float] = {}
    for name, path, body in listed * REPEATS:
        started = time.process_time()
        reply = client.post(path, json=body) if body else client.get(path)
        spent = 1e6 * (time.process_time() - started)
        if reply.status_code != 200:
            raise RuntimeError(f"{name} was refused: {reply.text}")
        times[name, path] = min(spent / charged[-1], times.get((name, path), spent))
    return times


def cost(plan: Plan) -> Iterator[Figure]:
    times = time_per_unit(create_app(Settings(rate_limit=OUT_OF_REACH)), plan.texts[:COMMENTS])
    for (name, _), microseconds in times.items():
        yield Figure(name, microseconds, "µs")
    yield Figure("the dearest unit over the cheapest", max(times.values()) / min(times.values()), "×", at_most=SPREAD)
