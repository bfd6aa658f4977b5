"""Times the JavaScript engine in Node beside the Python library, one real comment a call, in processor time.

No comment is converted twice by one runtime. It also measures the engine's start, its memory, and a key press.
"""

import time
from pathlib import Path

import click

from liyanna import Converter
from tools.extension.compare import OPEN_CONVERTER, copy_of, real_comments
from tools.extension.node import run_in_node
from tools.options import data_option, seed_option, zoo_option

_WARM_UP = 300
_MODES = ("keep", "spell", "translate")
_MEASURES = """
const now = () => { const { user, system } = process.cpuUsage(); return (user + system) / 1000; };
const held = () => (gc(), gc(), process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers);
const [before, began] = [held(), performance.now()];
"""
_START = """
const opened = performance.now();
converter.convert("mama gedara yanawa", { alternatives: 5, unfinished: true, suggestions: 5 });
const answered = performance.now();
converter.convert("mama office ekata yanawa", { english: "translate" });
return [opened - began, answered - opened, performance.now() - answered];
"""
_CONVERT = """
for (const text of input.warm) converter.convert(text, { english: "translate" });
const times = Object.entries(input.texts).map(([english, texts]) => {
  const start = now();
  for (const text of texts) converter.convert(text, { english });
  return now() - start;
});
// As the extension types: the last three words are the text, and what went before is context.
const presses = [];
for (const words of input.typed) {
  const context = `${converter.convert(words.slice(0, -3).join(" ")).text} `;
  const rest = words.slice(-3).join(" ");
  for (let end = 1; end <= rest.length; end++) {
    const start = performance.now();
    converter.convert(rest.slice(0, end), { context, alternatives: 5, unfinished: true, suggestions: 5 });
    presses.push(performance.now() - start);
  }
}
presses.sort((a, b) => a - b);
const press = [0.5, 0.95].map((share) => presses[Math.floor(share * presses.length)]);
return { times, press, memory: held() - before, kept: converter.detect("") };
"""


@click.command(help=__doc__)
@data_option
@zoo_option
@click.option("--comments", type=click.IntRange(100), default=2000, help="For each English mode.")
@seed_option
def main(data: Path, zoo: Path, comments: int, seed: int) -> None:
    pool = real_comments(data, _WARM_UP + (len(_MODES) + 1) * comments, seed)
    warm, *shares, rest = (
        pool[:_WARM_UP],
        *(pool[_WARM_UP + start :: len(_MODES) + 1] for start in range(len(_MODES) + 1)),
    )
    texts = dict(zip(_MODES, shares, strict=True))
    typed = [words[:30] for text in rest if len(words := text.split()) >= 20][:60]
    with copy_of(zoo) as extension:
        starts = [run_in_node(_MEASURES + OPEN_CONVERTER + _START, None, extension) for _ in range(5)]
        node = run_in_node(
            _MEASURES + OPEN_CONVERTER + _CONVERT, {"warm": warm, "texts": texts, "typed": typed}, extension
        )
    converter = Converter(zoo)
    converter.convert_many(warm, english="translate")
    for (english, share), milliseconds in zip(texts.items(), node["times"], strict=True):
        began, size = time.process_time(), sum(len(text.split()) for text in share)
        for text in share:
            converter.convert(text, english=english)
        python, javascript = 1e6 * (time.process_time() - began) / size, 1e3 * milliseconds / size
        print(f"{english:10} Python {python:4.0f} µs a word, Node {javascript:4.0f}: {javascript / python:.1f} times")
    opening, answer, translation = (sorted(times)[len(times) // 2] for times in zip(*starts, strict=True))
    print(f"Opening {opening:.0f} ms, the first answer {answer:.0f} ms, the first translation {translation:.0f} ms")
    print(f"A key late in a long comment: median {node['press'][0]:.1f} ms, 95th percentile {node['press'][1]:.1f} ms")
    print(f"Memory after all this: {node['memory'] / 1e6:.0f} MB")
