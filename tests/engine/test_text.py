"""The JavaScript twin of liyanna.text."""

import random
import time

import pytest

from liyanna.text.endings import read_ending
from liyanna.text.latin import plain
from liyanna.text.scheme import is_deliberate, read_exactly
from liyanna.text.spans import split
from tests.support.texts import KEPT, SENTENCES, random_texts

OPEN = """
const files = await (await load("files.js")).openFiles(read);
const splitter = new (await load("text/spans.js")).Splitter(files);
"""
RUNS = [
    "a", "a.", "a-", "a_", "a/", "a@", "a1", "1", "1.", "1k", "1,", "ā", "a\u0301", "ක", "😀", ".", "A.", ":D", "`",
    "`a", "<a", "{{", "{", "%", "\\", "\\n", "#", "a'", "&", "(", "```a", "-a.a", " ", "a ", " `a", '<a b="', "<a b=c ",
    "<code>", "aurudu 5k ", "A ", " /a", "a://", "@a.", "\u0301", "\ud83d",
]  # fmt: skip


def test_the_same_spans(node):
    texts = [*KEPT, *SENTENCES, *random_texts(4000)]
    found = node(
        OPEN + "return input.map((text) => splitter.split(text).map(({ text, role }) => [text, role]));", texts
    )
    for text, spans in zip(texts, found, strict=True):
        assert spans == [list(span) for span in split(text)]


def test_the_same_readings_of_a_word(node):
    chance = random.Random(0)
    keys = [*"aaaeiukkttdnmwvyhzxqAELHXZRāİŋ", "th", "ta", "eka", "wala", "zg", "aaaa", "ǣ", "a\u0304"]
    words = ["".join(chance.choices(keys, k=chance.randint(1, 6))) for _ in range(10_000)]
    found = node(
        """
        const files = await (await load("files.js")).openFiles(read), { plain } = await load("text/latin.js");
        const scheme = new (await load("text/scheme.js")).Scheme(files);
        const endings = new (await load("text/endings.js")).Endings(files);
        return input.map((word) => [
          plain(word), scheme.readExactly(word), scheme.isDeliberate(word), endings.read(word), endings.read(word, true)
        ]);
        """,
        words,
    )
    for word, readings in zip(words, found, strict=True):
        assert readings == [
            plain(word),
            read_exactly(word),
            is_deliberate(word),
            read_ending(word),
            read_ending(word, True),
        ]


def python_times(texts):
    times = []
    for text in texts:
        split(text[:200])  # Compiles the rules.
        start = time.process_time()
        split(text)
        times.append(time.process_time() - start)
    return times


@pytest.mark.parametrize("runtime", ["python", "node"])
def test_splitting_is_linear(node, runtime):
    """Sixteen times the text takes 256 times the processor time if a rule is quadratic."""
    size = 3000
    timing = """
        return input.map((text) => {
          splitter.split(text.slice(0, 200));
          const start = process.cpuUsage();
          splitter.split(text);
          const { user, system } = process.cpuUsage(start);
          return (user + system) / 1e6;
        });
    """
    suspects = RUNS
    # A pause to collect garbage may fall on any one run, but not on the same one each time.
    for _ in range(4):
        texts = [run * (length // len(run)) + "~" for run in suspects for length in (size, 16 * size)]
        times = python_times(texts) if runtime == "python" else node(OPEN + timing, texts)
        pairs = zip(suspects, times[::2], times[1::2], strict=True)
        suspects = [run for run, short, long in pairs if long > 32 * short + 0.02]
    assert suspects == []
