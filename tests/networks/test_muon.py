import pytest
import torch

from tools.training.networks.muon import Muon


def moved(make):
    """How far three steps move a tall matrix, a wide one, and one that has no gradient."""
    random = torch.Generator().manual_seed(1)
    starts = [torch.randn(shape, generator=random) for shape in [(24, 8), (8, 24), (4, 4)]]
    matrices = [torch.nn.Parameter(start.clone()) for start in starts]
    optimiser = make(matrices)
    for _ in range(3):
        for matrix in matrices[:2]:
            matrix.grad = torch.randn(matrix.shape, generator=random)
        optimiser.step()
    return torch.cat([(matrix - start).flatten() for matrix, start in zip(matrices, starts, strict=True)])


@pytest.mark.parametrize(("precision", "error"), [(torch.bfloat16, 0), (torch.float32, 0.05)])
def test_it_takes_the_steps_of_torchs_muon(precision, error):
    ours = moved(lambda matrices: Muon(matrices, 0.1, precision))
    theirs = moved(lambda matrices: torch.optim.Muon(matrices, momentum=0.9, adjust_lr_fn="match_rms_adamw"))
    assert theirs.norm() > 0
    assert (ours - theirs).norm() <= error * theirs.norm()
