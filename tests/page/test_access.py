"""The page on servers with settings of their own. The real app runs in a thread, to share the loaded models."""

import threading
from contextlib import ExitStack

import pytest
from flask import request
from selenium.webdriver import Keys
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import make_server
from werkzeug.wrappers import Response

from liyanna.web.admission import rate_limit
from liyanna.web.app import create_app
from liyanna.web.settings import Settings
from tests.page.driving import Page

KEY = "a-key-for-the-page-tests"
SENTENCE, SINHALA = "mama gedara yanawa", "මම ගෙදර යනවා"


@pytest.fixture
def app_with(converter):
    return lambda **settings: create_app(Settings(**{"rate_limit": None, **settings}), converter)


@pytest.fixture
def visit(browser, downloads):
    with ExitStack() as stack:

        def serve_and_open(app, path="/"):
            server = make_server("127.0.0.1", 0, app, threaded=True)
            threading.Thread(target=server.serve_forever).start()
            stack.callback(server.shutdown)
            stack.callback(browser.execute_script, "localStorage.clear(); sessionStorage.clear()")
            return Page(browser, downloads).open(f"http://127.0.0.1:{server.port}{path}")

        yield serve_and_open


def test_the_key_is_asked_for_and_the_typed_text_waits_for_it(app_with, visit, tmp_path):
    page = visit(app_with(api_keys=[KEY]))
    page.wait_for("#key-form")
    page.paste("#source", SENTENCE)
    page.press("wrong", Keys.ENTER)
    page.wait_for_text("#key-status", "did not accept")
    page["#key"].send_keys(f"{KEY} ", Keys.ENTER)
    assert page.settle() == SINHALA
    assert KEY not in page.driver.current_url
    assert page.run("return localStorage.length") == 0

    page.driver.refresh()
    (tmp_path / "keyed.txt").write_text(SENTENCE)
    page.upload("#file", tmp_path / "keyed.txt")
    assert page.download().decode() == SINHALA


def test_a_key_can_be_remembered_and_forgotten(app_with, visit):
    page = visit(app_with(api_keys=[KEY]))
    page.wait_for("#key-form")
    page["#key-remember"].click()
    page["#key"].send_keys(KEY, Keys.ENTER)
    page.run("sessionStorage.clear()")
    page.driver.refresh()
    assert page.convert(SENTENCE) == SINHALA

    page["#forget-key"].click()
    page.driver.refresh()
    page.wait_for("#key-form")
    assert page.text("#key-status") == ""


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
    assert page.texts(".segmented label") == ["Keep", "Hybrid"]
    assert not page["#word-list"].is_displayed()


def test_the_page_works_under_a_path_prefix(app_with, visit):
    page = visit(DispatcherMiddleware(Response(status=404), {"/sinhala": app_with()}), "/sinhala/")
    assert page.convert(SENTENCE) == SINHALA
    assert page.text("#embed-line") == f'<script src="{page.driver.current_url}embed.js"></script>'
