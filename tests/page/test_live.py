import pytest
import requests
from selenium.webdriver import ActionChains, Keys

from tests.page.driving import SENTENCE, SINHALA

MIXED = "mama heta school ekata yanawa"


def from_api(server, text, **options):
    return requests.post(f"{server.url}/v1/convert", json={"text": text, **options}, timeout=60).json()["text"]


def pick_last_reading(page, word):
    page.all("#result .word")[word].click()
    page.all("#readings button")[-1].click()


def test_typing_converts_live_and_the_result_is_copied(page):
    page.press(SENTENCE)
    page["#copy"].click()
    page.wait_for_text("#copy-status", "Copied")
    assert page.text("#result") == page.clipboard() == SINHALA


def test_where_the_clipboard_is_closed_a_selection_is_copied(page):
    page.convert(f"{SENTENCE} 2")
    page.run("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    page["#copy"].click()
    page.wait_for_text("#copy-status", "Copied")
    assert page.clipboard() == f"{SINHALA} 2"


def test_the_example_converts(page):
    page["#example"].click()
    assert page.settle().startswith("මම හෙට")


def test_layout_emoji_and_markup_come_back_as_text(page):
    rest = "  😀\n\n\thttps://example.com/mama <!-- 12.5 --> &#60;\n"
    assert page.convert(SENTENCE + rest + SENTENCE) == SINHALA + rest + SINHALA
    assert page.convert("") == ""
    assert not page["#copy"].is_enabled()


def test_a_picked_reading_follows_its_word_through_edits(page):
    page.convert(SENTENCE)
    page.all("#result .word")[1].click()
    readings = page.texts("#readings span")
    assert (readings[0], readings[-1]) == ("ගෙදර", "gedara")
    page.all("#readings button")[1].click()
    assert page.text("#result") == page.value("#hypothesis") == f"මම {readings[1]} යනවා"

    assert page.convert(f"😀 {SENTENCE}") == f"😀 මම {readings[1]} යනවා"
    assert page.convert(f"😀 {SENTENCE}\n{SENTENCE}") == f"😀 මම {readings[1]} යනවා\n{SINHALA}"
    assert page.convert(f"😀 mama heta yanawa\n{SENTENCE}") == f"😀 මම හෙට යනවා\n{SINHALA}"


def test_picks_survive_edits_on_both_sides_between_two_replies(page):
    page.convert(SENTENCE)
    pick_last_reading(page, 1)
    page.run(
        """for (const text of arguments) {
          const box = document.getElementById("source");
          box.value = text;
          box.dispatchEvent(new Event("input"));
        }""",
        f"1. {SENTENCE}",
        f"1. {SENTENCE}!",
    )
    assert page.settle() == "1. මම gedara යනවා!"


@pytest.mark.parametrize("other", ["mama gedara enawa", "hari gedara yanawa", "mama gedara yanawa neda"])
def test_a_pick_does_not_pass_to_text_that_is_pasted_over_it(page, other):
    page.convert(SENTENCE)
    pick_last_reading(page, 1)
    page["#source"].send_keys(Keys.CONTROL, "a")
    page.driver.execute_cdp_cmd("Input.insertText", {"text": other})
    assert "ගෙදර" in page.settle()


def test_a_pick_outlives_typing_on_either_side(page):
    page.convert(SENTENCE)
    pick_last_reading(page, 1)
    page["#source"].send_keys("!!", Keys.BACKSPACE, Keys.HOME, "1. ", Keys.DELETE, "m")
    assert page.settle() == "1. මම gedara යනවා!"


def test_doubtful_words_are_marked_and_a_key_steps_through_them(page, server):
    text = f"{SENTENCE}. kal. wl. bl. pala. mala. nl. kdl. tnk."
    segments = requests.post(f"{server.url}/v1/convert", json={"text": text}, timeout=60).json()["segments"]
    script = "return import('./page/writing.js').then(({ isDoubtful }) => arguments[0].filter(isDoubtful))"
    doubtful = [segment["text"] for segment in page.run(script, segments)]
    assert len(doubtful) > 1 and "ගෙදර" not in doubtful
    page.convert(text)
    assert page.texts(".doubtful") == doubtful
    assert page[".doubtful"].value_of_css_property("text-decoration-style") == "wavy"
    assert page[".doubtful"].accessible_name == f"{doubtful[0]}, doubtful"

    keys = ActionChains(page.driver)
    for word in [*doubtful, doubtful[0]]:
        keys.key_down(Keys.CONTROL).key_down(Keys.SHIFT).send_keys(";").key_up(Keys.SHIFT).key_up(
            Keys.CONTROL
        ).perform()
        assert page.texts(".word[aria-expanded=true]") == [word]
    page.press(Keys.ENTER)
    assert (page.texts(".doubtful"), page.text("#check")) == (doubtful[1:], f"Check {len(doubtful) - 1}")
    page["#check"].click()
    assert page.texts(".word[aria-expanded=true]") == [doubtful[1]]


def test_a_slow_conversion_is_shown_to_be_under_way(page):
    page.watch_requests(hold=True)
    page.paste("#source", SENTENCE)
    page.wait_for_text("#busy", "Converting")
    page.wait_for_held(1)
    page.run("held[0]()")
    assert (page.settle(), page.text("#busy"), page.all(".outdated")) == (SINHALA, "", [])


def test_back_keeps_the_settings_and_the_text(page, server):
    page["#source"].send_keys(MIXED)
    page["#word-list summary"].click()
    page["#words"].send_keys("teacher")
    page.choose("engine", "exact")
    converted = page.choose("english", "spell")
    # A page that listens for this is loaded afresh, and not taken from the browser's memory.
    page.run("addEventListener('unload', () => {}); window.old = true")
    page.driver.get(f"{server.url}/healthz")
    page.driver.back()
    assert (page.loaded().settle(), page.run("return window.old")) == (converted, None)
    assert [radio.get_attribute("value") for radio in page.all("#options :checked")] == ["spell", "exact"]
    assert page.value("#words") == "teacher"


def test_readings_work_from_the_keyboard(page):
    page.press(SENTENCE)
    page.settle()
    page.press(Keys.TAB, Keys.RIGHT, Keys.ENTER)
    assert page.focused.get_attribute("aria-checked") == "true"
    page.press(Keys.ESCAPE)
    assert (page.focused.text, page.focused.get_attribute("aria-expanded")) == ("ගෙදර", "false")
    page.press(Keys.SPACE, Keys.UP, Keys.ENTER)
    assert page.text("#result") == "මම gedara යනවා"
    page.press(Keys.ENTER, "1")
    assert page.text("#result") == SINHALA
    page.press(Keys.TAB)
    assert page.focused == page["#copy"]


def test_a_late_reply_never_replaces_a_newer_one(page):
    page.watch_requests(hold=True)
    page.paste("#source", "oya heta enawada")
    page.wait_for_held(1)
    page.paste("#source", SENTENCE)
    page.wait_for_held(2)
    page.run("held[1]()")
    assert page.settle() == SINHALA
    page.run("held[0](); holding = false")
    assert page.convert(f"{SENTENCE}\n") == f"{SINHALA}\n"


def test_an_edit_to_a_long_text_sends_only_its_own_piece(page):
    text = "".join(f"{SENTENCE} {number}. " for number in range(300)) + f"\n{SENTENCE}" + f" {SENTENCE}" * 100
    assert page.convert(text) == text.replace(SENTENCE, SINHALA)
    page.watch_requests()
    page.convert(text.replace(" 150.", " heta 150."))
    assert [request["body"]["texts"] for request in page.requests()] == [[f"{SENTENCE} heta 150."]]


def test_the_result_scrolls_with_a_long_text(page):
    page.convert("hari\n" * 100)
    page.press(SENTENCE)
    page.settle()
    assert (
        page.run("const r = arguments[0]; return r.scrollTop / (r.scrollHeight - r.clientHeight)", page["#result"])
        > 0.95
    )


def test_text_over_the_limit_is_kept_and_refused(page):
    page.convert(SENTENCE)
    page.convert("mama " * 4001)
    assert "up to 20,000 characters" in page.text("#live-status")
    assert len(page.value("#source")) == 20_005
    assert not page["#copy"].is_enabled()


def test_a_lost_connection_is_reported_and_can_be_retried(page):
    page.driver.set_network_conditions(offline=True, latency=0, throughput=-1)
    try:
        page.convert(SENTENCE)
    finally:
        page.driver.delete_network_conditions()
    assert "does not answer" in page.text("#live-status")
    page["#retry"].click()
    assert page.settle() == SINHALA
    assert page.text("#live-status") == ""


def test_each_listed_engine_is_offered_and_used(page, server):
    offer = requests.get(f"{server.url}/v1/models", timeout=60).json()
    assert [radio.get_attribute("value") for radio in page.all("#english input")] == offer["english_modes"]
    assert [radio.get_attribute("value") for radio in page.all("#engine input")] == offer["engines"]
    page.watch_requests()
    page.paste("#source", MIXED)
    for engine in offer["engines"]:
        assert page.choose("engine", engine) == from_api(server, MIXED, engine=engine)
        assert page.requests()[-1]["body"]["engine"] == engine


@pytest.mark.parametrize("mode", ["spell", "translate"])
def test_english_modes(page, server, mode):
    assert "school" in page.convert(MIXED)
    converted = page.choose("english", mode)
    assert converted == from_api(server, MIXED, english=mode)
    assert "school" not in converted


def test_listed_words_are_translated_when_typed_or_uploaded(page, server, tmp_path):
    text = "teacher heta school ekata enawa"
    page.convert(text)
    page["#word-list summary"].click()
    page["#words"].send_keys("school")
    assert page.settle() == from_api(server, text, translate=["school"])
    assert "teacher" in page.settle()
    assert "school" not in page.settle()

    (tmp_path / "words.txt").write_text("# mine\r\n1. teacher hospital\r\n2. ගෙදර\r\n", "utf-16")
    page.upload("#words-file", tmp_path / "words.txt")
    page.wait_for_text("#words-count", "(3)")
    assert "teacher" not in page.settle()
    assert "never apply: 'ගෙදර'" in page.text("#words-notes")
