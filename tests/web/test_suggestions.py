"""GET /tl, /languages and /request, called as the clients of Varnam, IndicXlit and Google Input Tools call them."""

import json
from concurrent.futures import ThreadPoolExecutor
from random import Random
from string import ascii_lowercase
from urllib.parse import quote

import pytest
import requests

from liyanna.conversion.neural import languages
from liyanna.web.admission import cost
from liyanna.web.api import borrowed_schema as schema

KEY, BLOG = "first-key-0123456789", "https://blog.example"


def suggest(client, typed, language="si", **query):
    return client.get(f"/tl/{language}/{quote(typed, safe='')}", query_string=query).json["result"]


def test_the_reply_has_what_each_client_reads(server):
    reply = requests.get(f"{server.url}/tl/si/gedara", headers={"Authorization": ""})
    answer = schema.WordReply.model_validate(reply.json())
    assert (answer.success, answer.error, answer.input, answer.result[0]) == (True, "", "gedara", "ගෙදර")
    assert reply.json()["output"] == [{"source": "gedara", "target": answer.result}]
    assert reply.headers["Cache-Control"] == "no-store"


def test_five_candidates_unless_another_number_is_asked_for(client):
    most = suggest(client, "kdl", num_suggestions=50, transliterate_numerals="true")
    assert 5 < len(set(most)) == len(most) <= 10
    assert (suggest(client, "kdl"), suggest(client, "kdl", num_suggestions=1)) == (most[:5], most[:1])


def test_english_is_spelt_and_the_typed_word_is_left_to_the_client(client):
    candidates = suggest(client, "hospital", num_suggestions=10)
    assert candidates and not [candidate for candidate in candidates if candidate.isascii()]


def test_the_last_word_varies_and_punctuation_stays(client):
    candidates = suggest(client, "(gedara/mama),")
    assert set(candidates[:2]) == {"(ගෙදර/මම),", "(ගෙදර/මාමා),"}


@pytest.mark.parametrize(
    ("path", "result"),
    [("%20%2E", ["."]), ("%2F%2F", ["//"]), ("1%0A2", ["1\n2"]), ("%20", []), ("%3F%25", ["?%"]), ("මම", ["මම"])],
)
@pytest.mark.parametrize("language", ["si", "hi"])
def test_what_is_not_a_word_comes_back_as_it_is(server, language, path, result):
    assert requests.get(f"{server.url}/tl/{language}/{path}", allow_redirects=False).json()["result"] == result


@pytest.mark.parametrize(
    ("language", "typed", "word"),
    [("hi", "Bharat", "भारत"), ("hi", "kitāb", "किताब"), ("ml", "malayalam", "മലയാളം"), ("ml", "mazha", "മഴ")],
)
def test_hindi_and_malayalam_are_spelt(server, language, typed, word):
    candidates = requests.get(f"{server.url}/tl/{language}/{typed}").json()["result"]
    assert candidates[0] == word
    assert 1 < len(set(candidates)) == len(candidates) <= 5


def test_links_numbers_and_other_scripts_stay_in_any_language(client):
    best, second, *_ = suggest(client, "bharat, 5kg example.com @raj पानी 🙂 kitab?", "hi")
    assert best == "भारत, 5kg example.com @raj पानी 🙂 किताब?"
    assert second.startswith("भारत, 5kg example.com @raj पानी 🙂 ")


@pytest.mark.parametrize("language", ["hi", "ml"])
def test_any_letters_give_candidates_that_begin_with_a_letter(client, language):
    chance = Random(1)
    for typed in [
        *ascii_lowercase,
        *("".join(chance.choices(ascii_lowercase, k=length)) for length in range(2, 49, 2)),
    ]:
        candidates = suggest(client, typed, language, num_suggestions=10)
        assert candidates and all(candidate[0].isalpha() for candidate in candidates), typed


def test_a_language_is_loaded_once_and_only_when_asked_for(client_with, monkeypatch):
    loaded, load = [], languages.load_network
    monkeypatch.setattr(languages, "load_network", lambda path: loaded.append(path.parent.name) or load(path))
    app = client_with(rate_limit=None).application
    assert app.test_client().get("/v1/models").json["languages"] == ["si", "hi", "ml"]
    assert suggest(app.test_client(), "mama") and not loaded
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: suggest(app.test_client(), "mazha", "ml")[0], range(4))) == {"മഴ"}
    assert loaded == ["words-ml"]


@pytest.mark.parametrize(
    ("path", "status", "message"),
    [
        ("ta/amma", 404, "language: this server offers si, hi, ml"),
        ("si/" + "a" * 201, 413, "word: over the limit of 200 characters"),
        ("si/mama?num_suggestions=0", 422, "num_suggestions: "),
        ("si/mama?num_suggestions=many", 422, "num_suggestions: "),
    ],
)
def test_refusals_have_the_usual_shape(client, path, status, message):
    reply = client.get(f"/tl/{path}")
    assert reply.status_code == status
    assert reply.json["error"]["message"].startswith(message)


def test_keys_and_origins_are_checked(client_with):
    locked = client_with(api_keys=[KEY], allowed_origins=[BLOG])
    assert locked.get("/tl/si/mama").status_code == locked.head("/tl/si/mama").status_code == 401
    assert locked.get("/tl/si/mama", headers={"Authorization": f"Bearer {KEY}"}).status_code == 200
    assert locked.get("/tl/si/mama", headers={"Origin": "https://other.example"}).status_code == 403
    listed = locked.get("/tl/si/mama", headers={"Origin": BLOG})
    assert (listed.status_code, listed.access_control_allow_origin) == (200, BLOG)
    asked = {"Access-Control-Request-Method": "GET", "Access-Control-Request-Headers": "authorization"}
    assert (
        "authorization" in locked.options("/tl/si/mama", headers={"Origin": BLOG, **asked}).access_control_allow_headers
    )


def test_each_word_is_charged_for(client_with):
    limited = client_with(rate_limit=cost.of_candidates("a" * 150, is_sinhala=True).units + cost.LEAST_CONVERSION)
    assert [limited.get(f"/tl/si/{word}").status_code for word in ("a" * 150, "mama", "mama")] == [200, 200, 429]


def test_the_schema_describes_the_route(client_with):
    described = client_with(api_keys=[KEY]).get("/openapi.json").json["paths"]["/tl/{language}/{word}"]["get"]
    places = {parameter["name"]: parameter["in"] for parameter in described["parameters"]}
    assert places == {"language": "path", "word": "path", "num_suggestions": "query"}
    assert described["security"] == [{"key": []}]


def test_a_client_can_call_every_language_that_is_listed(client):
    listed = client.get("/languages").json
    assert [language["Identifier"] for language in listed] == ["si", "hi", "ml"]
    assert listed[0] == {
        **{"LangCode": "si", "Identifier": "si", "DisplayName": "Sinhala", "Author": "Liyanna", "CompiledDate": ""},
        **{"IsStable": True, "Direction": "ltr", "ScriptCode": "Sinh"},
    }
    assert all(suggest(client, "amma", language["LangCode"]) for language in listed)


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("itc=si-t-i0-und&num=2&cp=0&cs=1&ie=utf-8&oe=utf-8&app=demopage", 2),
        ("itc=si-t-i0&num=2", 2),
        ("itc=si-t-i0-und&num=2/&cp=0", 2),
        ("ime=transliteration_en_si&app=jsapi&uv", 1),
    ],
)
def test_the_queries_that_scripts_send_to_google_input_tools(client, query, count):
    candidates = suggest(client, "mama")[:count]
    assert (candidates[0], len(candidates)) == ("මම", count)
    expected = ["SUCCESS", [["mama", candidates, [], {"candidate_type": [0] * count}]]]
    assert client.get(f"/request?text=mama&{query}").json == expected


@pytest.mark.parametrize(
    ("text", "language", "best"),
    [("mama+gedara,%20yanawa", "si", ["මම ගෙදර, යනවා"]), ("bharat", "hi", ["भारत"]), ("", "si", [])],
)
def test_input_tools_answers_a_whole_text_in_one_part(client, text, language, best):
    status, [(_, candidates, _, _)] = client.get(f"/request?text={text}&itc={language}-t-i0-und").json
    assert (status, candidates) == ("SUCCESS", best)


@pytest.mark.parametrize("query", ["itc=ta-t-i0-und", "itc=si", ""])
def test_input_tools_names_an_unknown_language_as_its_clients_expect(client, query):
    reply = client.get(f"/request?text=amma&{query}")
    assert (reply.status_code, reply.json) == (200, ["INVALID_INPUT_METHOD_NAME"])


def test_only_a_listed_site_can_run_the_reply_as_a_script(client_with):
    client, path = client_with(allowed_origins=[BLOG]), "/request?text=mama&itc=si-t-i0-und&cb="
    listed = client.get(f"{path}_callbacks_._0k5", headers={"Referer": f"{BLOG}/", "Sec-Fetch-Site": "cross-site"})
    assert (listed.mimetype, listed.headers.get("Cross-Origin-Resource-Policy")) == ("text/javascript", None)
    assert json.loads(listed.text.removeprefix("/*API*/_callbacks_._0k5(").removesuffix(")"))[1][0][1] == ["මම"]
    assert client.get(f"{path}f").headers["Cross-Origin-Resource-Policy"] == "same-origin"
    assert client.get(f"{path}alert(1)//").status_code == 422
