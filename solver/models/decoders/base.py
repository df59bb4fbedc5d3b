"""What every decoder does. Whatever its own order, it reports a tree in the tokens of `Grammar`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from jaxtyping import Bool
from torch import Tensor, nn

from solver.algebra.expression import Plan
from solver.models.beam import Beam
from solver.models.encoders.base import Encoding
from solver.models.encoders.tokens import Tokens
from solver.models.grammar import Grammar
from solver.models.targets import Sample
from solver.models.upload import upload
from solver.solution import Decoding

NEVER = -1e4  # a finite log-probability, for where −∞ would spoil the gradients


class Decoder(nn.Module):
    kind: Decoding = "goals"

    def __init__(self, grammar: Grammar) -> None:
        super().__init__()
        self.grammar = grammar

    def form(self, plan: Plan) -> Plan:
        """A gold plan as this decoder writes it. Raises `Unlabelled` if it cannot."""
        return plan

    def remember(self, encoding: Encoding) -> Any:
        """What `losses` and `search` need of a batch."""
        return encoding

    def losses(self, memory: Any, batch: Sequence[Sample]) -> tuple[Tensor, Tensor]:
        """The loss of the tokens and that of any side branches, each summed over the problems."""
        raise NotImplementedError

    def search(self, memory: Any, batch: Sequence[Tokens], prefix: Sequence[int] = ()) -> list[Beam]:
        """For each problem, the likeliest trees that begin with `prefix`."""
        raise NotImplementedError


def right_tokens(accepted: Sequence[Sequence[int]], like: Tensor) -> Bool[Tensor, "node choice"]:
    places = torch.tensor([(node, token) for node, tokens in enumerate(accepted) for token in tokens])
    right = torch.zeros(like.shape, dtype=torch.bool)
    right[places[:, 0], places[:, 1]] = True
    return upload(right, like.device, torch.bool)


def log_probability_of(right: Tensor, log_probabilities: Tensor) -> Tensor:
    """Of any right token, by node."""
    return log_probabilities.masked_fill(~right, -torch.inf).logsumexp(-1)
