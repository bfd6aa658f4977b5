"""What the page loads, and how it holds up on a phone, in the dark, from the keyboard and in Firefox."""

import re

import pytest
import requests
from selenium.webdriver import Keys

from tests.page.driving import SENTENCE, SINHALA, Page
from tests.support.browsers import firefox


@pytest.fixture
def emulate(browser):
    yield lambda name, **values: browser.execute_cdp_cmd(f"Emulation.{name}", values)
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": []})


def luminance(colour):
    red, green, blue = (((int(part) / 255 + 0.055) / 1.055) ** 2.4 for part in re.findall(r"\d+", colour)[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_everything_comes_from_this_server_and_sinhala_uses_its_font(page, server):
    page.convert(SENTENCE)
    assert page.run("return document.fonts.ready.then((fonts) => [...fonts].map((font) => font.status))") == ["loaded"]
    loaded = page.run("return performance.getEntriesByType('resource').map((e) => [e.name, e.responseStatus])")
    assert {(name.startswith(f"{server.url}/"), status) for name, status in loaded} == {(True, 200)}


def test_every_link_and_the_embed_line_lead_somewhere(page, server):
    page["#copy-embed"].click()
    page.wait_for_text("#embed-status", "Copied")
    assert page.clipboard() == f'<script src="{server.url}/embed.js"></script>'
    assert page.text("#server-address") == server.url
    for link in [f"{server.url}/embed.js", *(link.get_property("href") for link in page.all("a[href]"))]:
        assert requests.get(link, timeout=60).ok, link


def test_nothing_overflows_a_small_phone(page, emulate):
    emulate("setDeviceMetricsOverride", width=320, height=568, deviceScaleFactor=2, mobile=True)
    page.run('location.hash = "convert"')
    page.convert(f"https://example.com/{'x' * 200} {SENTENCE}")
    page.paste("#references textarea", SINHALA)
    page["#calculate"].click()
    page.wait_for("#report")
    page.run("scrollTo(0, 0)")
    page.all("#result .word")[-1].click()
    menu = page.run("return arguments[0].getBoundingClientRect()", page["#readings"])
    assert 0 <= menu["left"] < menu["right"] <= 320
    assert page.run("return document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_colours_follow_the_system_and_are_readable(page, emulate, scheme):
    emulate("setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": scheme}])

    def shade(selector, part):
        return luminance(page[selector].value_of_css_property(part)) + 0.05

    assert (shade("body", "background-color") < 0.5) == (scheme == "dark")
    for text, ground in ("h2", "body"), ("#result-hint", ".card"), ("footer a", "body"), ("#calculate", "#calculate"):
        darker, lighter = sorted([shade(text, "color"), shade(ground, "background-color")])
        assert lighter / darker >= 4.5, text


def test_tab_reaches_every_control_and_each_has_a_name(page):
    page.convert(SENTENCE)
    reached = {}
    while page.focused.tag_name != "body" and page.focused not in reached:
        reached[page.focused] = page.focused.accessible_name
        page.press(Keys.TAB)
    controls = page.all("main :is(button, textarea, select, summary, input:is([type=file], :checked))")
    visible = page.run("return arguments[0].filter((control) => control.checkVisibility())", controls)
    assert len(visible) > 10
    assert [control.get_attribute("outerHTML") for control in visible if not reached.get(control)] == []


def test_the_main_jobs_work_in_firefox(server, tmp_path):
    (tmp_path / "note.txt").write_text(SENTENCE)
    with firefox(downloads=tmp_path) as driver:
        page = Page(driver, tmp_path).open(server.url)
        page["#source"].send_keys(SENTENCE)
        assert page.settle() == SINHALA
        page.all("#result .word")[1].click()
        page.press(Keys.END, Keys.ENTER)
        assert page.text("#result") == "මම gedara යනවා"

        page.paste("#references textarea", SINHALA)
        page["#calculate"].click()
        page.wait_for_text(".output mark", "gedara")

        page.upload("#file", tmp_path / "note.txt")
        assert page.download().decode() == SINHALA
