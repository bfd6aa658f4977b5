"""Learning, and the dictionary on the options page."""

import json

from selenium.webdriver import Keys

from tests.extension.user import SINGLISH, eventually

ENTRIES = [
    {"typed": "gedara", "text": "නිවස", "always": True},
    {"typed": "mama", "text": "මම", "count": 2},
    {"typed": "constructor", "text": "කන්ස්ට්\u200dරක්ටර්", "always": True},
]


def saved(entries, format=1):
    return json.dumps({"format": format, "entries": entries}, ensure_ascii=False, indent=1)


def correct(user, text, index, reading):
    """Convert a text, and swap one word. Give the word as it stood, and its replacement."""
    user.open("textarea")
    user.type(text)
    user.shortcut(".")
    user.press_key(f"word-{index}")
    readings = user.expect_shown(".reading", text.split()[index])
    place = reading if isinstance(reading, int) else readings.index(reading)
    user.press_key(f"reading-{place}")
    eventually(lambda: user.state().split()[index], readings[place])
    return readings[0], readings[place]


def test_a_corrected_word_is_ranked_the_user_s_way(user, relay):
    _, chosen = correct(user, "mama kala", 1, 1)
    eventually(user.entries, [{"typed": "kala", "text": chosen, "count": 1}])
    user.open("textarea")
    user.type("Mama Kala")
    user.shortcut(".")
    user.expect(f"මම {chosen}")
    assert relay.conversions[-1]["prefer"] == {"kala": {chosen: 1}}


def test_one_correction_of_an_ambiguous_word_leaves_the_sentence_its_say(user):
    user.store(dictionary={"format": 1, "entries": [{"typed": "eka", "text": "ඒක", "count": 1}]})
    user.open("textarea")
    user.type("mage phone eka denna")
    user.shortcut(".")
    user.expect("මගේ phone එක දෙන්න")


def test_opposite_corrections_cancel_out(user):
    first, second = correct(user, "mama kala", 1, 1)
    eventually(user.entries, bool)
    correct(user, "mama kala", 1, first)
    eventually(user.entries, [{"typed": "kala", "text": first, "count": 1}])
    assert first != second


def test_a_request_carries_only_the_entries_that_its_text_needs(user, relay):
    user.store(dictionary={"format": 1, "entries": [*ENTRIES, {"typed": "yana", "text": "යාන", "count": 9}]})
    user.open("textarea")
    user.type(SINGLISH)
    user.shortcut(".")
    user.expect("මම නිවස යනවා")
    body = relay.conversions[-1]
    assert (body["dictionary"], body["prefer"]) == ({"gedara": "නිවස"}, {"mama": {"මම": 2}})


def test_entries_are_added_edited_searched_and_removed(user):
    with user.in_options():
        for typed, text in (("Gedara", "නිවස"), ("mama", "<b>මා</b>")):
            user.find("#typed").send_keys(typed)
            user.find("#text").send_keys(text, Keys.ENTER)
            eventually(lambda: user.find("#typed").get_property("value"), "")
        user.find("#becomes-1").send_keys(Keys.END, "ට", Keys.ENTER)
        eventually(lambda: user.find("#becomes-1").get_dom_attribute("value"), "නිවසට")
        user.find("#always-1").click()
        eventually(lambda: user.text("#rows tr:nth-child(2) td:nth-child(4)"), "1")
        user.find("#search").send_keys("mam")
        eventually(lambda: user.text("#shown"), "Showing 1 of 2.")
        assert user.find("#becomes-0").get_property("value") == "<b>මා</b>"
        user.find("#remove-0").click()
        user.find("#search").send_keys(Keys.BACKSPACE * 3)
    eventually(user.entries, [{"typed": "gedara", "text": "නිවසට", "count": 1}])


def upload(user, path, content):
    path.write_bytes(content)
    with user.in_options():
        user.js("outcome.textContent = ''")
        user.find("#file").send_keys(str(path))
        return eventually(lambda: user.text("#outcome"), bool)


def test_an_export_imports_again_also_as_notepad_saves_it(user, downloads, tmp_path):
    user.store(dictionary={"format": 1, "entries": ENTRIES})
    exported = downloads / "liyanna-dictionary.json"
    with user.in_options():
        user.find("#export").click()
        eventually(lambda: exported.exists() and exported.read_bytes().endswith(b"]}\n"), True)
    content = exported.read_bytes()
    exported.unlink()
    assert json.loads(content) == {"format": 1, "entries": ENTRIES}

    mine = {"typed": "oyata", "text": "ඔබට", "count": 1}
    user.store(dictionary={"format": 1, "entries": [mine, {"typed": "gedara", "text": "ගේ", "always": True}]})
    notepad = b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n")
    assert upload(user, tmp_path / "mine.json", notepad) == "Entries imported: 3."
    assert user.entries() == [*ENTRIES, mine]


BAD_FILES = {
    "not valid JSON": b"gedara,nivasa\n",
    "not UTF-8": saved(ENTRIES).encode("utf-16"),
    "not a Liyanna dictionary": b'{"gedara": "x"}',
    "newer Liyanna (format 2)": saved([], format=2).encode(),
    "Entry 2: The typed form must be one word": saved([ENTRIES[1], {**ENTRIES[0], "typed": "two words"}]).encode(),
    "Entry 1: The result must be one line": saved([{**ENTRIES[0], "text": ""}]).encode(),
    "Entry 1: It needs either": saved([{**ENTRIES[1], "count": -1}]).encode(),
    "at most 20000 entries": saved([{**ENTRIES[1], "typed": f"a{n}"} for n in range(20_000)]).encode(),
    "larger than 10 MB": b" " * 10_000_001,
}


def test_a_bad_import_changes_nothing_and_says_why(user, tmp_path):
    user.store(dictionary={"format": 1, "entries": ENTRIES[:1]})
    for reason, content in BAD_FILES.items():
        outcome = upload(user, tmp_path / "bad.json", content)
        assert reason in outcome
        assert outcome.endswith("Nothing was changed.")
    assert user.entries() == ENTRIES[:1]


def test_a_dictionary_from_a_later_release_is_not_overwritten(user, tmp_path):
    later = {"format": 2, "entries": {"gedara": "?"}}
    user.store(dictionary=later)
    assert "newer Liyanna" in upload(user, tmp_path / "mine.json", saved(ENTRIES).encode())
    assert user.entries() == later["entries"]
    user.open("textarea")
    user.type(SINGLISH)
    user.expect_shown(".message", "Update Liyanna")
