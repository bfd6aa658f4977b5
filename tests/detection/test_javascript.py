import json
import random
import subprocess
from dataclasses import asdict
from pathlib import Path

from liyanna.detection import WINDOW
from liyanna.zoo import SHIPPED_ZOO
from tools.training.detector.export import weights_script

SCRIPTS = Path(__file__).parents[2] / "extension/detector"
RUN_IN_NODE = """
const { readFileSync } = require("node:fs");
for (const file of process.argv.slice(1)) require("node:vm").runInThisContext(readFileSync(file, "utf8"));
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map((text) => Liyanna.detect(text))));
"""
PIECES = [
    *["mama", "eka", "Yanawa", "HARI", "ne", "the", "video", "is", "good", "hai", "ikka", "a", "k", "aaaa"],
    *" \t\n\r\x0b\x1c\x85\xa0\u2003\u2028\u200b\u200d\ufeff\u3000\0",
    *"@#./:_-'5",
    *["https://", "www.", ".com", ".lk/", ".mp3", "ā", "ṭ", "a\u0304", "İ", "ı", "ß", "ſ", "\u212a", "ﬁ", "Ａ", "Σ"],
    *["මම", "ශ්‍රී", "கா", "한", "😀", "👨‍👩‍👧", "𝐚", "\ud83d"],
]


def varied_texts():
    rng = random.Random(7)
    for _ in range(3000):
        yield rng.choice(["", " "]).join(rng.choices(PIECES, k=rng.randint(0, 8)))
    for code in range(0x3100):
        yield f"ma{chr(code)}ta{chr(code)}@x"
    for _ in range(500):
        yield "".join(chr(rng.randrange(0x10000, 0x110000)) + rng.choice(PIECES) for _ in range(4))
    for filler in "😀 ම\u0301a":
        for spare in range(16):
            yield "this is mage eka" + filler * (WINDOW - spare)


def test_javascript_and_python_agree(detector):
    texts = list(varied_texts())
    node = subprocess.run(
        ["node", "-e", RUN_IN_NODE, SCRIPTS / "weights.js", SCRIPTS / "detect.js"],
        input=json.dumps(texts),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    expected = [asdict(detector.detect(text)) for text in texts]
    assert [text for text, a, b in zip(texts, json.loads(node.stdout), expected, strict=True) if a != b] == []
    assert len({result["probability"] for result in expected}) > 300


def test_the_script_holds_the_weights_of_the_zoo():
    assert (SCRIPTS / "weights.js").read_text("utf-8") == weights_script(SHIPPED_ZOO)


def test_both_forms_are_under_300_kb():
    for folder in SCRIPTS, SHIPPED_ZOO / "detector":
        assert sum(file.stat().st_size for file in folder.iterdir()) < 300_000
