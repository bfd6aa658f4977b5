import pytest
import torch

from tools.training.networks.network import Network, Shape


@pytest.fixture(params=["rnn", "gru", "lstm"])
def shape(request):
    """Tokens 1 and 2 close a slot on both sides."""
    return Shape(request.param, 7, 5, 8, 12, 2, 10, 6, 16, last_source_closer=2, last_target_closer=2, margin=99.0)


@pytest.fixture
def network(shape):
    torch.manual_seed(3)
    network = Network(shape).eval().requires_grad_(False)
    # Fresh weights give every output much the same score.
    for parameter in network.parameters():
        parameter.normal_(std=0.5)
    network.writer.decoder.token_bias[1:3] += 2
    return network
