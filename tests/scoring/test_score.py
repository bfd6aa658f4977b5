import unicodedata

import pytest
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a
from sacrebleu.tokenizers.tokenizer_intl import TokenizerV14International
from sacrebleu.tokenizers.tokenizer_ter import TercomTokenizer

import liyanna
from liyanna.scoring.schema import ScoreRequest
from liyanna.scoring.tokenizers import load_tokenizer

SRI = "ශ්\u200dරී"


@pytest.mark.parametrize("text", ["හරි", "හරි ලස්සනයි", "මම ගෙදර යනවා", "මම අද ගෙදර යනවා"])
def test_a_perfect_short_comment_scores_exactly_100(text):
    scores = liyanna.score(text, text)
    assert (scores.bleu, scores.chrf, scores.wer, scores.cer, scores.brevity_penalty) == (100, 100, 0, 0, 1)
    assert scores.pairs[0].bleu == 100


@pytest.mark.parametrize("tokenize", ["intl", "13a", "char", "unit", "moses"])
def test_canonically_equal_text_scores_the_same(tokenize):
    output, reference = "පොත් දෙකේ ඕනේ කොහේද", "පොත් දෙකේ ඕනේ මොකෝ"
    decomposed = unicodedata.normalize("NFD", output)
    assert decomposed != output
    composed_scores = liyanna.score(output, reference, tokenize=tokenize)
    assert liyanna.score(decomposed, reference, tokenize=tokenize) == composed_scores
    assert liyanna.score(output, unicodedata.normalize("NFD", reference), tokenize=tokenize) == composed_scores


@pytest.mark.parametrize("tokenize", ["intl", "13a", "moses"])
def test_words_are_not_cut_at_a_vowel_sign_or_joiner(tokenize):
    words = [SRI, "ලංකාවේ", "වෛද්\u200dයවරු", "කෲර", "දුඃඛ"]
    assert load_tokenizer(tokenize)(" ".join(words) + "!").split() == [*words, "!"]


def test_stock_moses_cuts_at_the_joiner_as_it_did_for_published_figures():
    assert len(load_tokenizer("moses-stock")(SRI).split()) == 3


def test_the_unit_tokenizer_gives_syllables_in_both_scripts():
    assert load_tokenizer("unit")(f"{SRI} ගෙදර, mama 25ක් 👍🏽") == f"{SRI} ගෙ ද ර , ma ma 25 ක් 👍🏽"


def test_the_reply_explains_the_score():
    scores = liyanna.score("මම ගෙදර යනවා", "මම අද ගෙදර යනවා")
    assert (scores.matches, scores.totals) == ([3, 1, 0, 0], [3, 2, 1, 0])
    assert scores.precisions[:2] == [100, 50]
    assert (scores.hypothesis_length, scores.reference_length) == (3, 4)
    assert scores.brevity_penalty == pytest.approx(0.7165, abs=1e-4)
    assert scores.signature.startswith("nrefs:1|case:mixed|eff:yes|tok:intl|smooth:exp|norm:nfc|version:")
    assert scores.wer == 0.25


@pytest.mark.parametrize("hypothesis", ["", "  "])
def test_an_empty_hypothesis_scores_0(hypothesis):
    scores = liyanna.score(hypothesis, "මම ගෙදර යනවා")
    assert (scores.bleu, scores.chrf, scores.meteor, scores.wer, scores.cer) == (0, 0, 0, 1, 1)


def test_each_pair_may_have_its_own_number_of_references():
    scores = liyanna.score(["මට ඕනේ", "හරි"], [["", "මට ඕන", "මට ඕනේ"], "හරි"])
    assert (scores.bleu, scores.wer) == (100, 0)
    assert [pair.reference for pair in scores.pairs] == [2, 0]
    assert scores.signature.startswith("nrefs:var|")


def test_a_blank_reference_does_not_lift_the_brevity_penalty():
    assert liyanna.score("මම", ["මම අද ගෙදර යනවා", ""]).bleu == liyanna.score("මම", "මම අද ගෙදර යනවා").bleu < 10


def test_lowercase_ignores_case():
    assert liyanna.score("Phone එක", "phone එක").bleu < 100
    assert liyanna.score("Phone එක", "phone එක", lowercase=True).bleu == 100


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((["අ", "ආ", "ඇ"], ["අ", "ආ"]), "hypotheses has 3 items and references has 2"),
        ((["අ", "ආ"], ["අ", "ආ"], ["අ"]), "hypotheses has 2 items and baseline has 1"),
        ((["අ", "ආ"], ["අ", []]), r"pairs\.1\.references\s.*reference is missing"),
        ((["අ", "ආ"], ["අ", None]), r"pairs\.1\.references\s.*reference is missing"),
        (("අ", " "), "reference is missing"),
        (([], []), "at least 1 item"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        liyanna.score(*arguments)


def test_chrf_plus_plus_and_ter_come_only_on_request_for_the_corpus_the_pairs_and_the_baseline():
    texts = "යනවා මම අද ගෙදර", "මම අද ගෙදර යනවා", "මම අද ගෙදර යනවා"
    plain, full = liyanna.score(*texts), liyanna.score(*texts, chrf_pp=True, ter=True)
    assert (plain.ter, plain.chrf_pp, plain.ter_signature, plain.comparison.ter) == (None,) * 4
    assert (full.ter, full.pairs[0].ter, full.comparison.ter.difference, full.wer) == (25, 25, 25, 0.5)
    assert full.comparison.chrf_pp.baseline == 100


def test_only_ter_has_a_limit_on_length():
    assert liyanna.score("අ " * 501, "අ " * 501, chrf_pp=True).chrf_pp == 100
    with pytest.raises(ValueError, match="501 words, and TER takes at most 500"):
        liyanna.score("අ", "අ " * 501, ter=True)


def test_an_unknown_option_is_refused():
    with pytest.raises(ValueError, match="tokenise"):
        liyanna.score("අ", "අ", tokenise="13a")


def test_a_baseline_in_some_pairs_only_is_refused():
    pair = {"hypothesis": "අ", "references": ["අ"]}
    with pytest.raises(ValueError, match=r"pairs\.1\.baseline is missing: only 1 of the 3 pairs"):
        ScoreRequest(pairs=[{**pair, "baseline": "ආ"}, pair, pair])


def test_scored_text_is_not_kept_in_a_cache():
    for name, tokenizer in (("intl", TokenizerV14International), ("13a", Tokenizer13a), ("none", TercomTokenizer)):
        liyanna.score("රහස් පණිවිඩයක්", "රහසක්", tokenize=name, ter=True)
        assert tokenizer.__call__.cache_info().currsize == 0
