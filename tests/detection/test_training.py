import lzma
import random

import pytest
from click.testing import CliRunner

from liyanna.detection import Detector
from liyanna.packing import EXTENSION
from tools.training.detector.examples import make_groups
from tools.training.detector.measuring import SURE, make_sets, starts
from tools.training.detector.splits import Unseen, read_splits, words_of
from tools.training.train_detector import main

SINGLISH = ["mama", "oya", "gedara", "yanawa", "enawa", "heta", "hari", "lassanai", "eka", "kohomada"]
ENGLISH = ["this", "is", "very", "good", "thank", "you", "for", "the", "song", "brother"]
HINDI = ["main", "kal", "ghar", "raha", "hoon", "kya", "bahut", "accha", "nahi", "hai"]
TEST_COMMENT = "Heta oya enawa!"
DEV_COMMENT = "mama heta gedara yanawa hari"


@pytest.fixture
def data(tmp_path):
    rng = random.Random(0)

    def comments(words, count):
        return [" ".join(rng.choices(words, k=4)) for _ in range(count)]

    files = {
        "singlish/comments.txt": [
            *comments(SINGLISH, 500),
            *comments(ENGLISH, 50),
            "heta oya enawa",
            f"oya {DEV_COMMENT}",
        ],
        "not-singlish/english.txt": comments(ENGLISH, 2000),
        "not-singlish/hindi.txt": comments(HINDI, 2000),
        "pairs/comments-train.tsv": ["singlish\tkeep", "song eka lassanai\tsong එක ලස්සනයි"],
        "eval/comments-dev.tsv": ["singlish\tkeep", f"{DEV_COMMENT}\tමම හෙට ගෙදර යනවා හරි"],
        "eval/comments-test.tsv": ["singlish\tkeep", f"{TEST_COMMENT}\tහෙට ඔයා එනවා!"],
        "pairs/dakshina-sentences.tsv": ["singlish\tspell", "ohu nivasata giyeya\tඔහු නිවසට ගියේය"],
        **{f"pairs/{kind}-names.tsv": ["Kandana\tකඳාන"] for kind in ("singer", "place", "village")},
    }
    for name, lines in files.items():
        (tmp_path / "data" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "data" / name).write_text("\n".join(lines), "utf-8")
    (tmp_path / "data/english").mkdir()
    (tmp_path / "data/english/frequencies.txt.xz").write_bytes(lzma.compress(" 9\n".join(ENGLISH).encode()))
    return tmp_path / "data"


def train(data, zoo):
    return CliRunner().invoke(main, ["--data", str(data), "--zoo", str(zoo)], catch_exceptions=False)


def test_training_gives_a_working_model_and_the_same_one_again(data, tmp_path):
    assert train(data, tmp_path / "first").exit_code == 0
    detector = Detector(tmp_path / "first")
    assert detector.detect("oya heta gedara enawa").singlish
    assert detector.detect("gdr ynw").singlish
    assert not detector.detect("thank you for the song").singlish
    assert not detector.detect("kya accha hai").singlish
    assert detector.card.scores["test_singlish"] == 1
    assert "singlish/comments.txt" in [source.path for source in detector.card.data]

    train(data, tmp_path / "first")
    assert Detector(tmp_path / "first").card == detector.card


def test_english_among_the_singlish_is_not_learned_as_singlish(data):
    groups = {group.name: group.comments for group in make_groups(read_splits(data), random.Random(0))}
    assert {word for comment in groups["singlish"] for word in comment} == set(SINGLISH)
    assert {word for comment in groups["english, Sri Lankan"] for word in comment} == set(ENGLISH)


def test_held_out_comments_are_not_trained_on(data):
    splits = read_splits(data)
    assert words_of(TEST_COMMENT) not in splits.mixed
    assert words_of(f"oya {DEV_COMMENT}") not in splits.mixed
    assert len(splits.test.others["hindi"]) == 1000
    assert set(splits.others["hindi"]).isdisjoint(
        map(words_of, splits.test.others["hindi"] + splits.dev.others["hindi"])
    )


def test_excerpts_are_sorted_by_their_references_and_only_sinhala_words_lose_vowels():
    rows = [("phone eka !", "phone එක !"), ("hari lassanai", "හරි ලස්සනයි"), ("good luck", "good luck")]
    sets = make_sets(Unseen([{"singlish": typed, "keep": keep} for typed, keep in rows], {"english": ["so good"]}))
    assert sets["short_no_vowels"] == ["phone ek", "hr lssn"]
    assert sets["short_mixed"] == ["phone eka"]
    assert sets["short_english_within_singlish"] == ["good luck"]


def test_starts_are_measured_as_the_browser_would_send_them():
    assert starts("I am amazed", mid_word=False) == ["I am", "I am amazed"]
    assert starts("so good", mid_word=True) == ["so go", "so goo"]
    assert f"const SURE = {SURE};" in (EXTENSION / "service/service.js").read_text("utf-8")


def test_a_missing_file_is_named(data, tmp_path):
    (data / "pairs/comments-train.tsv").unlink()
    result = train(data, tmp_path / "zoo")
    assert result.exit_code == 1
    assert "comments-train.tsv is missing" in result.output
