"""The one box on a phone, converting through the server."""

import json
import re

import pytest

from tests.page.driving import SENTENCE, SINHALA
from tests.support.browsers import in_overlay

CONTROLS = "return [...document.querySelectorAll('nav > *, #actions > *')].filter((node) => node.checkVisibility())"


@pytest.fixture
def app(app, server):
    return app.open(f"{server.url}/")


@pytest.mark.parametrize("height", [640, 320], ids=["whole screen", "above a keyboard"])
@pytest.mark.parametrize("language", ["en", "si"])
def test_it_opens_on_the_box_with_the_strip_at_the_foot_and_all_in_reach(app, height, language):
    assert app.focused == app["#box"]
    assert not app["#source"].is_displayed()
    app.run("document.getElementById('share').hidden = false")
    if language == "si":
        app.tap("#language")
        app.wait_for_text("#copy-box", "කොපි")
        app.tap("#sheet")
    app.phone.resize(height)
    app.phone.write("mama gedara")
    options = app.suggestions("gedara")
    strip, box = app.box_of(app["#strip"]), app.box_of(app["#box"])
    assert box["bottom"] <= strip["top"] and strip["bottom"] == pytest.approx(height, abs=1)
    for target in map(app.box_of, app.run(CONTROLS)):
        assert min(target["width"], target["height"]) >= 44 and target["right"] <= 360
    assert app.run("return arguments[0].parentNode.offsetHeight", options[0]) >= 44
    assert app.run(
        "const { scrollWidth, scrollHeight } = document.documentElement; return [scrollWidth, scrollHeight]"
    ) == [
        360,
        height,
    ]


def test_one_tap_copies_or_shares_the_sinhala_in_mid_word(app):
    app.phone.write(SENTENCE)
    app.tap("#copy-box")
    app.wait_for_text("#write-status", "Copied")
    assert app.focused == app["#box"]
    assert app.clipboard() == SINHALA

    app.run("navigator.share = async (data) => void (window.shared = data); arguments[0].hidden = false", app["#share"])
    app.tap("#sheet")
    app.phone.write(" hari")
    app.tap("#share")
    app.wait(lambda: app.run("return window.shared") == {"text": f"{SINHALA} හරි"}, "the shared text")


def test_copying_says_so_when_words_are_not_converted(app):
    app.settle()
    app.driver.set_network_conditions(offline=True, latency=0, throughput=-1)
    try:
        app.phone.write(SENTENCE)
        app.tap("#copy-box")
        app.wait_for_text("#write-status", "not converted yet")
    finally:
        app.driver.delete_network_conditions()
    assert app.value("#box") == SENTENCE


def test_a_draft_outlives_a_restart_and_clear_can_be_undone(app):
    app.phone.write("mama gedara yana")
    app.expect("මම ගෙදර yana")
    app.reload().expect("මම ගෙදර yana")
    app.phone.write("wa ")
    app.expect(f"{SINHALA} ")
    app.tap("#clear")
    app.expect("")
    app.reload().tap("#clear")
    app.expect(f"{SINHALA} ")
    with app.another_tab():
        app.paste("#box", "හරි")
    app.expect("හරි")


def test_shared_text_arrives_converted_and_the_draft_is_not_lost(app, server):
    app.phone.write("hari ")
    app.expect("හරි ")
    app.share(f"{server.url}/", title="A title", text=f"{SENTENCE}\n{SENTENCE}", url="https://example.lk/mama")
    app.expect(f"{SINHALA}\n{SINHALA} https://example.lk/mama")
    assert "app/share " not in server.log()
    app.tap("#clear")
    app.expect("හරි ")
    app.reload().expect("හරි ")


def test_a_correction_is_learned_and_the_dictionary_travels_as_the_extension_s_file(app, tmp_path):
    app.phone.write("gedara")
    app.suggestions("gedara")
    app.tap(app.suggestions("gedara")[-1])
    app.phone.write("yanawa ")
    app.expect("gedara යනවා ")
    app.tap("#to-settings")
    app.wait_for("#dictionary")
    app["#dictionary summary"].click()
    app.wait_for_text("#entries", "gedara → gedara")

    entry = {"typed": "mama", "text": "මාමා", "always": True}
    (tmp_path / "words.json").write_text(json.dumps({"format": 1, "entries": [entry]}))
    app.upload("#import", tmp_path / "words.json")
    app.wait_for_text("#dictionary-status", "imported: 1")
    exported = json.loads(app.download("#export", "liyanna-dictionary.json"))
    assert sorted(exported["entries"], key=str) == [{"typed": "gedara", "text": "gedara", "count": 1}, entry]
    assert app.convert("mama") == "මාමා"
    app["#entries [aria-label$=gedara]"].click()
    app.wait_for_text("#entries-count", "(1)")
    (tmp_path / "words.json").write_text("[]")
    app.upload("#import", tmp_path / "words.json")
    app.wait_for_text("#dictionary-status", "not a Liyanna dictionary")

    app.tap("#to-write")
    app.wait(lambda: app.focused == app["#box"], "the box")
    app.phone.write("mama ")
    app.wait(lambda: app.value("#box").endswith("මාමා "), "the entry to apply")


def test_pasted_singlish_is_offered_a_conversion(app):
    app.phone.cdp("Browser.grantPermissions", {"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]})
    app.run("return navigator.clipboard.writeText(arguments[0])", SENTENCE)
    app.phone.cdp("Input.dispatchKeyEvent", {"type": "rawKeyDown", "commands": ["paste"]})
    button = "return root.querySelector('[data-key=convert]')?.getBoundingClientRect().toJSON()"
    app.wait(lambda: in_overlay(app.driver, button), "the chip")
    place = in_overlay(app.driver, button)
    app.phone.tap_at(place["x"] + 10, place["y"] + 10)
    app.expect(SINHALA)


def test_the_sinhala_interface_is_whole_and_is_remembered(app):
    app.tap("#language")
    app.wait_for_text("#copy-box", "කොපි")
    assert app.reload()["html"].get_attribute("lang") == "si"
    phrases = app.run("return import('./page/phrases.js').then(({ PHRASES }) => PHRASES)")
    for name, (english, sinhala) in phrases.items():
        assert re.search("[අ-ෆ]", sinhala) or name in ("gru", "lstm", "amount"), name
        assert sorted(re.findall(r"{\w+}", english)) == sorted(re.findall(r"{\w+}", sinhala)), name
    assert all(re.search("[අ-ෆ]", text) for text in app.texts("[data-say], [data-where]"))


def test_the_browser_finds_it_installable(app):
    assert app.phone.cdp("Page.getAppManifest", {})["errors"] == []
    assert app.phone.cdp("Page.getInstallabilityErrors", {})["installabilityErrors"] == []
