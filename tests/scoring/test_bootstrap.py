import math

import pytest

import liyanna

RIGHT, WRONG = "මම අද ගෙදර යනවා", "මම අද ගමට යනවා"


def test_a_better_system_has_an_interval_clear_of_zero():
    system, baseline, references = [RIGHT] * 200, [WRONG, RIGHT] * 100, [RIGHT] * 200
    scores = liyanna.score(system, references, baseline)
    bleu, wer = scores.comparison.bleu, scores.comparison.wer
    assert bleu.baseline == liyanna.score(baseline, references).bleu
    assert bleu.difference == pytest.approx(100 - bleu.baseline)
    assert 0 < bleu.low < bleu.difference < bleu.high
    assert bleu.significant
    # Half the pairs differ by a quarter, so the normal approximation gives the interval of WER.
    margin = 1.96 * 0.25 * math.sqrt(0.5 * 0.5 / 200)
    assert (wer.low, wer.high) == pytest.approx((-0.125 - margin, -0.125 + margin), abs=0.003)
    assert liyanna.score(system, references, baseline) == scores


def test_a_system_does_not_differ_from_itself():
    outputs = [WRONG, RIGHT] * 10
    bleu = liyanna.score(outputs, [RIGHT] * 20, outputs).comparison.bleu
    assert (bleu.difference, bleu.low, bleu.high, bleu.p_value, bleu.significant) == (0, 0, 0, 1, False)


def test_systems_that_win_equally_often_do_not_differ():
    bleu = liyanna.score([WRONG, RIGHT] * 20, [RIGHT] * 40, [RIGHT, WRONG] * 20).comparison.bleu
    assert bleu.low < 0 < bleu.high
    assert not bleu.significant


def test_three_pairs_prove_nothing():
    bleu = liyanna.score([RIGHT] * 3, [RIGHT] * 3, [WRONG] * 3).comparison.bleu
    assert (bleu.p_value, bleu.significant) == (0.25, False)


def test_there_is_no_comparison_without_a_baseline():
    assert liyanna.score(RIGHT, RIGHT).comparison is None
