"""The dearest requests inside the limits, and the requests past them that take longest to refuse."""

import json
import random
import string
from base64 import b64encode
from collections.abc import Iterator
from itertools import cycle, islice
from typing import Any

from liyanna.conversion import neural
from liyanna.web.admission.limits import Limits
from liyanna.web.admission.sizes import DEAR_CHARACTER, PER_COMPARED_TEXT, compared_characters, length_surcharge
from liyanna.web.page.files import MAX_COLUMNS, MAX_DELIMITERS, MAX_FILE_BYTES, MAX_LINES, MAX_TEXTS
from tools.benchmarks.load.client import encode
from tools.benchmarks.load.report import Plan

Request = tuple[str, str, bytes]
"""A name, a path and a body."""


def _span(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


# Alphabets to score, and what each of their characters counts as.
_ALPHABETS = {
    "Sinhala letters": (_span(0x0D9A, 0x0DB1) + "   ", 1),
    "one-letter words": (_span(0x0D9A, 0x0DB1) + " " * 24, 1),
    "punctuation": (string.punctuation, DEAR_CHARACTER),
    "letters and punctuation": (string.ascii_lowercase[:16] * 2 + string.punctuation, (1 + DEAR_CHARACTER) / 2),
    "emoji": (_span(0x1F600, 0x1F63F), DEAR_CHARACTER),
    "notes that NFC triples": (_span(0x1D160, 0x1D164) + _span(0x1D1BD, 0x1D1C0), DEAR_CHARACTER),
}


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


def conversions(offer: dict[str, Any], plan: Plan) -> Iterator[Request]:
    rng, limits = random.Random(0), offer["limits"]
    size = plan.scaled(limits["characters"])
    for engine in offer["engines"]:
        most = plan.scaled(limits["network_characters"]) if engine in neural.ENGINES else size
        for name, text in _hard_texts(rng, most).items():
            yield f"{engine}, {name}", "/v1/convert", encode(text=text, engine=engine, alternatives=10)
        count = plan.scaled(limits["texts"])
        texts = [_random_words(rng, most // count, 2, 10) for _ in range(count)]
        yield f"{engine}, the fullest batch", "/v1/convert/batch", encode(texts=texts, engine=engine, alternatives=10)
    comments = " ".join(islice(cycle(plan.texts), size // 10))
    for mode in offer["english_modes"]:
        for name, text in ("comments", comments[:size]), ("capitals", _random_words(rng, size, 3, 10).title()):
            yield f"english={mode}, {name}", "/v1/convert", encode(text=text, english=mode, alternatives=10)
    yield from _options(rng, limits, plan)
    yield "detect", "/v1/detect", encode(texts=[_random_words(rng, size // 10, 2, 10) for _ in range(10)])


def _options(rng: random.Random, limits: dict[str, Any], plan: Plan) -> Iterator[Request]:
    size, entries = plan.scaled(limits["characters"]), limits["option_entries"]
    text, room = "a " * (size // 2), 2 * limits["taught_characters"] // limits["characters"]
    yield "a dictionary entry for every word", "/v1/convert", encode(text=text, dictionary={"a": "\1" * room})
    choices = dict.fromkeys(_span(0x0D9A, 0x0DAD), 5)
    yield "20 choices for every word", "/v1/convert", encode(text=text, prefer={"a": choices}, alternatives=10)
    text = _random_words(rng, size, 4, 5)
    prefer = dict.fromkeys(text.split()[:entries], choices)
    yield "20 choices for each of many words", "/v1/convert", encode(text=text, prefer=prefer, alternatives=10)

    count = plan.scaled(limits["texts"])
    texts = [_random_words(rng, size // count, 2, 10) for _ in range(count)]
    context = _random_words(rng, limits["body_bytes"] // 10, 1, 1)
    yield "the fullest batch, with a context", "/v1/convert/batch", encode(texts=texts, context=context)
    taught = {f"{texts[0][-1]}{word}": "ක" for word in text.split()[:entries]}
    typing = encode(texts=texts, unfinished=True, suggestions=10, dictionary=taught, prefer=prefer)
    yield "the fullest batch, with suggestions", "/v1/convert/batch", typing
    translate = [_random_words(rng, limits["entry_characters"], 1, 2) for _ in range(entries)]
    yield "the fullest batch, with phrases to translate", "/v1/convert/batch", encode(texts=texts, translate=translate)


def scores(limits: dict[str, Any], plan: Plan) -> Iterator[Request]:
    rng = random.Random(0)

    def request(name: str, alphabet: str, pairs: int | None, tokenize: str = "intl", references: int = 1) -> Request:
        """Without `pairs`, the texts are as long as they may be. Several references come with a baseline."""
        letters, weight = _ALPHABETS[alphabet]
        most = limits["score_characters_by_tokenizer"].get(tokenize, limits["score_characters"])
        most = plan.scaled(most) * 0.98  # The weight of a mixed alphabet is only an average.
        compared = 2 * references * (2 if references > 1 else 1)
        length = limits["score_text_characters"]
        if pairs:
            length = max(1, int((most / plan.scaled(pairs) / compared - PER_COMPARED_TEXT) / weight))
        cost = length * weight + length_surcharge(length) + PER_COMPARED_TEXT
        count = min(most // (compared * cost), limits["score_pairs"])

        def text() -> str:
            return letters[0] + "".join(rng.choices(letters, k=length - 1))

        made = [
            {
                "hypothesis": text(),
                "references": [text() for _ in range(references)],
                "baseline": text() if references > 1 else None,
            }
            for _ in range(max(1, int(count)))
        ]
        body = json.dumps({"pairs": made, "tokenize": tokenize}, ensure_ascii=False).encode()
        return f"score, {tokenize}, {name} of {alphabet}", "/v1/score", body

    pairs = limits["score_pairs"]
    for alphabet in _ALPHABETS:
        yield request("long texts", alphabet, None)
    yield request("most pairs", "letters and punctuation", pairs)
    for tokenize in "13a", "char", "unit", "moses":
        yield request("long texts", "Sinhala letters", None, tokenize)
        yield request("most pairs", "letters and punctuation", pairs, tokenize)
    for tokenize in "intl", "moses":
        yield request("most references", "Sinhala letters", pairs, tokenize, limits["score_references"])
    for words in 6, 12, 40:
        yield _shuffled_for_ter(rng, words, limits, plan)


def _shuffled_for_ter(rng: random.Random, words: int, limits: dict[str, Any], plan: Plan) -> Request:
    reference = [f"w{number}" for number in range(words)]
    pair = {"hypothesis": " ".join(rng.sample(reference, words)), "references": [" ".join(reference)]}
    size = compared_characters([pair], {"ter": True}, Limits(**limits))
    count = min(max(1, plan.scaled(limits["score_characters"]) // size), limits["score_pairs"])
    return f"score, TER of {words} shuffled words", "/v1/score", encode(pairs=[pair] * count, ter=True)


def _upload(name: str, content: str, **more: Any) -> bytes:
    return encode(name=name, content=b64encode(content.encode()).decode(), **more)


def files(plan: Plan) -> Iterator[Request]:
    size, texts, cells = (plan.scaled(most) - 100 for most in (MAX_FILE_BYTES, MAX_TEXTS, MAX_DELIMITERS))
    cue, key = "1\n00:00:01,000 --> 00:00:02,000\n", "k" * (size // 2)
    columns = [str(number + 1) for number in range(MAX_COLUMNS)]
    cases: dict[str, tuple[str, str, list[str], int]] = {
        "the most lines": ("a.txt", "a\n" * texts, [], texts),
        "one cue of tags": ("a.srt", cue + "a" + "<i>a" * (size // 5), [], 1),
        "the most cells": ("a.csv", "a,b\n" * texts, ["a"], texts - 1),
        "one row of delimiters": ("a.csv", "a," * cells + "a", columns, MAX_COLUMNS),
        "strings under a huge key": ("a.jsonl", json.dumps({key: {"a": [""] * (size // 9)}, "b": "a"}), ["b"], 1),
        "the most values": ("a.jsonl", '{"b": "a", "c": [' + "1," * (size // 2) + "1]}", ["b"], 1),
    }
    for case, (name, content, chosen, count) in cases.items():
        layout = {"columns": chosen, "header": chosen != columns}
        yield f"split, {case}", "/page/files/split", _upload(name, content, **layout)
        converted = ["ක" + "\ufffcක" * (size // 5)] if name == "a.srt" else ["ක" * 10] * count
        yield f"join, {case}", "/page/files/join", _upload(name, content, **layout, texts=converted)


def past_the_limits() -> Iterator[Request]:
    pair = {"hypothesis": "ක" * 50, "references": ["ක" * 50]}
    marks = {"hypothesis": "a" + "\u0301" * 30, "references": ["a" + "\u0301" * 30]}
    entries = dict.fromkeys(map(str, range(60_000)), "")
    yield "20,001 characters", "/v1/convert", encode(text="a" * 20_001)
    yield "100,000 texts", "/v1/convert/batch", encode(texts=[""] * 100_000)
    yield "60,000 dictionary entries", "/v1/convert", encode(text="", dictionary=entries)
    yield "a long entry for every word", "/v1/convert", encode(text="a " * 10_000, dictionary={"a": "ක" * 200})
    yield "10,001 pairs", "/v1/score", encode(pairs=[pair] * 10_001)
    yield "10,000 long pairs", "/v1/score", encode(pairs=[{**pair, "hypothesis": "ක" * 70 + "!" * 20}] * 10_000)
    yield "100,000 references", "/v1/score", encode(pairs=[{"hypothesis": "ක", "references": ["ක" * 11] * 10}] * 10_000)
    yield "31 marks in the last pair", "/v1/score", encode(pairs=[marks] * 9_999 + [{**pair, "hypothesis": "ා" * 31}])
    yield "8 MB of empty lists", "/v1/score", b"[" + b"[]," * 2_600_000 + b"[]]"
    for step, more in ("split", {}), ("join", {"texts": ["ක" * 20] * MAX_TEXTS}):
        path = f"/page/files/{step}"
        yield f"a file of 1 MB and a byte to {step}", path, _upload("a.txt", "a" * (MAX_FILE_BYTES + 1), **more)
        yield f"50,001 lines to {step}", path, _upload("a.txt", "a\n" * (MAX_LINES + 1), **more)
        yield f"1 MB of commas to {step}", path, _upload("a.csv", "," * MAX_FILE_BYTES, **more)
