"""The Muon optimiser (Jordan et al. 2024), in a precision that the processor is quick at."""

from collections.abc import Sequence
from math import sqrt

import torch
from torch import Tensor, nn


class Muon(torch.optim.Muon):
    """torch's own step always works in bf16, which makes training many times slower on a processor without it."""

    def __init__(self, matrices: Sequence[nn.Parameter], weight_decay: float, precision: torch.dtype) -> None:
        super().__init__(matrices, weight_decay=weight_decay, momentum=0.9, adjust_lr_fn="match_rms_adamw")
        self._precision = precision

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]  # No closure is taken.
        (group,) = self.param_groups
        rate, momentum = group["lr"], group["momentum"]
        for matrix in group["params"]:
            if matrix.grad is None:
                continue
            if not self.state[matrix]:
                self.state[matrix]["momentum_buffer"] = torch.zeros_like(matrix)
            average = self.state[matrix]["momentum_buffer"].lerp_(matrix.grad, 1 - momentum)
            direction = self._orthogonal(matrix.grad.lerp(average, momentum).to(self._precision))
            # This factor gives the update the size of AdamW's, so that the two can share a learning rate.
            size = 0.2 * sqrt(max(matrix.shape))
            matrix.mul_(1 - rate * group["weight_decay"]).add_(direction, alpha=-rate * size)

    def _orthogonal(self, update: Tensor) -> Tensor:
        """Newton-Schulz steps, which bring every singular value near to 1."""
        if update.shape[0] > update.shape[1]:
            return self._orthogonal(update.T).T
        linear, cubic, quintic = self.defaults["ns_coefficients"]
        update = update / update.norm().clamp(min=self.defaults["eps"])
        for _ in range(self.defaults["ns_steps"]):
            square = update @ update.T
            update = update.addmm(square.addmm(square, square, beta=cubic, alpha=quintic), update, beta=linear)
        return update
