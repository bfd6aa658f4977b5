"""A seeded, resumable training loop for any network, which ends annealed when its budget does."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from tools.training.networks.muon import Muon

Batch = TypeVar("Batch")

_WARM_UP, _COOL_DOWN = 0.02, 0.7
"""The shares of a run over which the learning rate rises from zero, and falls back to it."""
_SAVE_EVERY_SECONDS = 60
_HAS_BF16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


@dataclass(frozen=True)
class Plan:
    minutes: float = 10
    """Of processor time, the making of batches included."""
    steps: int | None = None
    """If given, this ends the run instead of `minutes`, and the seed then fixes the result."""
    learning_rate: float = 4e-3
    weight_decay: float = 0.03
    seed: int = 1


@dataclass
class Progress:
    steps: int = 0
    seconds: float = 0.0
    round: int = 0
    round_began: float = 0.0
    """The share of the run that was done when this round began."""
    round_steps: int = 0
    losses: list[float] = field(default_factory=list)
    """One for each step."""

    def share(self, plan: Plan) -> float:
        return self.steps / plan.steps if plan.steps else self.seconds / (60 * plan.minutes)


def train(
    network: nn.Module,
    batches: Callable[[np.random.Generator, float], Iterable[Batch]],
    loss: Callable[[Batch], Tensor],
    plan: Plan,
    checkpoint: Path,
    report: Callable[[], str] | None = None,
    pause: float = 1.0,
) -> Progress:
    """Train from the checkpoint, if there is one, until the share `pause` of the plan is done.

    `batches(random, share of the run done)` gives one round of batches, and is called again when they run out.
    `report` is called in evaluation mode at each checkpoint, and its line is printed.
    """
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(plan.seed)
    optimisers = _optimisers(network, plan)
    progress = _resume(network, optimisers, checkpoint) if checkpoint.exists() else Progress()
    began, saved_at, reported = time.process_time() - progress.seconds, progress.seconds, len(progress.losses)
    bar = tqdm(total=100, initial=int(100 * progress.share(plan)), desc=checkpoint.stem, unit="%", disable=None)
    network.train()
    while progress.share(plan) < pause:
        random = np.random.default_rng([plan.seed, progress.round])
        for batch in islice(batches(random, progress.round_began), progress.round_steps, None):
            with torch.autocast("cpu", torch.bfloat16, enabled=_HAS_BF16):
                value = loss(batch)
            _step(network, optimisers, value, plan.learning_rate * _schedule(progress.share(plan)))
            progress.losses.append(value.item())
            progress.steps += 1
            progress.round_steps += 1
            progress.seconds = time.process_time() - began
            share = min(progress.share(plan), 1)
            bar.update(int(100 * share) - bar.n)
            if share >= pause or progress.seconds - saved_at > _SAVE_EVERY_SECONDS:
                _save(network, optimisers, progress, checkpoint)
                network.eval()
                recent = np.mean(progress.losses[reported:])
                bar.write(f"{share:4.0%} step {progress.steps} loss {recent:.3f} {report() if report else ''}")
                network.train()
                saved_at, reported = progress.seconds, len(progress.losses)
            if share >= pause:
                break
        else:
            if not progress.round_steps:
                raise SystemExit("there is nothing to train on")
            progress.round, progress.round_began, progress.round_steps = progress.round + 1, progress.share(plan), 0
    bar.close()
    network.eval()
    torch.set_flush_denormal(False)
    return progress


def _optimisers(network: nn.Module, plan: Plan) -> list[torch.optim.Optimizer]:
    """Muon for the matrices between layers, and AdamW for look-up tables and vectors."""
    tables = [module for module in network.modules() if isinstance(module, nn.Embedding | nn.EmbeddingBag)]
    looked_up = {parameter for table in tables for parameter in table.parameters()}
    matrices = [
        each for each in network.parameters() if each.ndim == 2 and min(each.shape) > 1 and each not in looked_up
    ]
    rest = [each for each in network.parameters() if each not in set(matrices)]
    return [
        Muon(matrices, plan.weight_decay, torch.bfloat16 if _HAS_BF16 else torch.float32),
        torch.optim.AdamW(rest, betas=(0.9, 0.99), weight_decay=plan.weight_decay, fused=True),
    ]


def _schedule(share: float) -> float:
    return min(0.05 + share / _WARM_UP, 1, (1 - share) / _COOL_DOWN)


def _step(network: nn.Module, optimisers: list[torch.optim.Optimizer], loss: Tensor, learning_rate: float) -> None:
    network.zero_grad()
    loss.backward()
    nn.utils.clip_grad_norm_(network.parameters(), 1.0)
    for optimiser in optimisers:
        optimiser.param_groups[0]["lr"] = learning_rate
        optimiser.step()


def _save(network: nn.Module, optimisers: list[torch.optim.Optimizer], progress: Progress, checkpoint: Path) -> None:
    state = {
        "network": network.state_dict(),
        "optimisers": [optimiser.state_dict() for optimiser in optimisers],
        "progress": vars(progress),
        "random": torch.get_rng_state(),
    }
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    torch.save(state, checkpoint.with_suffix(".partial"))
    checkpoint.with_suffix(".partial").replace(checkpoint)


def _resume(network: nn.Module, optimisers: list[torch.optim.Optimizer], checkpoint: Path) -> Progress:
    state = torch.load(checkpoint)
    network.load_state_dict(state["network"])
    for optimiser, saved in zip(optimisers, state["optimisers"], strict=True):
        optimiser.load_state_dict(saved)
    torch.set_rng_state(state["random"])
    print(f"resumed from {checkpoint} at step {state['progress']['steps']}")
    return Progress(**state["progress"])
