"""Measures the real extension in headless Chromium, against gunicorn on this machine."""

import bisect
import itertools
import json
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from typing import Any

import click
import numpy as np

from tools.benchmarks.load.server import running_server, wait_until
from tools.browsers import chromium, find_tabs, in_overlay, serving

HOST = "www.youtube.com"
COMMENTS = (
    "mama heta udema gedara yanawa, oyath enawada? ",
    "me video eka nam godak lassanai, thawa me wage ewa danna. ",
    "ada wahina nisa apita match eka balanna bari una. ",
    "kohomada ithin, godak kalekin katha kale na neda? ",
)
FIELDS = {"textarea": "<textarea id=field cols=70></textarea>", "contenteditable": "<div id=field contenteditable>"}
MODES = ("offer", "as-you-type")
KEY_SECONDS = 0.06
# After a word, long enough for offer mode to detect, ask and draw.
WORD_SECONDS = 0.22
# PAUSE_MS in extension/content/offer.js.
PAUSE_MS = 150
SCRIPT_EVENTS = ("EvaluateScript", "FunctionCall", "RunMicrotasks")
LAYOUT_EVENTS = ("Layout", "UpdateLayoutTree")

Event = dict[str, Any]


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def pages(folder: Path) -> Iterator[str]:
    """Serve one page for each kind of field. They have no script, so all that runs is the extension's."""
    for name, field in FIELDS.items():
        (folder / f"{name}.html").write_text(f"<!doctype html><body style='margin: 150px 40px'>{field}")
    with serving(partial(QuietHandler, directory=folder), tls_hosts=[HOST]) as port:
        yield f"https://{HOST}:{port}"


class Bench:
    def __init__(self, driver: Any, site: str) -> None:
        self.driver, self.site, self.cdp = driver, site, driver.execute_cdp_cmd
        self.options_tab, self.tab = find_tabs(driver)

    def open(self, field: str, mode: str) -> None:
        settings = {"format": 1, "asYouType": mode == "as-you-type"}
        self.driver.switch_to.window(self.options_tab)
        self.driver.execute_script("return chrome.storage.local.set({ settings: arguments[0] })", settings)
        self.driver.switch_to.window(self.tab)
        self.driver.get(f"{self.site}/{field}.html")
        self.driver.find_element("id", "field").click()

    def press(self, key: str) -> None:
        self.cdp("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "text": key})
        self.cdp("Input.dispatchKeyEvent", {"type": "keyUp", "key": key})

    def keystroke_costs(self, text: str) -> np.ndarray:
        self.driver.get_log("performance")
        for key in text:
            self.press(key)
            time.sleep(WORD_SECONDS if key == " " else KEY_SECONDS)
        events: list[Event] = []

        def complete() -> bool:
            """The driver may hand over the trace in several parts."""
            events.extend(
                json.loads(line["message"])["message"]["params"] for line in self.driver.get_log("performance")
            )
            return sum(map(is_key_down, events)) >= len(text)

        wait_until(complete, "the trace")
        return costs_by_key(events)[-len(text) :]

    def preview_times(self, text: str) -> list[float]:
        """For each word, the ms from the end of the typing pause until the chip holds the new preview."""
        first, second, *rest = text.split()
        self.cdp("Input.insertText", {"text": f"{first} {second}"})
        self.require_overlay()
        watch = """root.times = [];
            let typed;
            addEventListener("beforeinput", () => (typed = performance.now()), true);
            const drawn = () => root.querySelector(".preview") && root.times.push(performance.now() - typed);
            new MutationObserver(drawn).observe(root.querySelector(".chip"), { childList: true, subtree: true });"""
        in_overlay(self.driver, watch)
        for word in rest:
            self.cdp("Input.insertText", {"text": f" {word}"})
            time.sleep(2 * WORD_SECONDS)
        times = in_overlay(self.driver, "return root.times")
        if len(times) != len(rest):
            raise click.ClickException(f"{len(rest)} words gave {len(times)} previews")
        return [elapsed - PAUSE_MS for elapsed in times]

    def require_overlay(self) -> None:
        wait_until(lambda: in_overlay(self.driver, "return !!root.querySelector(':popover-open')"), "the chip", 30)


def is_key_down(event: Event) -> bool:
    return event.get("name") == "EventDispatch" and event["args"]["data"]["type"] == "keydown"


def costs_by_key(events: list[Event]) -> np.ndarray:
    """For each key, the page thread's processor time until the next, in ms, in three columns.

    They are: script in the key's own events, which is what delays typing; all script, with the timers, answers and
    conversions that follow; and layout that script forces. Chromium's ScriptDuration metric would leave out promise
    callbacks, so these come from the trace.
    """
    keys = sorted(filter(is_key_down, events), key=lambda event: event["ts"])
    on_thread = [event for event in events if "tdur" in event and event["tid"] == keys[-1]["tid"]]
    costs = np.zeros((len(keys), 3))
    starts = [key["ts"] for key in keys]
    dispatch_end = script_end = layout_end = 0
    for event in sorted(on_thread, key=lambda event: (event["ts"], -event["dur"])):
        key = bisect.bisect_right(starts, event["ts"]) - 1
        in_event = event["ts"] < dispatch_end
        if event["name"] == "EventDispatch" and event["ts"] >= script_end:
            dispatch_end = max(dispatch_end, event["ts"] + event["dur"])
        elif key >= 0 and event["name"] in SCRIPT_EVENTS and event["ts"] >= script_end:
            script_end = event["ts"] + event["dur"]
            costs[key] += np.array([in_event, 1, 0]) * event["tdur"]
        elif event["name"] in LAYOUT_EVENTS and layout_end <= event["ts"] < script_end:
            layout_end = event["ts"] + event["dur"]
            costs[key] += np.array([-in_event, -1, 1]) * event["tdur"]
    return costs / 1000


def spread(values: Any) -> str:
    median, p95 = np.percentile(values, [50, 95])
    return f"{median:.2f} / {p95:.2f}"


@click.command(help=__doc__)
@click.option("--comments", type=click.IntRange(1), default=4, show_default=True, help="Typed into each field.")
def main(comments: int) -> None:
    text = "".join(itertools.islice(itertools.cycle(COMMENTS), comments))
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server() as server,
        pages(Path(folder)) as site,
        chromium(extension_port=server.port, hosts=[HOST], trace=True) as driver,
    ):
        bench = Bench(driver, site)
        click.echo(f"Processor time for each of {len(text)} keys, median / p95 in ms\n")
        click.echo("| Field | Mode | Script in the key's events | All script | Forced layout |")
        click.echo("|---|---|---|---|---|")
        for field, mode in itertools.product(FIELDS, MODES):
            bench.open(field, mode)
            costs = bench.keystroke_costs(text)
            bench.require_overlay()
            click.echo(f"| {field} | {mode} | {' | '.join(map(spread, costs.T))} |")
        bench.open("contenteditable", "offer")
        times = bench.preview_times(text)
        click.echo(f"\nRequest to preview over {len(times)} requests, median / p95 in ms: {spread(times)}")
