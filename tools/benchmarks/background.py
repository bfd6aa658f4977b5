"""Measures the extension's background in headless Chromium: its waking, its engine's memory, and the zip."""

import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import click
import psutil
import requests
import websocket

from liyanna.packing import extension_zip
from tools.benchmarks.load.server import free_port, wait_until
from tools.browsers import QuietFiles, chromium, find_tabs, put_to_sleep, serving

HOST = "www.youtube.com"
FIRST_WORD, REST = "mama ", "heta gedara yanawa "
SINHALA = "මම හෙට ගෙදර යනවා "
KEY_SECONDS = 0.06
MIXED = "mt hospital ekt ynn one, plz call me after the meeting. "
PAGE = """<!doctype html><meta charset=utf-8><textarea id=field style="margin: 150px"></textarea><script>
    field.onfocus = () => (window.focused = performance.now());
    field.oninput = () => /^[අ-ෆ]/.test(field.value) && (window.answered ??= performance.now() - focused);
</script>"""


@contextmanager
def comment_box() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "index.html").write_text(PAGE, "utf-8")
        with serving(partial(QuietFiles, directory=folder), tls_hosts=[HOST]) as port:
            yield f"https://{HOST}:{port}/"


def time_waking(driver: Any, address: str) -> float:
    """The ms from focusing a box, with the background asleep, to its first word in Sinhala, while typing goes on."""
    driver.get(address)
    time.sleep(1)
    put_to_sleep(driver)
    # Its process ends a moment later.
    time.sleep(1)
    driver.execute_script("field.focus()")
    for place, key in enumerate(FIRST_WORD + REST):
        driver.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "text": key})
        driver.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": "keyUp", "key": key})
        if place >= len(FIRST_WORD):
            time.sleep(KEY_SECONDS)
    wait_until(lambda: driver.execute_script("return field.value") == SINHALA, "every key to be converted")
    return driver.execute_script("return answered")


def background_processor_ms(driver: Any) -> float:
    """Since it woke. A busy machine changes this far less than the wait, as Chromium runs it at a low priority."""
    processes = psutil.Process(driver.service.process.pid).children(recursive=True)
    process = next(process for process in processes if "--extension-process" in " ".join(process.cmdline()))
    return 1000 * sum(process.cpu_times()[:2])


def background_megabytes(driver: Any) -> float:
    """Its JavaScript heap and its array buffers, after a collection. The driver itself speaks only to pages."""
    debugger = driver.capabilities["goog:chromeOptions"]["debuggerAddress"]
    targets = requests.get(f"http://{debugger}/json", timeout=10).json()
    (worker,) = (target for target in targets if target["url"].endswith("/background/main.js"))
    with closing(websocket.create_connection(worker["webSocketDebuggerUrl"], suppress_origin=True)) as connection:
        for method in ("HeapProfiler.collectGarbage", "Runtime.getHeapUsage"):
            connection.send(json.dumps({"id": 1, "method": method}))
            # Events may come first.
            usage = next(reply for reply in map(json.loads, connection) if "id" in reply)["result"]
    return (usage["totalSize"] + usage["backingStorageSize"]) / 1e6


@click.command(help=__doc__)
@click.option("--wakes", type=click.IntRange(1), default=10)
def main(wakes: int) -> None:
    with comment_box() as address, chromium(extension_port=free_port(), hosts=[HOST]) as driver:
        options_tab, tab = find_tabs(driver)
        driver.switch_to.window(options_tab)
        driver.execute_script("return chrome.storage.local.set({ settings: { format: 2, asYouType: true } })")
        for english in ("keep", "spell", "translate"):
            message = {"type": "convert", "text": MIXED * 20, "options": {"english": english}}
            reply = driver.execute_script("return chrome.runtime.sendMessage(arguments[0])", message)
            if "problem" in reply:
                raise click.ClickException(reply["problem"]["text"])
        memory = background_megabytes(driver)
        # An open page of the extension would keep its process running.
        driver.close()
        driver.switch_to.window(tab)
        runs = [(time_waking(driver, address), background_processor_ms(driver)) for _ in range(wakes)]
    times, work = zip(*runs, strict=True)
    click.echo(f"Waking, median / worst of {wakes}: {statistics.median(times):.0f} / {max(times):.0f} ms, no key lost")
    click.echo(f"The background's processor time for that and three more words: {statistics.median(work):.0f} ms")
    click.echo(f"Memory, after every English mode: {memory:.1f} MB")
    click.echo(f"Zip: {len(extension_zip('chrome')) / 1e6:.1f} MB")
