"""The JavaScript twin of the English modes, held to Python on the same segments."""

import random
from dataclasses import asdict
from types import SimpleNamespace

from liyanna.conversion.english import EnglishModes, rules
from liyanna.conversion.options import Options
from liyanna.conversion.result import Segment
from liyanna.tables import read_table
from liyanna.zoo import SHIPPED_ZOO

HEADS = [row[0] for row in read_table("glossary")]
SEVERAL_MEANINGS = [row for row in read_table("glossary") if "@" in "".join(row)]
TOPICS = {topic: cues.split() for topic, cues in read_table("english_topics")}
SHORTHAND = [form for _, forms in read_table("english_shorthand") for form in forms.split()]
ACRONYMS = [entry for _, entries in read_table("english_acronyms") for entry in entries.split()]
MARKERS = [form + clitic for row in rules.rows("marker") for form in row[3].split() for clitic in ("", "", "ත්", "යි")]
SINHALA = ["කරනවා", "කළා", "කරලා", "කරපු", "කරමු", "වෙන්න", "උනා", "වෙච්ච", "නොකර", "යනවා", "ගෙදර", "වත්", "හුක්"]
SMALL = ["the", "a", "to", "not", "is", "i", "we", "from", "can", "don't", "up", "off", "no", "Mr", "days", "u", "good"]
ODD = ["café", "don’t", "carry", "puck", "fuck", "XVIII", "NGOs", "zorblax's", "constructor", "a" * 60, "අපි office එකට"]
OTHER = ["10", "1", "30mins", "4to", "4give", "5kg", "😀", "\ud83d", "https://a.lk", "ශ්\u200dරී"]
GAPS = [" "] * 24 + ["  ", "\u00a0", ", ", ". ", "\n"]


def log_prob(words):
    """Arbitrary and the same in both runtimes, with enough spread to overturn the glossary's order."""
    return -(sum(ord(letter) * place for place, letter in enumerate(" ".join(words), 1)) % 97) / 7


def mistyped(word, chance):
    place = chance.randrange(len(word))
    return word[:place] + chance.choice(["", "", *"aeiouk", word[place] * 3]) + word[place + 1 :] or word


def english(chance):
    head = chance.choice(HEADS)
    return chance.choice(
        [
            *[head] * 3,
            head + chance.choice(["s", "ed", "ing", "er", "est", "ly", "'s", "ට", "ලා", "එකක්"]),
            mistyped(head, chance),
            head.replace(" ", "") + chance.choice(HEADS).split()[0],
            *(chance.choice(words) for words in (SHORTHAND, ACRONYMS, SMALL, SMALL)),
        ]
    )


def with_cue(chance):
    head, *senses = chance.choice(SEVERAL_MEANINGS)
    cue = chance.choice([cue for sense in senses for cue in sense.partition("@")[2].split()] or ["ගෙදර"])
    return [chance.choice(TOPICS.get(cue, [cue])).replace("-", "ට"), *head.split()]


def random_segments(modes, chance):
    case = chance.choice([str] * 5 + [str.title, str.upper])
    words = []
    for _ in range(chance.randint(1, 5)):
        loan = chance.choice([*HEADS, *SHORTHAND]).split()[0]
        texts = chance.choice([case(english(chance)).split()] * 6 + [with_cue(chance), [chance.choice(ODD)]])
        words += [(text, text, "english") if text[0].isascii() else ("zz", text, "sinhala") for text in texts]
        other = chance.choice(OTHER)
        words += chance.choice(
            [
                *[[]] * 3,
                *([("zz", chance.choice(texts), "sinhala")] for texts in (MARKERS, MARKERS, SINHALA, SINHALA)),
                [(loan, modes.reader.spell(loan, loan), "sinhala")],
                [(f"{loan}ta", f"{modes.reader.spell(loan, loan)}ට", "sinhala")],
                [(other, other, "other")],
            ]
        )
    segments = []
    for word in words:
        segments.append(Segment(*word, chance.choice([[], ["වෙන"]]), chance.random() < 0.02, round(chance.random(), 3)))
        if word[0] == "1":
            segments.append(Segment("k", "ක්", "sinhala"))
        gap = chance.choice(GAPS)
        segments.append(Segment(gap, gap, "other"))
    return segments[:-1]


def test_the_same_segments_in_every_mode(node):
    modes, chance = EnglishModes(SHIPPED_ZOO, SimpleNamespace(log_prob=log_prob)), random.Random(0)
    cases = []
    for _ in range(2500):
        segments = random_segments(modes, chance)
        named = [segment.source for segment in chance.choices(segments, k=chance.choice([0, 0, 3]))]
        mode = chance.choice(["keep", "spell", "translate", "translate", "translate"])
        cases.append((segments, {"english": mode, "translate": named, "alternatives": chance.choice([0, 10])}))
    found = node(
        """
        const logProb = (words) =>
          -([...words.join(" ")].reduce((sum, letter, at) => sum + letter.codePointAt(0) * (at + 1), 0) % 97) / 7;
        const files = await (await load("files.js")).openFiles(read);
        const modes = new (await load("english/index.js")).EnglishModes(files, { logProb });
        return input.map(([segments, options]) => modes.apply(segments, options));
        """,
        [([asdict(segment) for segment in segments], options) for segments, options in cases],
    )
    for (segments, options), got in zip(cases, found, strict=True):
        assert got == [asdict(segment) for segment in modes.apply(segments, Options.model_construct(**options))]
