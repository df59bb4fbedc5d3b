"""What every encoder gives."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import torch
from jaxtyping import Bool, Float
from torch import Tensor, nn

from solver.limits import UserError
from solver.models.encoders.tokens import Tokens
from solver.models.upload import upload

Pooling = Literal["mean", "max", "min"]


@dataclass(frozen=True)
class Encoding:
    states: Float[Tensor, "batch token width"]
    mask: Bool[Tensor, "batch token"]
    quantities: Float[Tensor, "batch quantity width"]
    root: Float[Tensor, "batch width"]  # the whole problem

    @classmethod
    def of(cls, batch: Sequence[Tokens], states: Tensor, mask: Tensor, root: Tensor) -> Encoding:
        """A quantity is the state at its slot."""
        places = padded([tokens.slots for tokens in batch], 0, states.device)[..., None]
        states = states.float()
        return cls(states, mask, states.gather(1, places.expand(-1, -1, states.size(-1))), root.float())


class Encoder(nn.Module):
    graphs: tuple[str, ...] = ()  # those that it convolves over

    def forward(self, batch: Sequence[Tokens]) -> Encoding:
        raise NotImplementedError

    def attention(self, tokens: Tokens) -> Float[Tensor, "layer head token token"]:
        raise UserError("This model's encoder has no self-attention.")


def padded(
    rows: Sequence[Sequence[Any]], fill: Any, device: torch.device, dtype: torch.dtype = torch.long
) -> Tensor:
    length = max(1, *map(len, rows))
    return upload([[*row, *[fill] * (length - len(row))] for row in rows], device, dtype)


def pooled(states: Tensor, mask: Tensor, pooling: Pooling) -> Float[Tensor, "batch width"]:
    if pooling == "mean":
        return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
    sign = 1 if pooling == "max" else -1
    return sign * (sign * states).masked_fill(~mask[..., None], -torch.inf).amax(1)
