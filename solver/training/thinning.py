"""Spend the encoder's backward pass on the problems that still teach it something.

A trained model solves most of a batch, and those problems give almost no gradient. Each problem goes back
through the encoder with a chance in proportion to its gradient there, and is weighted by the inverse, so
the expected gradient is unchanged.
"""

from __future__ import annotations

from functools import partial
from typing import Any

import torch
from jaxtyping import Float
from torch import Tensor, nn

from solver.models.encoders.bert import Bert, Packing

_ALWAYS_KEPT = 1.5  # times the mean gradient of the batch


def thinned(gradient: Float[Tensor, "row width"], packing: Packing) -> Float[Tensor, "row width"]:
    """Return the gradient with the rows of most easy problems set to zero, and the rest made up for them."""
    grid = packing.spread(gradient)
    sizes = grid.flatten(1).norm(dim=1)
    chances = (sizes / (_ALWAYS_KEPT * sizes.mean()).clamp(min=1e-20)).clamp(1e-6, 1)
    return packing.pack(grid * (chances.bernoulli() / chances)[:, None, None])


class _LinearSkippingZeros(torch.autograd.Function):
    """A linear layer whose backward pass multiplies only the rows that have a gradient."""

    @staticmethod
    @torch.amp.custom_fwd(device_type="cpu")
    def forward(context: Any, rows: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        context.save_for_backward(rows, weight)
        return nn.functional.linear(rows, weight, bias)

    @staticmethod
    @torch.amp.custom_bwd(device_type="cpu")
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        rows, weight = context.saved_tensors
        kept = torch.linalg.vector_norm(gradient, dim=1).nonzero()[:, 0]
        gradient = gradient.index_select(0, kept)
        to_rows = torch.zeros_like(rows).index_copy_(0, kept, (gradient @ weight).to(rows.dtype))
        return to_rows, gradient.T @ rows.index_select(0, kept), gradient.sum(0)


def _skipping_zeros(linear: nn.Linear, rows: Tensor) -> Tensor:
    return _LinearSkippingZeros.apply(rows, linear.weight, linear.bias)


def _thin_on_the_way_back(_: nn.Module, inputs: tuple[Any, ...], states: Tensor) -> None:
    if states.requires_grad:
        states.register_hook(partial(thinned, packing=inputs[1]))


def thin_backward_pass(network: nn.Module) -> None:
    """Change the network's pretrained encoder for training on a CPU."""
    for bert in (module for module in network.modules() if isinstance(module, Bert)):
        bert.register_forward_hook(_thin_on_the_way_back)
        for linear in (module for module in bert.modules() if isinstance(module, nn.Linear)):
            linear.forward = partial(_skipping_zeros, linear)  # type: ignore[method-assign]
