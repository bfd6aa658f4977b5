import random
from dataclasses import asdict

from liyanna.detection import WINDOW
from liyanna.zoo import SHIPPED_ZOO
from tools.extension.node import run_in_node

DETECT = """
const detector = await (await load("detector.js")).openDetector((path) => read(path.replace("models/", "")));
return input.map((text) => detector.detect(text));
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
    found = run_in_node(DETECT, texts, SHIPPED_ZOO)
    expected = [asdict(detector.detect(text)) for text in texts]
    assert [text for text, a, b in zip(texts, found, expected, strict=True) if a != b] == []
    assert len({result["probability"] for result in expected}) > 300
