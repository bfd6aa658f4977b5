"""/embed.js, on a site where the extension is off."""

import pytest

from tests.extension.user import SINGLISH, SINHALA, eventually

MARKED = {"data-liyanna": ""}


@pytest.fixture
def embed(user, relay, guarded_server):
    """Opens a page with the embed line. The server wants a key from everyone but the origin that it lists."""
    relay.target = guarded_server.url

    def open_page(editor="textarea", host="127.0.0.1", **query):
        user.open(editor, host, embed=relay.url, attributes=MARKED, **query)

    yield open_page
    user.js("localStorage.clear()")


def test_a_marked_field_is_converted_with_no_key_and_no_global(user, relay, embed):
    user.open("textarea", "127.0.0.1")
    globals_before = user.js("return Object.getOwnPropertyNames(window)")
    embed()
    assert set(user.js("return Object.getOwnPropertyNames(window)")) <= set(globals_before)
    user.type(SINGLISH)
    user.expect_shown(".preview", SINHALA)
    user.press_key("preview")
    user.expect(SINHALA)
    user.press_key("restore")
    user.expect(SINGLISH)
    assert not any("authorization" in str(seen.headers).lower() for seen in relay.seen)


def test_an_unmarked_field_is_left_alone(user, relay, embed):
    embed()
    user.find("#other").click()
    user.type(SINGLISH)
    user.shortcut(".")
    user.pause()
    assert (user.js("return other.value"), relay.texts) == (SINGLISH, [])


def test_as_you_type_in_lexical_and_a_correction_that_outlasts_the_page(user, relay, embed):
    def type_word():
        embed("lexical", data="data-as-you-type")
        user.js("holder.dataset.liyanna = ''")
        user.type("gedara")
        return user.expect_shown(".reading", "gedara")

    chosen = type_word()[1]
    user.type("2 yanawa ")
    user.expect(f"{chosen} යනවා ")
    type_word()
    eventually(lambda: relay.conversions[-1]["prefer"], {"gedara": {chosen: 1}})


def test_an_origin_that_is_not_listed_is_refused(user, embed):
    embed(host="localhost")
    user.type(SINGLISH)
    user.expect_shown(".message", "tell this site's owner")
    assert user.state() == SINGLISH


def test_the_extension_leaves_the_embed_s_fields_to_it(user, embed):
    user.set(sites={"127.0.0.1": True})
    embed()
    user.type(SINGLISH)
    user.shortcut(".")
    user.expect(SINHALA)
    assert user.js("return document.querySelectorAll('liyanna-overlay').length") == 1
