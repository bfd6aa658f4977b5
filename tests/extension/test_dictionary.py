"""Learning, and the dictionary on the options page. service/ tests the rules themselves."""

import json

from selenium.webdriver import ActionChains, Keys

from tests.extension.user import SINGLISH, SINHALA, eventually

ENTRIES = [
    {"typed": "gedara", "text": "නිවස", "always": True},
    {"typed": "mama", "text": "මම", "count": 7},
    {"typed": "good night", "text": "සුබ රාත්\u200dරියක්", "always": True},
]


def stock(user, entries):
    user.store(dictionary={"format": 1, "entries": entries})
    with user.in_options():
        eventually(lambda: user.text("#shown"), f"Showing {len(entries)} of {len(entries)}.")


def in_row(user, number, selector):
    return user.find(f"#rows tr:nth-child({number}) {selector}")


def slow_click(user, element):
    """As a person clicks: what the press sets off is over before the release."""
    user.js("arguments[0].scrollIntoView({ block: 'center' })", element)
    ActionChains(user.driver, duration=0).click_and_hold(element).pause(0.4).release().perform()


def add(user, typed, text):
    user.find("#typed").send_keys(typed)
    user.find("#text").send_keys(text, Keys.ENTER)


def expect_added(user):
    eventually(lambda: user.find("#typed").get_property("value"), "")


def test_a_corrected_word_is_ranked_the_user_s_way(user):
    user.open("textarea")
    user.type("mama kala")
    user.shortcut(".")
    user.press_key("word-1")
    chosen = user.expect_shown(".reading", "kala")[1]
    user.press_key("reading-1")
    eventually(user.entries, [{"typed": "kala", "text": chosen, "count": 1}])
    user.open("textarea")
    user.type("Mama Kala")
    user.shortcut(".")
    user.expect(f"මම {chosen}")


def test_a_change_on_the_options_page_reaches_the_next_conversion(user):
    def converted():
        return user.in_extension("chrome.runtime.sendMessage({ type: 'convert', text: arguments[0] })", SINGLISH)[
            "text"
        ]

    assert converted() == SINHALA
    with user.in_options():
        add(user, "Gedara  yanawa", "නිවසට යමි")
        expect_added(user)
    eventually(converted, "මම නිවසට යමි")


def test_entries_are_edited_searched_and_removed(user):
    stock(user, [*ENTRIES, {"typed": "bold", "text": "<b>මා</b>", "count": 1}])
    with user.in_options():
        in_row(user, 1, "[lang]").send_keys(Keys.END, "ට", Keys.ENTER)
        user.find("#search").send_keys("BOL")
        eventually(lambda: user.text("#shown"), "Showing 1 of 4.")
        assert in_row(user, 1, "[lang]").get_property("value") == "<b>මා</b>"
        in_row(user, 1, "button").click()
        user.find("#search").send_keys(Keys.BACKSPACE * 3)
        eventually(lambda: user.text("#shown"), "Showing 3 of 3.")
        in_row(user, 2, "[lang]").send_keys(Keys.END, Keys.BACKSPACE * 2, Keys.ENTER)
        eventually(lambda: user.text("#outcome"), lambda text: text.endswith("Nothing was changed."))
        assert in_row(user, 2, "[lang]").get_property("value") == "මම"
    assert user.entries() == [{**ENTRIES[0], "text": "නිවසට"}, *ENTRIES[1:]]


def test_the_click_that_ends_an_edit_counts_and_the_count_is_kept(user):
    stock(user, ENTRIES)
    with user.in_options():
        in_row(user, 2, "[lang]").send_keys(Keys.END, "ත්")
        slow_click(user, in_row(user, 2, "[type=checkbox]"))
    eventually(lambda: user.entries()[1], {"typed": "mama", "text": "මමත්", "always": True, "count": 7})
    with user.in_options():
        in_row(user, 2, "[type=checkbox]").click()
        in_row(user, 1, "[lang]").send_keys(Keys.END, "ට")
        slow_click(user, in_row(user, 3, "button"))
    eventually(user.entries, [{**ENTRIES[0], "text": "නිවසට"}, {**ENTRIES[1], "text": "මමත්"}])


def test_latin_text_is_saved_only_after_a_question(user):
    with user.in_options():
        add(user, "home", "gedara")
        user.find("dialog[open] #cancel").click()
        assert user.js("return chrome.storage.local.get()").get("dictionary") is None
        user.find("#add").click()
        user.find("dialog[open] [value='ගෙදර']").click()
        expect_added(user)
        user.find("#always").click()
        add(user, "fb", "Facebook")
        user.find("dialog[open] [value=Facebook]").click()
        expect_added(user)
        user.find("#always").click()
        in_row(user, 2, "[lang]").send_keys(Keys.END, " yanawa", Keys.ENTER)
        user.find("dialog[open] [value='ගෙදර යනවා']").click()
    latin = {"typed": "fb", "text": "Facebook", "count": 1}
    eventually(user.entries, [latin, {"typed": "home", "text": "ගෙදර යනවා", "always": True}])


def upload(user, path, content):
    path.write_bytes(content)
    with user.in_options():
        user.js("outcome.textContent = ''")
        user.find("#file").send_keys(str(path))
        return eventually(lambda: user.text("#outcome"), bool)


def test_an_export_imports_again_and_a_bad_file_changes_nothing(user, downloads, tmp_path):
    stock(user, ENTRIES)
    exported = downloads / "liyanna-dictionary.json"
    with user.in_options():
        user.find("#export").click()
        eventually(lambda: exported.exists() and exported.read_bytes().endswith(b"]}\n"), True)
    content = exported.read_bytes()
    exported.unlink()
    assert json.loads(content) == {"format": 1, "entries": ENTRIES}

    mine = [{"typed": "oyata", "text": "ඔබට", "count": 1}]
    stock(user, mine)
    outcome = upload(user, tmp_path / "mine.json", content.replace(b"7", b"-7"))
    assert outcome.startswith("Entry 2: It needs") and outcome.endswith("Nothing was changed.")
    assert user.entries() == mine
    assert upload(user, tmp_path / "mine.json", content) == "Entries imported: 3."
    assert user.entries() == [*ENTRIES, *mine]


def test_a_dictionary_from_a_later_release_is_not_overwritten(user, tmp_path):
    later = {"format": 2, "entries": {"gedara": "?"}}
    user.store(dictionary=later)
    assert "newer Liyanna" in upload(user, tmp_path / "mine.json", json.dumps({"format": 1, "entries": []}).encode())
    assert user.entries() == later["entries"]
    user.open("textarea")
    user.type(SINGLISH)
    user.expect_shown(".message", "Update Liyanna")
