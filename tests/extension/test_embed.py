"""/embed.js, on a site where the extension is off."""

import pytest
from selenium.webdriver import Keys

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


def test_it_loads_as_a_module_too(user, embed):
    embed(data='type="module" data-lang="si"')
    user.type(SINGLISH)
    user.expect_shown(".primary", "හරවන්න")
    user.press_key("convert")
    user.expect(SINHALA)


def test_as_you_type_in_lexical_and_a_correction_that_outlasts_the_page(user, relay, embed):
    def type_word():
        embed("lexical", data="data-as-you-type")
        user.js("holder.dataset.liyanna = ''")
        return user.choices("gedara")

    type_word()
    user.type(Keys.UP, " yanawa ")
    user.expect("gedara යනවා ")
    type_word()
    eventually(lambda: relay.conversions[-1]["prefer"], {"gedara": {"gedara": 1}})


@pytest.mark.chromium_only
def test_what_version_1_stored_still_applies(user, relay, embed):
    embed()
    dictionary = {"format": 1, "entries": [{"typed": "gedara", "text": "නිවස", "always": True}]}
    stored = {
        "liyanna.settings": {"format": 1, "asYouType": True, "english": "spell"},
        "liyanna.dictionary": dictionary,
    }
    user.js(
        "for (const [key, record] of Object.entries(arguments[0])) localStorage[key] = JSON.stringify(record)", stored
    )
    embed()
    user.pause()
    user.type(f"{SINGLISH} ")
    user.expect("මම නිවස යනවා ")
    assert relay.conversions[-1]["english"] == "spell"


@pytest.mark.parametrize("policy", [{}, {"lax": 1}], ids=["in the page", "in a worker"])
def test_the_device_engine_is_loaded_at_the_first_focus_and_no_text_is_sent(user, relay, embed, policy):
    def models():
        return [seen.path for seen in relay.seen if "/models/" in seen.path]

    user.visit("textarea", "localhost", embed=relay.url, attributes=MARKED, data='data-engine="device"', **policy)
    user.find("#other").click()
    user.pause()
    assert models() == []
    user.enter_field("textarea")
    user.type(SINGLISH)
    user.press_key("convert")
    user.expect(SINHALA)
    assert models()
    assert not any(seen.body or "?" in seen.path for seen in relay.seen)
    in_page = user.js("return performance.getEntriesByType('resource').some(({ name }) => name.includes('/models/'))")
    assert in_page == (not policy)


@pytest.mark.chromium_only
def test_an_origin_that_is_not_listed_is_refused(user, embed):
    embed(host="localhost")
    user.type(SINGLISH)
    user.expect_shown(".message", "not available")
    assert user.state() == SINGLISH


@pytest.mark.chromium_only
def test_a_failure_is_shown_again_after_it_was_closed_and_its_words_are_converted_afterwards(user, relay, embed):
    embed(data="data-as-you-type")
    user.choices("mama")
    server, relay.target = relay.target, None
    user.type(" gedara")
    user.expect_shown(".message", "not available")
    user.pause()
    user.press_key("close")
    user.expect_shown(".message", lambda messages: "not available" not in str(messages))
    user.type(" yana")
    user.expect_shown(".message", "not available")
    relay.target = server
    user.type("wa ")
    user.expect(f"{SINHALA} ")


@pytest.mark.chromium_only
@pytest.mark.parametrize("as_you_type", ["false", "true"])
def test_it_resumes_by_itself_after_a_429(user, relay, embed, as_you_type):
    embed(data=f"data-as-you-type={as_you_type}")
    relay.busy = True
    user.type(f"{SINGLISH} ")
    user.expect_shown(".message", "busy")
    relay.busy = False
    eventually(lambda: user.state() + str(user.shown(".preview")), lambda seen: SINHALA in seen)


@pytest.mark.chromium_only
def test_with_no_device_a_hung_server_holds_enter_only_until_the_deadline(user, relay, embed):
    embed(data="data-as-you-type", chat=1)
    relay.gate.clear()
    user.type(SINGLISH, Keys.ENTER, "oyata")
    eventually(user.posted, [SINGLISH])
    user.expect("oyata")


def test_the_extension_leaves_the_embed_s_fields_to_it(user, embed):
    user.set(sites={"127.0.0.1": True})
    embed()
    user.type(SINGLISH)
    user.shortcut(".")
    user.expect(SINHALA)
    assert user.js("return document.querySelectorAll('liyanna-overlay').length") == 1
