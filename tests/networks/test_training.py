from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np
import pytest
import torch

from liyanna.conversion.neural.pieces import Pieces
from liyanna.conversion.neural.seq2seq import END, Vocabulary, padded
from tools.training.networks import training
from tools.training.networks.examples import batches, count_vocabulary, cross_entropy, unforced_cross_entropy
from tools.training.networks.learner import UNKNOWN, Learner, Recipe
from tools.training.networks.network import Network, Shape
from tools.training.networks.pieces import learn_pieces
from tools.training.networks.training import Plan, train

# The task: swap tokens 3 and 4.
EXAMPLES = [([*body, END], [*(7 - token for token in body), END]) for body in product([3, 4], repeat=3)]
PAIRS = [(word, word.upper()) for length in (2, 3) for word in map("".join, product("ab", repeat=length))]


def trained(shape, plan, checkpoint, report=None):
    torch.manual_seed(plan.seed)
    network = Network(shape)
    loss = partial(cross_entropy, network)
    return network, train(network, lambda random, _: batches(EXAMPLES, 16, random), loss, plan, checkpoint, report)


def test_a_network_learns_a_small_task(shape, tmp_path):
    network, _ = trained(replace(shape, encoder_layers=1), Plan(1, steps=120, learning_rate=0.03), tmp_path / "run.pt")
    tokens, _ = network.search(padded([source for source, _ in EXAMPLES]), 2, 1)
    assert tokens[:, 0, :4].tolist() == [target for _, target in EXAMPLES]


def test_an_interrupted_run_ends_with_the_weights_of_an_unbroken_one(shape, tmp_path, monkeypatch):
    shape, plan, chances = replace(shape, dropout=0.2), Plan(1, steps=7), iter([""] * 2)
    unbroken, _ = trained(shape, plan, tmp_path / "unbroken.pt")
    monkeypatch.setattr(training, "_SAVE_EVERY_SECONDS", -1)
    with pytest.raises(StopIteration):
        trained(shape, plan, tmp_path / "broken.pt", lambda: next(chances))
    assert torch.load(tmp_path / "broken.pt")["progress"]["steps"] == 3
    resumed, progress = trained(shape, plan, tmp_path / "broken.pt")
    assert progress.steps == 7
    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict(), rtol=0, atol=0)


def test_pausing_changes_nothing(shape, tmp_path):
    recipe = Recipe(replace(shape, last_source_closer=END, last_target_closer=END, dropout=0.2), 16, forced_share=0.25)
    unbroken, paused = (Learner(PAIRS, recipe, Plan(steps=8)) for _ in range(2))
    losses = unbroken.train(tmp_path / "unbroken.pt").losses
    assert [paused.train(tmp_path / "paused.pt", pause=share).steps for share in (0.125, 0.5)] == [1, 4]
    assert paused.train(tmp_path / "paused.pt").losses == losses


@pytest.mark.parametrize("attends", [False, True])
def test_a_network_learns_without_teacher_forcing(attends, tmp_path):
    recipe = Recipe(Shape("gru", 0, 0, 16, 16, 1, 16, 8, 32, attends=attends), 32, forced_share=0)
    learner = Learner(PAIRS, recipe, Plan(steps=150, learning_rate=0.03))
    learner.train(tmp_path / "run.pt")
    assert learner.spell([source for source, _ in PAIRS], 1) == [[target] for _, target in PAIRS]


def test_without_teacher_forcing_the_decoder_is_given_its_own_guesses(network):
    source = padded([[3, 4, END]])
    network.writer.decoder.token_bias[:3] = -50
    guesses = [END]
    for _ in range(3):
        steps = padded([guesses])
        guesses.append(int(network.writer.decoder(steps, 0 * steps, network.remember(source))[0, -1].argmax()))
    right, wrong = padded([[*guesses[1:], END]]), padded([[*(7 - token for token in guesses[1:]), END]])
    torch.testing.assert_close(
        unforced_cross_entropy(network, (source, right)), cross_entropy(network, (source, right))
    )
    expected = -network.log_probs(wrong, padded([guesses]), network.remember(source)).mean()
    torch.testing.assert_close(unforced_cross_entropy(network, (source, wrong)), expected)
    assert expected != cross_entropy(network, (source, wrong))


def test_without_attention_padding_changes_no_score(shape):
    network = Network(replace(shape, attends=False)).eval()
    together = network(padded([[3, END], [4, 5, 6, END]]), padded([[3, END], [4, END]]))
    torch.testing.assert_close(together[:1], network(padded([[3, END]]), padded([[3, END]])))


def test_a_round_holds_every_example_once_however_rare_its_length():
    examples = [([3] * length, [number]) for number, length in enumerate([1, 40, *[5] * 200, *[6] * 50], 1)]
    found = list(batches(examples, 100, np.random.default_rng(1)))
    assert sorted(number for _, target in found for number in target[:, 0].tolist()) == list(range(1, 253))
    assert all(60 <= source.count_nonzero() <= 140 for source, _ in found)


def test_a_rare_word_is_unknown_and_not_spelt_out():
    recipe = Recipe(Shape("gru", 0, 0, 8, 8, 1, 8, 8, 8), 32, sightings=2)
    source = Learner([(["a", "a", "aa"], ["x"])], recipe, Plan()).source
    assert [source.tokens[number] for number in source.encode(["a", "aa", "b"])] == ["a", UNKNOWN, UNKNOWN, "<end>"]


def test_a_run_by_the_clock_uses_its_time(shape, tmp_path):
    _, progress = trained(shape, Plan(minutes=0.002), tmp_path / "run.pt")
    assert progress.seconds >= 0.12
    assert (tmp_path / "run.pt").exists()


def test_no_examples_is_an_error_and_not_an_endless_run(shape, tmp_path):
    with pytest.raises(SystemExit, match="nothing to train on"):
        train(Network(shape), lambda random, _: batches([], 16, random), sum, Plan(1), tmp_path / "run.pt")


def test_a_rare_unit_is_spelt_out(tmp_path):
    count_vocabulary(["ka", "ka", "mi"], at_least=2).save(tmp_path / "units.txt")
    vocabulary = Vocabulary.load(tmp_path / "units.txt")
    assert [vocabulary.tokens[number] for number in vocabulary.encode(["ka", "mi", "z"])] == ["ka", "m", "i", "<end>"]
    assert vocabulary.decode(vocabulary.encode(["ka", "mi"])) == "kami"


def test_pieces_keep_joiners_spaces_and_empty_slots():
    slots = ["ශ්‍රී ලංකාව", "", "ලංකා", "කාව", "", ""]
    pieces = Pieces(learn_pieces(slots * 5, 30).model)
    encoded = [pieces.encode(slot) for slot in slots]
    assert all(
        [token <= pieces.last_closer for token in each] == [False] * (len(each) - 1) + [True] for each in encoded
    )
    assert pieces.decode(token for each in encoded for token in each) == slots
