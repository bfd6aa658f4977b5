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


GETS = ["/tl/si/mama", "/request?text=mama&itc=si-t-i0-und", "/languages", "/v1/models"]
REBOUND = {"Host": "rebound.example:8000", "Origin": "http://rebound.example:8000", "Sec-Fetch-Site": "same-origin"}
FORWARDED = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "https"}


def code_of(reply):
    return reply.json["error"]["code"] if reply.status_code != 200 else None


@pytest.mark.parametrize("path", GETS)
@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Referer": "http://localhost:3000/"},
        {"Referer": "https://other.example/page"},
    ],
)
def test_another_site_cannot_call_through_an_image_or_a_script(client, path, headers):
    assert code_of(client.get(path, headers=headers)) == "origin_not_allowed"


@pytest.mark.parametrize("path", GETS)
def test_programs_the_address_bar_the_page_and_listed_sites_can_get(client, locked, path):
    for headers in {}, {"Sec-Fetch-Site": "none"}, {"Sec-Fetch-Site": "same-origin"}, {"Referer": "http://localhost/"}:
        assert client.get(path, headers=headers).status_code == 200
        assert locked.get(path, headers=headers).status_code == 401
    assert locked.get(path, headers={"Sec-Fetch-Site": "cross-site", "Referer": f"{BLOG}/"}).status_code == 200


def test_other_sites_can_link_to_the_page(client):
    assert client.get("/", headers={"Sec-Fetch-Site": "cross-site", "Referer": f"{BLOG}/"}).status_code == 200


@pytest.mark.parametrize("settings", [{}, {"host": "0.0.0.0", "trusted_proxies": ["127.0.0.1"]}])
def test_a_site_that_points_its_name_here_is_refused_whatever_headers_it_adds(client_with, settings):
    client = client_with(**settings)
    for headers in REBOUND, REBOUND | FORWARDED | {"X-Forwarded-Host": "localhost"}:
        replies = [convert(client, **headers), *(client.get(path, headers=headers) for path in ["/", *GETS])]
        assert set(map(code_of, replies)) == {"host_not_allowed"}


@pytest.mark.parametrize(
    "host", ["127.0.0.1:8000", "[::1]:8000", "192.168.1.7", "LOCALHOST.:8000", "liyanna:8000", "pi.local:8000"]
)
def test_addresses_and_private_names_need_no_listing(client, host):
    assert convert(client, Host=host).status_code == 200


@pytest.mark.parametrize("host", ["localhost.rebound.example", "127.0.0.1.rebound.example", "rebound.notlocal"])
def test_lookalikes_of_private_names_are_refused(client, host):
    assert code_of(convert(client, Host=host)) == "host_not_allowed"


@pytest.mark.parametrize(
    ("settings", "headers"),
    [
        ({"allowed_hosts": ["Sinhala.Example"]}, {}),
        ({"allowed_hosts": ["*"]}, {}),
        ({"host": "sinhala.example"}, {}),
        ({"api_keys": KEYS}, {"Authorization": f"Bearer {KEYS[0]}"}),
        ({"allowed_origins": [BLOG]}, {"Origin": BLOG}),
    ],
)
def test_a_public_name_works_once_the_server_is_set_up_for_it(client_with, settings, headers):
    client = client_with(**settings)
    assert convert(client, Host="sinhala.example:8000", **headers).status_code == 200
    assert client.get("/openapi.json", headers={"Host": "sinhala.example:8000"}).status_code == 200


@pytest.mark.parametrize(
    ("peer", "port", "status"), [("10.0.0.1", 8000, 200), ("10.0.0.2", 8000, 403), ("10.0.0.1", 80, 403)]
)
def test_a_trusted_proxy_may_pass_on_any_name(client_with, peer, port, status):
    client, headers = client_with(trusted_proxies=["10.0.0.1"]), {"Host": "sinhala.example", **FORWARDED}
    reply = client.get("/languages", headers=headers, environ_overrides={"REMOTE_ADDR": peer, "SERVER_PORT": str(port)})
    assert reply.status_code == status


def test_a_health_check_may_use_any_name(client):
    assert client.get("/healthz", headers={"Host": "replica.example"}).status_code == 200
