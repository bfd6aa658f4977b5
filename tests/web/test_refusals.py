import io
import json

import pytest

PAIR = {"hypothesis": "a", "references": ["a"]}
LONG_PAIR = {"hypothesis": "a" * 2_000, "references": ["a" * 2_000] * 10}
LONG_CHOICES = {letter * 64: 1 for letter in "abcd"}


def entries(count, value):
    return {f"w{number}": value for number in range(count)}


def assert_refused(reply, status, code, *words):
    assert (reply.status_code, reply.json["error"]["code"]) == (status, code)
    for word in words:
        assert word in reply.json["error"]["message"]


MALFORMED = {
    "empty": b"",
    "cut short": b'{"text": "mama',
    "trailing text": b'{"text": "mama"} x',
    "lone surrogate": rb'{"text": "\ud83d"}',
    "lone surrogate in a key": rb'{"text": "a", "dictionary": {"\udc00": "a"}}',
    "surrogate as bytes": b'{"text": "\xed\xa0\xbd"}',
    "Latin-1": b'{"text": "caf\xe9"}',
    "UTF-16": '{"text": "mama"}'.encode("utf-16"),
    "NaN": b'{"text": "a", "alternatives": NaN}',
    "endless nesting": b"[" * 100_000,
    "endless number": b'{"text": "a", "alternatives": ' + b"9" * 100_000 + b"}",
}


@pytest.mark.parametrize("name", MALFORMED)
def test_malformed_json(client, name):
    reply = client.post("/v1/convert", data=MALFORMED[name], content_type="application/json")
    assert_refused(reply, 400, "malformed_json", "body")


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("convert", [], "body"),
        ("convert", "mama", "body"),
        ("convert", {}, "text"),
        ("convert", {"text": 5}, "text"),
        ("convert", {"text": None}, "text"),
        ("convert", {"text": "a", "englsh": "keep"}, "englsh"),
        ("convert", {"text": "a", "english": "drop"}, "english"),
        ("convert", {"text": "a", "engine": "bert"}, "engine"),
        ("convert", {"text": "a", "alternatives": 11}, "alternatives"),
        ("convert", {"text": "a", "alternatives": "2"}, "alternatives"),
        ("convert", {"text": "a", "alternatives": True}, "alternatives"),
        ("convert", {"text": "a", "dictionary": {"a": 1}}, "dictionary.a"),
        ("convert", {"text": "a", "prefer": {"a": {"අ": -1}}}, "prefer.a.අ"),
        ("convert", {"text": "a", "prefer": {"a": {"අ": 10**400}}}, "prefer.a.අ"),
        ("convert", {"text": "a", "translate": "bus"}, "translate"),
        ("convert", {"text": "a", "suggestions": 3}, "suggestions"),
        ("convert/batch", {"texts": "mama"}, "texts"),
        ("convert/batch", {"texts": ["a", 2]}, "texts.1"),
        ("detect", {"texts": ["a"], "english": "keep"}, "english"),
        ("score", {"pairs": []}, "pairs"),
        ("score", {"pairs": ["a"]}, "pairs.0"),
        ("score", {"pairs": [{"references": ["a"]}]}, "pairs.0.hypothesis"),
        ("score", {"pairs": [{"hypothesis": ["a"], "references": ["a"]}]}, "pairs.0.hypothesis"),
        ("score", {"pairs": [{"hypothesis": "a", "references": "a"}]}, "pairs.0.references"),
        ("score", {"pairs": [{"hypothesis": "a", "references": {"a": 1}}]}, "pairs.0.references"),
        ("score", {"pairs": [PAIR], "tokenize": []}, "tokenize"),
        ("score", {"pairs": [PAIR, {"hypothesis": "a", "references": []}]}, "pairs.1.references"),
        ("score", {"pairs": [PAIR], "tokenize": "spm"}, "tokenize"),
    ],
)
def test_an_invalid_field_is_named(client, path, body, field):
    reply = client.post(f"/v1/{path}", json=body)
    assert_refused(reply, 422, "invalid_request")
    assert reply.json["error"]["message"].startswith(f"{field}: ")


@pytest.mark.parametrize(
    ("path", "body", "field", "limit"),
    [
        ("convert", {"text": "a" * 20_001}, "text", "20,000"),
        ("convert", {"text": "a", "dictionary": entries(2_001, "a")}, "dictionary", "2,000"),
        ("convert", {"text": "a", "dictionary": {"a": "b" * 201}}, "dictionary.a", "200"),
        ("convert", {"text": "a", "prefer": entries(2_001, {})}, "prefer", "2,000"),
        ("convert", {"text": "a", "prefer": {"a": entries(21, 1)}}, "prefer.a", "20"),
        ("convert", {"text": "a", "translate": ["a"] * 2_001}, "translate", "2,000"),
        ("convert", {"text": "a", "context": "a" * 1_000_000}, "body", "1,000,000"),
        ("convert", {"text": "A " * 2_001, "dictionary": {"a": "b" * 200}}, "dictionary and prefer", "400,000"),
        ("convert/batch", {"texts": ["a a"] * 999, "prefer": {"a": LONG_CHOICES}}, "dictionary and prefer", "400,000"),
        ("convert/batch", {"texts": [""] * 1_001}, "texts", "1,000"),
        ("convert/batch", {"texts": ["a" * 10_000, "a" * 10_001]}, "texts", "20,000"),
        ("detect", {"texts": ["a" * 20_001]}, "texts", "20,000"),
        ("score", {"pairs": [PAIR] * 10_001}, "pairs", "10,000"),
        ("score", {"pairs": [{**PAIR, "references": ["a"] * 11}]}, "pairs.0.references", "10"),
        ("score", {"pairs": [{**PAIR, "baseline": "a" * 2_001}]}, "pairs.0.baseline", "2,000"),
        ("score", {"pairs": [LONG_PAIR] * 41}, "pairs", "1,800,000"),
        ("score", {"pairs": [LONG_PAIR] * 16, "tokenize": "moses"}, "pairs", "600,000"),
        ("score", {"pairs": [{**PAIR, "hypothesis": "\U0001d160" * 2_000}] * 270}, "pairs", "1,800,000"),
        ("score", {"pairs": [{**PAIR, "hypothesis": "\u0958" * 2_000}] * 270}, "pairs", "1,800,000"),
        ("score", {"pairs": [{**PAIR, "references": ["a"] * 10, "baseline": "a"}] * 8_001}, "pairs", "1,800,000"),
        ("score", {"pairs": [{**PAIR, "references": ["a" + "\U0001d167" * 31]}]}, "pairs", "30"),
        ("score", {"pairs": [{**PAIR, "hypothesis": "a" + "\u0301" * 31}]}, "pairs", "30"),
        ("score", {"pairs": [[]] * 200_000}, "body", "250,000"),
    ],
)
def test_past_a_limit_the_field_and_the_limit_are_named(client, path, body, field, limit):
    assert_refused(client.post(f"/v1/{path}", json=body), 413, "too_large", f"{field}: ", f" {limit} ")


def test_the_limit_counts_characters_and_not_bytes(client):
    text = "😀" * 20_000
    assert client.post("/v1/convert", data=json.dumps({"text": text}), mimetype="application/json").json["text"] == text


def test_long_entries_count_only_where_their_words_are_used(client):
    body = {"text": "a " + "mama " * 1_000, "dictionary": {"a": "b" * 200}, "prefer": {"m": LONG_CHOICES}}
    assert client.post("/v1/convert", json=body).json["text"].startswith("b" * 200 + " මම")


def test_thirty_marks_at_the_end_of_one_text_and_the_start_of_the_next_are_scored(client):
    pair = {"hypothesis": "\u0301" * 30, "references": ["\u0301" * 30]}
    assert client.post("/v1/score", json={"pairs": [pair]}).json["chrf"] == 100


def test_a_body_full_of_unknown_fields_is_summed_up(client):
    assert_refused(client.post("/v1/convert", json={"text": "a", **entries(5_000, 1)}), 422, "invalid_request", "5,000")


def test_a_body_that_its_client_cannot_afford_is_not_read(client_with):
    limited, body = client_with(rate_limit=1_000), io.BytesIO(b" " * 900_000)
    assert limited.post("/v1/detect", json={"texts": []}).status_code == 200
    assert_refused(limited.post("/v1/convert", input_stream=body, content_type="application/json"), 429, "rate_limited")
    assert body.tell() == 0


def test_a_network_alone_has_a_lower_limit(client):
    for engine in "gru", "lstm":
        reply = client.post("/v1/convert", json={"text": "." * 5_001, "engine": engine})
        assert_refused(reply, 413, "too_large", "5,000", engine)
    assert client.post("/v1/convert", json={"text": "." * 5_001}).status_code == 200


def test_an_oversized_body_is_not_read(client):
    body = io.BytesIO(b" " * 2_000_000)
    assert_refused(client.post("/v1/convert", input_stream=body, content_type="application/json"), 413, "too_large")
    assert body.tell() == 0


def test_a_form_is_refused(client):
    assert_refused(client.post("/v1/convert", data={"text": "mama"}), 415, "unsupported_media_type", "application/json")


def test_wrong_paths_and_methods_get_json_too(client):
    assert_refused(client.get("/v2/convert"), 404, "not_found")
    reply = client.get("/v1/convert")
    assert_refused(reply, 405, "method_not_allowed")
    assert "POST" in reply.allow


def test_ter_is_limited_by_the_work_that_it_would_take(client):
    words = [f"w{number}" for number in range(60)]
    shuffled = " ".join(words[place * 7 % 60] for place in range(60))

    def score(hypothesis, **options):
        pairs = [{"hypothesis": hypothesis, "references": [" ".join(words)]}] * 20
        return client.post("/v1/score", json={"pairs": pairs, **options})

    assert_refused(score(shuffled, ter=True), 413, "too_large", "TER")
    assert score(shuffled).json["ter"] is None
    nearly = score(" ".join(words[3:]), ter=True, chrf_pp=True).json
    assert nearly["ter"] == 5 and 90 < nearly["chrf_pp"] < 100
