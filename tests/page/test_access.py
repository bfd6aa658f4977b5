"""The page on servers with settings of their own."""

import pytest
from flask import request
from selenium.webdriver import Keys
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.wrappers import Response

from liyanna.web.admission import rate_limit
from tests.page.driving import SENTENCE, SINHALA, Page

KEY = "a-key-for-the-page-tests"


@pytest.fixture
def visit(browser, downloads, serve):
    return lambda app, path="": Page(browser, downloads).open(serve(app)[0] + path)


def test_the_key_is_asked_for_and_the_typed_text_waits_for_it(app_with, visit, tmp_path):
    page = visit(app_with(api_keys=[KEY]))
    page.wait_for("#key-form")
    page.paste("#source", SENTENCE)
    page.press("wrong", Keys.ENTER)
    page.wait_for_text("#key-status", "did not accept")
    page["#key"].send_keys(f"{KEY} ", Keys.ENTER)
    assert page.settle() == SINHALA
    assert KEY not in page.driver.current_url
    assert KEY not in page.run("return JSON.stringify(localStorage)")

    page.reload()
    (tmp_path / "keyed.txt").write_text(SENTENCE)
    page.upload("#file", tmp_path / "keyed.txt")
    assert page.download().decode() == SINHALA


def test_a_key_can_be_remembered_and_forgotten(app_with, visit):
    page = visit(app_with(api_keys=[KEY]))
    page.wait_for("#key-form")
    page["#key-remember"].click()
    page["#key"].send_keys(KEY, Keys.ENTER)
    page.run("sessionStorage.clear()")
    page.reload()
    assert page.convert(SENTENCE) == SINHALA

    page["#forget-key"].click()
    page.reload()
    page.wait_for("#key-form")
    assert page.text("#key-status") == ""


@pytest.mark.parametrize("remember", [False, True])
def test_forgetting_the_key_reaches_other_tabs(app_with, visit, remember):
    def give_key():
        page.wait_for("#key-form")
        if remember:
            page["#key-remember"].click()
        page["#key"].send_keys(KEY, Keys.ENTER)

    page = visit(app_with(api_keys=[KEY]))
    give_key()
    assert page.convert(SENTENCE) == SINHALA
    with page.another_tab():
        if not remember:
            give_key()
        page["#forget-key"].click()
    page.wait(lambda: not page["#forget-key"].is_displayed(), "this tab to forget")
    assert KEY not in page.run("return JSON.stringify([localStorage, sessionStorage])")
    page.paste("#source", "hari")
    give_key()
    assert page.settle() == "හරි"


def test_the_box_waits_for_the_key_too(app_with, visit):
    page = visit(app_with(api_keys=[KEY]), "#write")
    page.wait_for("#key-form")
    page["#box"].send_keys("mama gedara ")
    page["#key"].send_keys(KEY, Keys.ENTER)
    page.wait(lambda: page.value("#box") == "මම ගෙදර ", "the conversion")


@pytest.mark.parametrize(
    ("status", "advice"), [(403, "Tell the person"), (413, "smaller part"), (422, "Reload"), (500, "Try again")]
)
def test_a_refusal_is_put_in_the_page_s_own_words(app_with, visit, status, advice):
    app = app_with()
    refusal = {"error": {"code": "x", "message": "texts.0: see LIYANNA_SETTING or --flag"}}, status
    app.before_request(lambda: refusal if request.method == "POST" else None)
    page = visit(app)
    page.convert(SENTENCE)
    assert advice in page.text("#live-status")
    assert not any(word in page.text("#live-status") for word in ("texts.0", "LIYANNA", "--"))


def test_a_cell_longer_than_one_request_is_cut_and_joined(app_with, visit, tmp_path):
    cell = f"{SENTENCE}. " * 20 + SENTENCE
    (tmp_path / "long.json").write_text(f'[{{"text": "{cell}"}}]')
    page = visit(app_with(max_characters=100))
    page.upload("#file", tmp_path / "long.json")
    page.wait_for("#job .columns-box")
    page["#job .columns input"].click()
    page["#start"].click()
    assert cell.replace(SENTENCE, SINHALA) in page.download().decode()


def test_nothing_is_sent_until_retry_after_has_passed(app_with, visit, monkeypatch):
    monkeypatch.setattr(rate_limit, "WINDOW_SECONDS", 4)
    page = visit(app_with(rate_limit=100))
    page.settle()
    page.watch_requests()

    def type_until_refused():
        if page["#result"].get_attribute("aria-busy") == "false":
            page.paste("#source", f"hari {len(page.requests())}")
        return any(entry.get("status") == 429 for entry in page.requests())

    page.wait(type_until_refused, "a 429")
    page.wait(lambda: page.text("#pause-seconds"), "the countdown")
    assert page.convert(SENTENCE) == SINHALA
    assert not page["#pause"].is_displayed()
    sent = page.requests()
    refused = next(index for index, entry in enumerate(sent) if entry["status"] == 429)
    assert sent[refused + 1]["at"] - sent[refused]["at"] >= 1000 * sent[refused]["retryAfter"] > 0


def test_only_what_the_server_lists_is_offered(app_with, visit):
    app = app_with()

    @app.after_request
    def list_less(response):
        if request.path == "/v1/models":
            return app.json.response(response.json | {"engines": ["hybrid"], "english_modes": ["keep"]})
        return response

    page = visit(app)
    page.settle()
    assert page.texts(".segmented label") == ["Keep", "By the sentence"]
    assert not page["#word-list"].is_displayed()


def test_the_page_works_under_a_path_prefix(app_with, visit):
    page = visit(DispatcherMiddleware(Response(status=404), {"/sinhala": app_with()}), "sinhala/")
    assert page.convert(SENTENCE) == SINHALA
    assert page.text("#embed-line") == f'<script src="{page.driver.current_url}embed.js"></script>'
