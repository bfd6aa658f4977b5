"""Batched beam search, written so that TorchScript compiles it into the export."""

import torch
from torch import Tensor, nn

from liyanna.conversion.neural.seq2seq import END, PAD
from tools.training.networks.decoder import Decoder, Memory


class BeamSearch(nn.Module):
    """Finished outputs leave the beam for a pool, and a source leaves the batch once no beam can enter its pool."""

    def __init__(self, decoder: Decoder, last_closer: int, margin: float) -> None:
        super().__init__()
        self.decoder = decoder
        self.last_closer, self.margin = last_closer, margin
        self.pad, self.end = PAD, END

    def forward(self, source: Tensor, ends: Tensor, memory: Memory, beams: int, wanted: int) -> tuple[Tensor, Tensor]:
        """source [batch, source] → tokens [batch, wanted, steps] and their scores, -inf where none was found"""
        batch = source.size(0)
        needed = ends.sum(1, keepdim=True)
        limits = 2 * (source != self.pad).sum(1) + 6
        steps, first_limit = int(limits.max()), int(limits.min())
        pool = torch.full([batch, wanted, steps], self.pad)
        pool_scores = torch.full([batch, wanted], -torch.inf)

        # These have a row for each source that is still in the batch.
        live = torch.arange(batch)
        floors = torch.full([batch], -torch.inf)
        scores = torch.zeros(batch, 1)
        tokens = torch.full([batch, 1], self.end)
        slots = torch.zeros_like(tokens)
        written = torch.full([batch, steps], self.pad)  # [batch * beams, steps]
        state = torch.zeros(batch, self.decoder.recurrent.state_size)
        any_finished = False

        for step in range(steps):
            logits, state = self.decoder.step(tokens, slots, state, memory)
            batch, width, choices = logits.shape
            totals = logits.log_softmax(2).add_(scores.unsqueeze(2))
            totals.select(2, self.pad).fill_(-torch.inf)
            scores, best = totals.view(batch, -1).topk(min(beams, width * choices))
            tokens = best % choices
            parents = best // choices
            if batch > 1:
                parents += torch.arange(0, batch * width, width).unsqueeze(1)
            slots = slots.take(parents) + (tokens <= self.last_closer)
            parents = parents.view(-1)
            state, written = state.index_select(0, parents), written.index_select(0, parents)
            written.select(1, step).copy_(tokens.view(-1))

            finished = slots == needed
            if bool(finished.any()):
                any_finished = True
                rivals = torch.cat([pool_scores[live], scores.masked_fill(~finished, -torch.inf)], 1)
                kept, order = rivals.topk(wanted)
                outputs = torch.cat([pool[live], written.view(batch, -1, steps)], 1)
                pool[live] = outputs.gather(1, order.unsqueeze(2).expand(-1, -1, steps))
                pool_scores[live] = kept
                floors = torch.maximum(kept[:, -1], kept[:, 0] - self.margin)
                scores = scores.masked_fill(finished, -torch.inf)
            if any_finished or step + 1 >= first_limit:
                going = ((scores.amax(1) > floors) & (limits > step + 1)).nonzero().view(-1)
                if len(going) == 0:
                    break
                if len(going) < batch:
                    live, needed, limits, floors = live[going], needed[going], limits[going], floors[going]
                    scores, tokens, slots = scores[going], tokens[going], slots[going]
                    state = state.view(batch, -1, state.size(1))[going].flatten(0, 1)
                    written = written.view(batch, -1, steps)[going].flatten(0, 1)
                    memory = Memory(memory.values[going], memory.keys[going], memory.guides[going])
        return pool, pool_scores.masked_fill(pool_scores < pool_scores[:, :1] - self.margin, -torch.inf)
