"""The decoder of SeBERT-PT: GTS with a gate between operators and numbers, and a confidence branch."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import logsigmoid

from solver.models.decoders.base import NEVER, log_probability_of
from solver.models.decoders.goal_steps import Vectors
from solver.models.decoders.gts import GtsDecoder
from solver.models.decoders.memory import Memory
from solver.models.grammar import FIRST_UNKNOWN, Grammar
from solver.models.targets import Sample
from solver.models.upload import upload

_PRICE_STEP, _PRICES = 1.01, (0.01, 10.0)


class GatedDecoder(GtsDecoder):
    """`budget` is the mean −log c of a whole tree at which λ, the price of hints, is held."""

    def __init__(
        self, grammar: Grammar, width: int, dropout: float, beam: int, gated: bool, budget: float | None
    ) -> None:
        super().__init__(grammar, width, dropout, beam)
        self.kind, self._budget = "gated" if gated else "goals", budget
        self.beta = _branch(width) if gated else None
        self.confidence = _branch(width) if budget else None
        self.price: Tensor = nn.Buffer(torch.tensor(1.0))

    def choose(
        self, states: Vectors, pointer_keys: Tensor, used: Tensor, allowed: Tensor
    ) -> tuple[Tensor, Tensor]:
        scores = self.scores(states, pointer_keys)
        if self.beta:
            scores = _mixed(scores, self.beta(states).float(), allowed)
        scores = scores.masked_fill(~allowed, -torch.inf).log_softmax(-1)
        if self.confidence:
            return scores, self.confidence(states).float().squeeze(-1)
        return scores, scores.detach().amax(-1).exp().logit(1e-6)

    def losses(self, memory: Memory, batch: Sequence[Sample]) -> tuple[Tensor, Tensor]:
        if not self._budget:
            return super().losses(memory, batch)
        scores, confidence, right = self.forced(memory, batch)
        alone, trust = log_probability_of(right, scores), logsigmoid(confidence)
        helped = torch.logaddexp(trust + alone, logsigmoid(-confidence))  # p' = c·p + (1 − c)·y
        even = [row % 2 == 0 for row, sample in enumerate(batch) for _ in sample.tree]
        hinted = upload(even, right.device, torch.bool)
        doubt = -trust.sum()
        loss = -torch.where(hinted, helped, alone).sum() + self.price * doubt
        if self.training:
            over = (doubt.detach() - self._budget * len(batch)).sign()
            self.price = (self.price * _PRICE_STEP**over).clamp(*_PRICES)
        return loss, loss.new_zeros(())


def _branch(width: int) -> nn.Module:
    return nn.Sequential(nn.Linear(2 * width, width // 2), nn.Tanh(), nn.Linear(width // 2, 1))


def _mixed(scores: Tensor, beta: Tensor, allowed: Tensor) -> Tensor:
    """β × the distribution over the operators, and (1 − β) × that over the numbers."""
    scores = scores.masked_fill(~allowed, NEVER)
    operators, numbers = scores[..., :FIRST_UNKNOWN], scores[..., FIRST_UNKNOWN:]
    return torch.cat(
        [logsigmoid(beta) + operators.log_softmax(-1), logsigmoid(-beta) + numbers.log_softmax(-1)], -1
    )
