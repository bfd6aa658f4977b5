import lzma

import pytest
from click.testing import CliRunner

from liyanna.conversion.english.vocabulary import Vocabulary
from tools.evaluation.english import identification
from tools.training import train_english

CMUDICT = """bag B AE1 G
bat B AE1 T
cab K AE1 B
cat K AE1 T
cat(2) K AA1 T
gap G AE1 P
gas G AE1 S
tab T AE1 B
tap T AE1 P
tag T AE1 G
captain K AE1 P T AH0 N
potato P AH0 T EY1 T OW2 # a comment
"""
FILES = {
    train_english.CMUDICT: CMUDICT,
    train_english.FREQUENCIES: "cat 900\ncaptain 90\npotato 10\n",
    train_english.BIRKBECK: "$captain\nkaptin\n",
    train_english.SLANG: "capn\tcaptain\n",
    train_english.COMMENTS: "singlish\tkeep\tspell\ttranslate\nvlogger\tvlogger\tව්ලොගර්\tව්ලොගර්\n",
    "singlish/comments.txt.xz": "mage cat eka\n",
    "sinhala/chat/comments.txt.xz": "පොටේටෝ ටිකක්\n" * 50,
    **dict.fromkeys(train_english.WITNESSES, "cat\tපූසා\n"),
}


def train(data, zoo):
    result = CliRunner().invoke(train_english.main, ["--data", str(data), "--zoo", str(zoo)])
    assert result.exit_code == 0, result.output
    return Vocabulary(zoo)


def test_training_learns_from_each_source_and_repeats(tmp_path):
    for name, text in FILES.items():
        path = tmp_path / "data" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(lzma.compress(text.encode()) if name.endswith(".xz") else text.encode())
    vocabulary = train(tmp_path / "data", tmp_path / "zoo")

    assert vocabulary.spell("cat") == "කැට්"  # its pronunciation, and not the word list's translation
    assert vocabulary.spell("potato") == "පොටේටෝ"  # the corpus's spelling, and not the usual පටේටෝ
    assert vocabulary.spell("vlogger") == "ව්ලොගර්"
    assert vocabulary.spell("gat") == "ගැට්"
    assert vocabulary.listed_corrections("kaptin") == vocabulary.listed_corrections("capn") == ["captain"]
    assert vocabulary.card == train(tmp_path / "data", tmp_path / "again").card


def test_identification_counts_the_words_left_in_latin_letters():
    scores = identification(["call එක one", "බස් එක"], ["Call එක ඕනේ", "bus stop එක"])
    assert list(scores.values()) == pytest.approx([1 / 2, 1 / 3])
