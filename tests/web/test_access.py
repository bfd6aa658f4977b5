import pytest

KEYS = ["first-key-0123456789", "second-key-0123456789"]
BLOG = "https://blog.example"
EXTENSIONS = ["chrome-extension://" + "a" * 32, "moz-extension://0b1c2d3e-0000-4000-8000-123456789abc"]


def convert(client, **headers):
    return client.post("/v1/convert", json={"text": "mama"}, headers=headers)


def preflight(client, origin):
    asked = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type,authorization"}
    return client.options("/v1/convert", headers={"Origin": origin, **asked})


@pytest.fixture(scope="module")
def locked(client_with):
    return client_with(api_keys=KEYS, allowed_origins=[BLOG])


@pytest.mark.parametrize("origin", EXTENSIONS)
def test_extensions_are_let_in_by_default(client, origin):
    assert preflight(client, origin).access_control_allow_origin == origin
    reply = convert(client, Origin=origin)
    assert (reply.status_code, reply.access_control_allow_origin) == (200, origin)


@pytest.mark.parametrize("origin", [BLOG, "null", "http://localhost:3000", "https://chrome-extension.example"])
def test_other_sites_are_kept_out_by_default(client, origin):
    assert preflight(client, origin).access_control_allow_origin is None
    reply = convert(client, Origin=origin)
    assert (reply.status_code, reply.json["error"]["code"]) == (403, "origin_not_allowed")


def test_the_servers_own_page_is_let_in_even_behind_a_proxy(client):
    assert convert(client, Origin="http://localhost").status_code == 200
    assert convert(client, Origin="https://public.example", **{"Sec-Fetch-Site": "same-origin"}).status_code == 200


def test_a_star_lets_in_every_site(client_with):
    reply = convert(client_with(allowed_origins=["*"]), Origin=BLOG)
    assert (reply.status_code, reply.access_control_allow_origin) == (200, BLOG)


@pytest.mark.parametrize("key", KEYS)
def test_each_key_opens_the_api(locked, key):
    assert convert(locked, Authorization=f"Bearer {key}").status_code == 200


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "key_required"),
        ("Bearer ", "key_required"),
        (KEYS[0], "key_required"),
        (f"Bearer {KEYS[0][:-1]}", "key_invalid"),
        (f"Bearer {KEYS[0]},{KEYS[1]}", "key_invalid"),
        ("Bearer clé", "key_invalid"),
    ],
)
def test_a_missing_or_wrong_key_is_refused(locked, header, code):
    reply = convert(locked, Authorization=header)
    assert (reply.status_code, reply.json["error"]["code"], reply.headers["WWW-Authenticate"]) == (401, code, "Bearer")


def test_every_route_that_does_work_needs_the_key(locked):
    posts = [rule.rule for rule in locked.application.url_map.iter_rules() if "POST" in rule.methods]
    assert {locked.post(path).status_code for path in posts} == {401}
    assert locked.get("/v1/models").status_code == 401


@pytest.mark.parametrize("path", ["/", "/embed.js", "/healthz", "/openapi.json"])
def test_public_routes_need_no_key_and_hold_none(locked, path):
    reply = locked.get(path)
    assert reply.status_code == 200
    assert KEYS[0] not in reply.text


@pytest.mark.parametrize("origin", [*EXTENSIONS, "http://localhost"])
def test_extensions_and_the_page_still_need_the_key(locked, origin):
    assert convert(locked, Origin=origin).status_code == 401
    assert convert(locked, Origin=origin, Authorization=f"Bearer {KEYS[0]}").status_code == 200


def test_an_extension_can_read_why_it_was_refused(locked):
    assert preflight(locked, EXTENSIONS[0]).status_code == 200
    assert convert(locked, Origin=EXTENSIONS[0]).access_control_allow_origin == EXTENSIONS[0]


def test_a_listed_site_converts_without_a_key_but_cannot_score(locked):
    reply = convert(locked, Origin=BLOG)
    assert (reply.status_code, reply.access_control_allow_origin) == (200, BLOG)
    assert locked.get("/v1/models", headers={"Origin": BLOG}).status_code == 200
    assert locked.post("/v1/score", headers={"Origin": BLOG}).status_code == 401


@pytest.mark.parametrize(
    "origin", [f"{BLOG}.other.example", f"{BLOG}:8443", "http://blog.example", "https://blog-example"]
)
def test_lookalikes_of_a_listed_site_are_kept_out(locked, origin):
    reply = convert(locked, Origin=origin)
    assert (reply.status_code, reply.access_control_allow_origin) == (403, None)
