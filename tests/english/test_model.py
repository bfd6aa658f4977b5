"""The model's tables, and the upgrade from version 1."""

import marisa_trie
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liyanna.conversion.english import EnglishModes, glossary
from liyanna.conversion.english.sorted_table import SortedTable, write_sorted
from liyanna.conversion.english.vocabulary import Vocabulary
from liyanna.upgrade.english import upgrade_english
from liyanna.zoo import SHIPPED_ZOO, ModelError
from tools.training.cards import write_card

KEYS = st.text("ab'^", min_size=1, max_size=3)
WORDS = {"tat": ("ටැට්", 9), "tatta": ("ටාටා", 15), "tattat": ("ටැට්ටැට්", 18), "tatatat": ("ටටටට්", 18)}


@settings(max_examples=100, derandomize=True, deadline=None)
@given(rows=st.dictionaries(KEYS, st.text("කා\t a", max_size=9)), other=KEYS)
def test_a_sorted_table_finds_what_a_dictionary_would(tmp_path_factory, rows, other):
    path = tmp_path_factory.mktemp("table") / "table.tsv"
    write_sorted(path, rows)
    assert [SortedTable(path).get(key) for key in (*rows, other)] == [*rows.values(), rows.get(other)]


@pytest.fixture
def old(tmp_path):
    tries = {
        "words": [f"{word}\t{spelling}\t{cost}" for word, (spelling, cost) in WORDS.items()],
        "letters": ["0t\tට", "0a\tඇ", "0h\t"],
        "slips": ["tht\ttat"],
        "skeletons": ["t\ttat"],
    }
    folder = tmp_path / "old" / "english"
    folder.mkdir(parents=True)
    for name, keys in tries.items():
        marisa_trie.Trie(keys).save(str(folder / f"{name}.marisa"))
    write_card(folder, description="Tiny.", format_version=1, command="", data=["own.txt"], scores={"cer": 0.5})
    return folder


def test_a_version_1_model_is_upgraded_whole_and_left_alone(old, tmp_path):
    before = {file: file.read_bytes() for file in old.iterdir()}
    upgrade_english(old, tmp_path / "new" / "english")
    vocabulary = Vocabulary(tmp_path / "new")

    assert {word: vocabulary.spell(word) for word in WORDS} == {word: row[0] for word, row in WORDS.items()}
    assert (vocabulary.cost("tat"), vocabulary.cost("tatta"), vocabulary.spell("that")) == (9, 15, "ටැට්")
    assert vocabulary.listed_corrections("tht") == vocabulary.with_skeleton("t") == ["tat"]
    assert (vocabulary.card.scores, vocabulary.card.data[0].path) == ({"cer": 0.5}, "own.txt")
    assert {file: file.read_bytes() for file in old.iterdir()} == before


def test_a_damaged_version_1_model_is_refused(old, tmp_path):
    (old / "words.marisa").write_bytes(b"cut")
    with pytest.raises(ModelError, match=r"words\.marisa"):
        upgrade_english(old, tmp_path / "new" / "english")


def test_opening_the_modes_reads_no_glossary(monkeypatch):
    monkeypatch.setattr(glossary, "read_table", pytest.fail)
    assert EnglishModes(SHIPPED_ZOO, None).card.format_version == 2
