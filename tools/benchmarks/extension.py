"""Measures writing with the device engine in headless Chromium: keys, a long paste, and what as-you-type posts."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import click
import numpy as np

from liyanna.scoring.error_rates import wer
from liyanna.web.embed import embed_script
from tools.benchmarks.load.server import free_port, wait_until
from tools.browsers import EXTENSION, QuietFiles, chromium, find_tabs, in_overlay, serving
from tools.evaluation.sets import read_set
from tools.options import FOLDER

HOST, OTHER_HOST = "www.youtube.com", "blog.example"
COMMENT = (
    "mama heta udema gedara yanawa, oyath enawada? me video eka nam godak lassanai, thawa me wage ewa danna. "
    "ada wahina nisa apita match eka balanna bari una kiyala dukai "
)
LATE_WORDS = 10
PASTE_CHARACTERS = 20_000
KEY_SECONDS = 0.12
WORD_SECONDS = 0.03
CONTROL, SHIFT = 2, 8

FIELDS = {
    "textarea": "<textarea id=field cols=70 rows=6 data-liyanna></textarea>",
    "contenteditable": "<div id=field contenteditable data-liyanna style='width: 600px'></div>",
}
EMBED = "<script src=embed.js data-as-you-type></script>"
SETUPS = {
    "Extension": (HOST, ""),
    "Embed, in a worker": (OTHER_HOST, EMBED),
    "Embed, in the page": (
        OTHER_HOST,
        f"<meta http-equiv=Content-Security-Policy content=\"worker-src 'none'\">{EMBED}",
    ),
}
PAGE = """<!doctype html><meta charset=utf-8>{}<body style="margin: 150px 40px">{}<script>
    const text = () => field.value ?? field.textContent;
    field.onkeydown = (event) => {{
        if (event.key !== "Enter") return;
        event.preventDefault();
        window.posted = text();
    }};
</script>"""
TIME_KEYS = """root.times = [];
    let pressed;
    const strip = root.querySelector(".strip");
    addEventListener("keydown", ({ key, timeStamp }) => (pressed = /[a-z]/.test(key) && timeStamp), true);
    new MutationObserver(() => {
        if (!pressed || strip.ariaBusy !== "false" || !strip.offsetWidth) return;
        root.times.push(performance.now() - pressed);
        pressed = 0;
    }).observe(strip, { subtree: true, attributes: true, characterData: true });"""
TIME_STALLS = """window.longest = 0;
    let last = performance.now();
    setInterval(() => ([longest, last] = [Math.max(longest, performance.now() - last), performance.now()]), 1);"""


@contextmanager
def pages() -> Iterator[int]:
    """A page for each setup and kind of field, beside the embed's files as a static site has them."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "extension").symlink_to(EXTENSION)
        (folder / "embed.js").write_text(embed_script("device"), "utf-8")
        for number, (_, head) in enumerate(SETUPS.values()):
            for kind, field in FIELDS.items():
                (folder / f"{number}-{kind}.html").write_text(PAGE.format(head, field), "utf-8")
        with serving(partial(QuietFiles, directory=folder), tls_hosts=[HOST, OTHER_HOST]) as port:
            yield port


class Bench:
    def __init__(self, driver: Any, port: int) -> None:
        self.driver, self.port, self.cdp, self.js = driver, port, driver.execute_cdp_cmd, driver.execute_script
        self.options_tab, self.tab = find_tabs(driver)
        self.in_extension("chrome.storage.local.set({ settings: { format: 2, asYouType: true } })")

    def in_extension(self, promise: str, *arguments: object) -> Any:
        self.driver.switch_to.window(self.options_tab)
        result = self.js(f"return {promise}", *arguments)
        self.driver.switch_to.window(self.tab)
        return result

    def open(self, setup: str, field: str = "textarea") -> None:
        """With the engine loaded, and the field empty."""
        self.driver.get(f"https://{SETUPS[setup][0]}:{self.port}/{list(SETUPS).index(setup)}-{field}.html")
        self.driver.find_element("id", "field").click()
        time.sleep(0.3)
        self.insert("gedara ")
        wait_until(lambda: self.js("return /ගෙදර/.test(text())"), "the engine to load")
        self.js("document.execCommand('selectAll'); document.execCommand('delete')")

    def insert(self, text: str) -> None:
        self.cdp("Input.insertText", {"text": text})

    def press(self, key: str, **more: object) -> None:
        typed = {"text": key} if not more and len(key) == 1 else {}
        self.cdp("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, **typed, **more})
        self.cdp("Input.dispatchKeyEvent", {"type": "keyUp", "key": key})

    def key_times(self, setup: str, slowdown: int, rounds: int) -> list[float]:
        """The ms from each letter of the comment's last words until the strip is laid out with its suggestions."""
        *early, late = COMMENT.split(" ", len(COMMENT.split()) - LATE_WORDS)
        times: list[float] = []
        for _ in range(rounds):
            self.open(setup)
            for word in early:
                self.write_word(word)
            in_overlay(self.driver, TIME_KEYS)
            self.cdp("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            for key in late:
                self.press(key)
                time.sleep(KEY_SECONDS)
            self.cdp("Emulation.setCPUThrottlingRate", {"rate": 1})
            found = in_overlay(self.driver, "return root.times")
            if not found:
                raise click.ClickException(f"{setup}: no suggestions were shown")
            # A letter whose suggestions had not come by the next took at least that long.
            times += found + [1000 * KEY_SECONDS] * (sum(map(str.isalpha, late)) - len(found))
        return times

    def stalls(self, setup: str, field: str) -> tuple[float, float]:
        """The page's longest stall in ms while a long text is pasted, and while it is converted."""
        self.open(setup, field)
        text = (f"{COMMENT}\n" * PASTE_CHARACTERS)[: PASTE_CHARACTERS - len(" iwarai")] + " iwarai"
        self.cdp("Browser.grantPermissions", {"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]})
        self.js("return navigator.clipboard.writeText(arguments[0])", text)
        self.js(TIME_STALLS)
        self.press("v", modifiers=CONTROL, commands=["paste"])
        time.sleep(1)
        wait_until(lambda: self.js("return text().endsWith('iwarai')"), "the paste", 30)
        pasting = self.js("const stall = longest; longest = 0; return stall")
        self.press(">", code="Period", modifiers=CONTROL | SHIFT)
        finished = """const [done] = arguments;
            setInterval(() => /gedara/.test(text()) || setTimeout(() => done(longest), 500), 250);"""
        self.driver.set_script_timeout(120)
        return pasting, self.driver.execute_async_script(finished)

    def write_word(self, word: str, after: str = " ") -> None:
        self.insert(word)
        time.sleep(WORD_SECONDS)
        if after:
            self.insert(after)

    def post(self, comment: str) -> str:
        """What a comment box gets when a comment is typed a word at a time, with nothing picked, and sent by Enter."""
        self.js("window.posted = null; document.execCommand('selectAll'); document.execCommand('delete')")
        *words, last = comment.split()
        for word in words:
            self.write_word(word)
        self.write_word(last, "")
        self.press("Enter")
        wait_until(lambda: self.js("return posted") is not None, "the comment to be posted")
        return self.js("return posted")


def report_posted(bench: Bench, data: Path, comments: int) -> None:
    evaluation = read_set(data, "comments-dev")
    typed, references = (evaluation.column(name)[:comments] for name in ("singlish", "keep"))
    convert = "chrome.runtime.sendMessage({ type: 'convert', text, options: {} }).then((reply) => reply.text)"
    whole = bench.in_extension(f"Promise.all(arguments[0].map((text) => {convert}))", typed)
    bench.open("Extension")
    posted = [bench.post(comment) for comment in typed]
    as_typed, at_once = wer(posted, references), wer(whole, references)
    click.echo(f"\nWER on {len(typed)} comments: {as_typed:.4f} as you type, {at_once:.4f} converted whole")
    click.echo(f"Words that differ between the two: {wer(posted, whole):.2%}")


@click.command(help=__doc__)
@click.option("--only", type=click.Choice(["keys", "paste", "posted"]), help="One of the measurements.")
@click.option("--rounds", type=click.IntRange(1), default=3, help="How often the keys are typed.")
@click.option("--data", type=FOLDER, help="The data folder, for what as-you-type posts: see docs/training.md.")
@click.option("--comments", type=click.IntRange(1), default=300, help="How many of comments-dev are typed.")
def main(only: str | None, rounds: int, data: Path | None, comments: int) -> None:
    if only == "posted" and not data:
        raise click.UsageError("--only posted needs --data")
    with pages() as port, chromium(extension_port=free_port(), hosts=[HOST, OTHER_HOST]) as driver:
        bench = Bench(driver, port)
        if only in (None, "keys"):
            click.echo("| From a key to its suggestions, median / p95 in ms | Full speed | Page slowed four times |")
            for setup in SETUPS:
                spreads = (np.percentile(bench.key_times(setup, slowdown, rounds), [50, 95]) for slowdown in (1, 4))
                click.echo(f"| {setup} | {' | '.join(f'{median:.1f} / {p95:.1f}' for median, p95 in spreads)} |")
        if only in (None, "paste"):
            click.echo(f"\n| Longest stall in ms, pasting / converting | {' | '.join(FIELDS)} |")
            for setup in SETUPS:
                stalls = (bench.stalls(setup, field) for field in FIELDS)
                click.echo(f"| {setup} | {' | '.join(f'{paste:.0f} / {convert:.0f}' for paste, convert in stalls)} |")
        if only in (None, "posted") and data:
            report_posted(bench, data, comments)
