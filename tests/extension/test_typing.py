"""As-you-type mode."""

import random

import pytest
from selenium.webdriver import Keys

from tests.extension.user import SINGLISH, SINHALA, eventually

EDITORS = ["react", "lexical", "draft", "youtube", "slate", "ckeditor", "prosemirror", "quill"]
WORDS = {
    "gedara": "ගෙදර",
    "yanawa": "යනවා",
    "hamadama": "හැමදාම",
    "kohomada": "කොහොමද",
    "wathura": "වතුර",
    "bonawa": "බොනවා",
    "https://example.com/a.b": "https://example.com/a.b",
    "5.30": "5.30",
}


def test_the_mode_is_toggled_from_the_keyboard(user):
    user.open("input")
    user.shortcut(" ")
    user.type(f"{SINGLISH} ")
    user.expect(f"{SINHALA} ")
    user.shortcut(" ")
    user.type("oyata kohomada ")
    user.expect_shown(".preview", "ඔයාට කොහොමද")
    assert user.state() == f"{SINHALA} oyata kohomada "


@pytest.mark.parametrize("editor", EDITORS)
def test_space_and_punctuation_commit_and_backspace_takes_back(typist, editor):
    typist.open(editor)
    typist.type("mama gedara,")
    typist.expect("මම ගෙදර,")
    typist.type(" yanawa ")
    typist.expect("මම ගෙදර, යනවා ")
    typist.type(Keys.BACKSPACE)
    typist.expect("මම ගෙදර, yanawa ")
    typist.type(Keys.BACKSPACE, " oyata.")
    typist.expect("මම ගෙදර, yanawa ඔයාට.")
    typist.shortcut(",")
    typist.expect("mama gedara, yanawa oyata.")


@pytest.mark.chromium_only
def test_the_strip_is_at_the_caret_and_clear_of_the_post_button(typist):
    typist.open("textarea")
    typist.type("oyata wathura mama gedara ")
    typist.expect("ඔයාට වතුර මම ගෙදර ")
    typist.choices("yanawa")
    box, field = typist.box(".strip"), typist.find("#field").rect
    assert 100 < box["x"] - field["x"] < 250
    assert 25 < box["y"] - field["y"] < 50

    typist.open("input", post=1)
    typist.choices("gedara")
    typist.click_at(*typist.centre("post"))
    assert typist.posted() == ["ගෙදර"]


def test_arrows_digits_and_clicks_pick_and_escape_keeps_the_latin(typist):
    typist.open("lexical")
    first = typist.choices("mama")[-1]
    typist.type(Keys.UP, " ")
    typist.expect(f"{first} ")
    second = typist.choices("gedara")[1]
    typist.type(Keys.DOWN, Keys.DOWN, "2")
    typist.expect(f"{first} {second}")
    third = typist.choices(" wathura")[2]
    typist.chord("3", Keys.ALT)
    typist.expect(f"{first} {second} {third}")
    fourth = typist.choices(" yanawa")[0]
    typist.press("[role=option]")
    typist.expect(f"{first} {second} {third} {fourth} ")
    typist.type("Sri", Keys.ESCAPE, " Lan", Keys.ESCAPE, "ka oyata ")
    typist.expect(f"{first} {second} {third} {fourth} Sri Lanka ඔයාට ")
    learned = {entry["typed"]: entry["text"] for entry in typist.entries()}
    assert learned["mama"] == "mama"
    assert set(learned) <= {"mama", "gedara", "wathura"}


@pytest.mark.chromium_only
def test_a_digit_is_typed_and_teaches_nothing(typist):
    typist.open("textarea")
    for letters, rest in (("Rs", "500 "), ("iphone", "15 "), ("kamal", "123@example.com ")):
        typist.choices(letters)
        typist.type(rest)
    typist.type("kohomada ")
    typist.expect(lambda state: state.endswith("500 iphone15 kamal123@example.com කොහොමද "))
    assert typist.entries() == []


@pytest.mark.chromium_only
def test_only_escape_or_backspace_straight_after_a_conversion_keeps_the_latin(typist):
    typist.open("textarea")
    typist.type("gedar ")
    typist.expect(lambda state: "gedar" not in state)
    typist.type(Keys.BACKSPACE * 2, "a ")
    typist.expect("ගෙදර ")
    typist.type("wathurak ")
    typist.expect(lambda state: "wathurak" not in state)
    typist.type(Keys.BACKSPACE * 3, " ")
    typist.expect("ගෙදර වතුර ")
    typist.choices("yanaw")
    typist.type(Keys.BACKSPACE * 2, "awa.")
    typist.expect("ගෙදර වතුර යනවා.")
    typist.open("textarea")
    typist.type("mt ")
    typist.pause()
    typist.type("wathura bonna one ")
    typist.expect(lambda state: "වතුර බොන්න " in state and not state[0].isascii())


@pytest.mark.parametrize("editor", ["react", "lexical", "slate"])
def test_tab_finishes_a_word_and_space_never_does(user, editor):
    user.set(asYouType=True, runtime="device")
    user.open(editor)
    reading, *others = user.choices("oyata kohom")
    assert "කොහොමද" in others
    (suggested,) = user.shown(".tab .reading")
    assert len(suggested) > len(reading)
    user.type(Keys.TAB)
    user.expect(f"ඔයාට {suggested} ")
    # The space that came with the word gives way to punctuation.
    user.type("?")
    user.expect(f"ඔයාට {suggested}?")
    reading, *others = user.choices(" oyata kohom")
    user.type(Keys.DOWN * (1 + others.index("කොහොමද")), " ")
    user.expect(f"ඔයාට {suggested}? ඔයාට {reading} ")
    assert user.entries() == []


@pytest.mark.chromium_only
def test_tab_ahead_of_its_answer_takes_the_suggestion_when_it_comes(typist, relay, converter):
    best = converter.convert("oyata koho", unfinished=True, suggestions=5).suggestions[0]
    typist.open("textarea")
    typist.choices("oyata koh")
    relay.gate.clear()
    typist.type("o", Keys.TAB, "wathura ")
    relay.gate.set()
    typist.expect(f"ඔයාට {best} වතුර ")


@pytest.mark.chromium_only
def test_the_last_two_words_are_read_again_unless_they_were_picked(typist, converter):
    """Alone, each first word is read otherwise than in its sentence."""
    texts = [
        "mata one wathura",
        "me video eka",
        "man kala wede",
        "api eka kamu",
        "mt slli one",
        "hari ne yalu",
        "oya koheda giye",
    ]

    def first(text, **options):
        return converter.convert(text, **options).text.split()[0]

    changing = [(" ".join(words[i:]), words[i]) for words in map(str.split, texts) for i in (0, 1)]
    text, word = next(
        (text, word) for text, word in changing if first(word, unfinished=True) != first(text, unfinished=True)
    )
    alone = first(word, unfinished=True)

    typist.open("textarea")
    typist.choices(word)
    typist.type(" ")
    typist.expect(f"{alone} ")
    typist.type(text.removeprefix(f"{word} "), " ")
    typist.expect(f"{converter.convert(text, unfinished=True).text} ")

    typist.open("textarea")
    typist.choices(word)
    typist.press("[role=option]")
    typist.expect(f"{alone} ")
    typist.type(text.removeprefix(f"{word} "), " mama.")
    assert typist.expect(lambda state: state.endswith("මම.")).startswith(f"{alone} ")


@pytest.mark.chromium_only
def test_an_address_comes_out_whole_though_its_dot_commits(typist):
    typist.open("lexical")
    typist.type("mama.")
    typist.expect("මම.")
    typist.type("gedara@example.com @amma yanawa ")
    typist.expect("mama.gedara@example.com @amma යනවා ")


@pytest.mark.chromium_only
def test_a_translation_absorbs_the_marker_typed_after_it(user):
    user.set(asYouType=True, english="translate")
    user.open("lexical")
    user.type("mama hospital ")
    alone = eventually(user.state, lambda state: state.startswith("මම") and "hospital" not in state)
    user.type("ekata yanawa ")
    merged = eventually(user.state, lambda state: state.endswith("යනවා ") and "ekata" not in state)
    assert len(merged.split()) == 3
    assert merged.split()[1].endswith("ට")
    assert merged.split()[1] != alone.split()[1]
    user.shortcut(",")
    user.expect("mama hospital ekata yanawa ")


@pytest.mark.chromium_only
def test_the_device_stands_in_for_a_server_that_is_down_and_says_so(typist, relay):
    typist.open("react")
    relay.target = None
    typist.type(f"{SINGLISH} ")
    typist.expect(f"{SINHALA} ")
    typist.expect_shown(".hint", "Cannot reach")


@pytest.mark.parametrize("editor", EDITORS)
def test_fast_typing_with_late_and_reordered_answers_loses_and_doubles_nothing(typist, relay, editor):
    chance, delays = random.Random(editor), random.Random(1)
    words = [(chance.choice(list(WORDS)), chance.choice([" ", " ", " ", ", ", ". ", "! "])) for _ in range(20)]
    typed = "".join(word + gap for word, gap in words) + "wathura."
    typist.open(editor)
    relay.delay = lambda: delays.uniform(0, 0.25)
    typist.type(typed, pause=lambda: chance.uniform(0, 0.03))
    typist.expect("".join(WORDS[word] + gap for word, gap in words) + "වතුර.")
    typist.shortcut(",")
    typist.expect(typed)


@pytest.mark.parametrize("editor", ["react", "lexical", "youtube", "slate"])
def test_a_word_typed_into_the_middle_leaves_the_rest_and_the_caret(typist, editor):
    typist.open(editor)
    typist.type("mama yanawa.")
    typist.expect("මම යනවා.")
    typist.type(Keys.HOME, "oyata wathura ")
    typist.expect("ඔයාට වතුර මම යනවා.")
    typist.type("gedarx", Keys.BACKSPACE, "a ")
    typist.expect("ඔයාට වතුර ගෙදර මම යනවා.")


def test_keys_belong_to_the_editor_s_own_menu_only_while_it_is_open(typist, relay):
    typist.open("draft", chat=1)
    assert typist.find("#field").get_attribute("aria-activedescendant")
    typist.choices("mama gedara")
    typist.type(Keys.ENTER)
    eventually(typist.posted, ["මම ගෙදර"])
    typist.choices("@Amma Per")
    typist.js("openMenu()")
    typist.type(Keys.ENTER)
    eventually(typist.posted, ["මම ගෙදර", "@Amma Per"])
