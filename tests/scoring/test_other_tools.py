"""The scores equal those of the `sacrebleu` command and of NLTK."""

import json
import random
import subprocess
import sys
from types import SimpleNamespace

import pytest
from nltk.translate.meteor_score import meteor_score
from sacremoses import MosesTokenizer

import liyanna

WORDS = ["මම", "ගෙදර", "යනවා.", "ශ්\u200dරී", "ලංකාවේ,", "Phone", "phone", "එක!", "8.30ට", "😀", "“හරි”", "&amp;"]
DECOMPOSED = "ප\u0dd9\u0dcfත"


def corpus(words):
    """Hypotheses and two streams of references, all damaged copies of the same sentences."""
    choose = random.Random(7)
    sentences = [choose.choices(words, k=choose.randint(1, 12)) for _ in range(40)]

    def damaged(sentence):
        kept = [word if choose.random() < 0.8 else choose.choice(words) for word in sentence if choose.random() < 0.9]
        return " ".join(kept or sentence)

    return [[damaged(sentence) for sentence in sentences] for _ in range(3)]


def run_sacrebleu(folder, streams, *options):
    paths = [folder / f"{index}.txt" for index in range(len(streams))]
    for path, lines in zip(paths, streams, strict=True):
        path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
    command = [sys.executable, "-m", "sacrebleu", *paths[1:], "-i", paths[0], "-m", "bleu", "chrf", "-w", "6", *options]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def score(streams, **options):
    return liyanna.score(streams[0], list(zip(*streams[1:], strict=True)), **options)


@pytest.mark.parametrize("tokenize", ["intl", "13a", "char", "none"])
def test_bleu_and_chrf_equal_the_sacrebleu_commands(tmp_path, tokenize):
    streams = corpus(WORDS)
    bleu, chrf = run_sacrebleu(tmp_path, streams, "-tok", tokenize)
    scores = score(streams, tokenize=tokenize)
    assert (scores.bleu, scores.chrf) == pytest.approx((bleu["score"], chrf["score"]), abs=1e-6)
    assert bleu["verbose_score"].startswith(
        "/".join(f"{precision:.1f}" for precision in scores.precisions) + f" (BP = {scores.brevity_penalty:.3f}"
    )


def test_raw_equals_the_command_on_untidy_text_down_to_the_signature(tmp_path):
    streams = corpus([*WORDS, DECOMPOSED, "පොත"])
    streams[2][::3] = [""] * len(streams[2][::3])
    bleu, chrf = run_sacrebleu(tmp_path, streams, "-tok", "intl", "--lowercase", "--chrf-lowercase")
    scores = score(streams, raw=True, lowercase=True)
    assert (scores.bleu, scores.chrf) == pytest.approx((bleu["score"], chrf["score"]), abs=1e-6)
    assert (scores.signature, scores.chrf_signature) == (bleu["signature"], chrf["signature"])


def test_chrf_plus_plus_and_ter_equal_the_commands_down_to_the_signature(tmp_path):
    streams = corpus([*WORDS, DECOMPOSED, "පොත"])
    streams[2][::3] = [""] * len(streams[2][::3])
    chrf, ter = run_sacrebleu(tmp_path, streams, "-m", "chrf", "ter", "--chrf-word-order", "2")
    scores = score(streams, raw=True, chrf_pp=True, ter=True)
    assert (scores.chrf_pp, scores.ter) == pytest.approx((chrf["score"], ter["score"]), abs=1e-6)
    assert (scores.chrf_pp_signature, scores.ter_signature) == (chrf["signature"], ter["signature"])
    assert scores.chrf == score(streams, raw=True).chrf != scores.chrf_pp


def test_stock_moses_equals_the_command_on_text_that_sacremoses_tokenized(tmp_path):
    streams, moses = corpus(WORDS), MosesTokenizer()
    tokenized = [[moses.tokenize(line, return_str=True) for line in lines] for lines in streams]
    bleu, _ = run_sacrebleu(tmp_path, tokenized, "-tok", "none")
    assert score(streams, tokenize="moses-stock").bleu == pytest.approx(bleu["score"], abs=1e-6)


def test_meteor_equals_nltks_without_stems_and_synonyms():
    exact_only = {"stemmer": SimpleNamespace(stem=str), "wordnet": SimpleNamespace(synsets=lambda word: [])}
    streams = corpus(WORDS)
    expected = [
        meteor_score([reference.split() for reference in references], hypothesis.split(), **exact_only)
        for hypothesis, *references in zip(*streams, strict=True)
    ]
    scores = score(streams, tokenize="none")
    assert [pair.meteor for pair in scores.pairs] == pytest.approx(expected)
    assert scores.meteor == pytest.approx(sum(expected) / len(expected))
