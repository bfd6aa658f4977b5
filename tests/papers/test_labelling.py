from itertools import product

import pytest

from tools.papers.labelling.alignment import Aligner
from tools.papers.labelling.labeller import Labeller
from tools.papers.labelling.segments import modern, sounds, typed_units, written


def test_digraphs_and_trigraphs_are_units():
    assert typed_units("lakshmeedharan") == ["l", "a", "ksh", "m", "ee", "dh", "a", "r", "a", "n"]


@pytest.mark.parametrize(
    ("word", "expected"), [("അമ്മ", "അമമa"), ("കാട്", "കാട"), ("മരം", "മaരaം"), ("അവൻ", "അവaൻ"), ("അതു്", "അതു്")]
)
def test_sounds_spell_the_word_again(word, expected):
    assert sounds(word) == expected
    assert written(expected) == word


def test_old_chillus_become_letters():
    assert modern("അവന്\u200d അവര്\u200d അവന്") == "അവൻ അവർ അവന്"


def test_a_mismatch_merges_sounds_or_leaves_a_label_empty():
    aligner = Aligner([(list("kata"), "KATA"), (list("taka"), "TAKA"), (list("axa"), "AKSA"), (list("kah"), "KA")])
    assert aligner.align(list("taxa"), "TAKSA") == ["T", "A", "KS", "A"]
    assert aligner.align(list("tahka"), "TAKA") == ["T", "A", "", "K", "A"]
    assert aligner.align(["k"], "KATAKA") is None


@pytest.mark.parametrize("with_draft", [False, True])
def test_labels_follow_the_neighbouring_units(with_draft):
    def labels(word):
        """c is S before i, X after a and K elsewhere; i is Y at the start."""
        around = zip(f" {word}", word, f"{word[1:]} ", strict=False)
        return [
            ("S" if after == "i" else "X" if before == "a" else "K")
            if unit == "c"
            else ("Y" if before + unit == " i" else unit)
            for before, unit, after in around
        ]

    aligned = [(word, labels(word)) for word in map("".join, product("acio", repeat=4))]
    labeller = Labeller(aligned, 1, Labeller(aligned, 1) if with_draft else None)
    assert labeller.label("icocacoacio") == labels("icocacoacio")
    assert labeller.label("oz") == ["o", ""]
