from pathlib import Path

import pytest
import requests

from liyanna.web.api import schema

SINGLISH, SINHALA = "mama gedara yanawa", "මම ගෙදර යනවා"


def convert(client, text, **options):
    reply = client.post("/v1/convert", json={"text": text, **options})
    assert reply.status_code == 200, reply.json
    return reply.json


def test_gunicorn_converts_a_comment(server):
    reply = requests.post(f"{server.url}/v1/convert", json={"text": SINGLISH})
    assert reply.json()["text"] == SINHALA
    assert SINHALA.encode() in reply.content
    assert reply.headers["Cache-Control"] == "no-store"


def test_gunicorn_takes_a_chunked_body(server):
    chunks = iter([b'{"text": "mama ge', b'dara yanawa"}'])
    reply = requests.post(f"{server.url}/v1/convert", data=chunks, headers={"Content-Type": "application/json"})
    assert reply.json()["text"] == SINHALA


@pytest.mark.parametrize("text", ["", " \r\n", "mama 👨‍👩‍👧 https://a.lk/mama\x00 යනවා", "\ufeffmama"])
def test_segments_partition_the_text(client, text):
    reply = schema.ConvertReply.model_validate(convert(client, text))
    assert "".join(segment.source for segment in reply.segments) == text
    assert "".join(segment.text for segment in reply.segments) == reply.text


@pytest.mark.parametrize(
    "options",
    [
        {"alternatives": 3},
        {"unfinished": True, "suggestions": 3},
        {"context": "ape loku "},
        {"dictionary": {"gedara": "නිවස"}},
        {"prefer": {"mama": {"මාමා": 1_000_000}}},
    ],
)
def test_options_reach_the_converter(client, converter, options):
    assert convert(client, SINGLISH, **options) == converter.convert(SINGLISH, **options).as_dict()
    assert convert(client, SINGLISH, **options) != convert(client, SINGLISH)


def test_suggestions_and_confidence_are_in_the_reply_and_the_schema(client):
    body = {
        "texts": ["api heta ude geda", "see you at the station"],
        "unfinished": True,
        "suggestions": 3,
        "only_singlish": True,
    }
    singlish, english = client.post("/v1/convert/batch", json=body).json["results"]
    assert "ගෙදර" in singlish["suggestions"] and 0 < singlish["segments"][0]["confidence"] <= 1
    assert (english["text"], english["suggestions"]) == ("see you at the station", [])
    assert "suggestions" not in convert(client, SINGLISH)
    schemas = client.get("/openapi.json").json["components"]["schemas"]
    assert set(schemas["ConvertReply"]["properties"]) == set(singlish)
    assert set(schemas["Segment"]["properties"]) == set(singlish["segments"][0])


def test_the_networks_are_loaded_before_the_fork(server):
    assert "libtorch" in Path(f"/proc/{server.process.pid}/maps").read_text()


def test_every_engine_and_mode_on_offer_answers_as_the_library_does(client, converter):
    offer = client.get("/v1/models").json
    choices = [{"engine": name} for name in offer["engines"]] + [{"english": mode} for mode in offer["english_modes"]]
    assert {"engine": "hybrid"} in choices
    for options in choices:
        expected = converter.convert("mama hospital yanawa", **options).as_dict()
        assert convert(client, "mama hospital yanawa", **options) == expected


def test_a_dictionary_is_forgotten_with_its_request(client):
    assert convert(client, SINGLISH, dictionary={"gedara": "නිවස"})["text"] == "මම නිවස යනවා"
    assert convert(client, SINGLISH)["text"] == SINHALA


def test_a_long_context_is_accepted(client):
    assert convert(client, SINGLISH, context="hari lassanai. " * 20_000)["text"] == SINHALA


def test_a_batch_equals_its_texts_one_by_one(client):
    texts = [SINGLISH, "", "oya kohomada?"]
    results = client.post("/v1/convert/batch", json={"texts": texts, "alternatives": 2}).json["results"]
    assert results == [convert(client, text, alternatives=2) for text in texts]


@pytest.mark.parametrize("path", ["/v1/convert/batch", "/v1/detect"])
def test_an_empty_batch_gives_no_results(client, path):
    assert client.post(path, json={"texts": []}).json == {"results": []}


def test_a_body_saved_by_notepad_is_read(client):
    body = '{\r\n"text": "mama gedara yanawa"\r\n}\r\n'.encode("utf-8-sig")
    assert client.post("/v1/convert", data=body, content_type="application/json; charset=utf-8").json["text"] == SINHALA


def test_detect(client):
    singlish, english = client.post("/v1/detect", json={"texts": [SINGLISH, "see you at the station"]}).json["results"]
    assert singlish["singlish"] and singlish["probability"] > 0.5
    assert not english["singlish"] and english["probability"] < 0.5


def test_score_compares_with_a_baseline(client):
    pairs = [{"hypothesis": SINHALA, "references": [SINHALA], "baseline": "මම යනවා"}]
    scores = client.post("/v1/score", json={"pairs": pairs, "tokenize": "13a"}).json
    assert (scores["bleu"], scores["wer"]) == (100, 0)
    assert "tok:13a" in scores["signature"]
    assert scores["comparison"]["bleu"]["difference"] > 0


def test_ten_thousand_ordinary_pairs_are_scored_under_default_settings(client_with):
    sentence = "මම අද හවස යාළුවොත් එක්ක ගෙදර යනවා කියලා අම්මාට කිව්වා"
    pairs = [{"hypothesis": f"{sentence} {number}", "references": [sentence]} for number in range(10_000)]
    scores = client_with().post("/v1/score", json={"pairs": pairs}).json
    assert len(scores["pairs"]) == 10_000
    assert scores["wer"] == pytest.approx(1 / 10)


def test_models_lists_cards_and_the_limits_in_force(client_with, converter):
    offer = client_with(max_characters=300, max_texts=7).get("/v1/models").json
    assert set(offer["models"]) == {*converter.cards, "detector", "words-hi", "words-ml"}
    assert [offer["limits"][name] for name in ("characters", "network_characters", "texts")] == [300, 300, 7]


def test_the_schema_states_the_limits_in_force(client_with):
    document = client_with(max_characters=300, max_texts=7).get("/openapi.json").json
    schemas = document["components"]["schemas"]
    assert schemas["ConvertRequest"]["properties"]["text"]["maxLength"] == 300
    assert schemas["BatchRequest"]["properties"]["texts"]["maxItems"] == 7
    assert schemas["BatchRequest"]["properties"]["dictionary"]["maxProperties"] == 2_000


def test_the_schema_lists_every_route_of_the_api(client):
    routes = {rule.rule for rule in client.application.url_map.iter_rules() if rule.rule.startswith("/v1/")}
    borrowed = {"/tl/{language}/{word}", "/languages", "/request"}
    assert set(client.get("/openapi.json").json["paths"]) == {*routes, "/healthz", *borrowed}


def test_the_embed_script_can_be_cached(client):
    script = client.get("/embed.js")
    assert script.content_type == "text/javascript; charset=utf-8"
    assert "data-liyanna" in script.text
    assert script.cache_control.max_age > 0
    assert client.get("/embed.js", headers={"If-None-Match": script.headers["ETag"]}).status_code == 304
