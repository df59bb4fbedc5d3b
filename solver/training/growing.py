"""Deepen a trained encoder with the next layers of its base model, without losing what it has learned.

The new layers are mixed in from nothing to their full strength early in the run, so the result is a plain
deeper BERT.
"""

from __future__ import annotations

import json
from pathlib import Path

import torch
from torch import Tensor, nn

from solver.limits import UserError
from solver.models.encoders.bert import TransformerLayer
from solver.models.network import Network
from solver.training.fresh import new_network
from solver.training.recipe import Recipe

DEPTH = "num_hidden_layers"
_FADE = 0.12  # the share of the run


def missing_layers(recipe: Recipe, start: Path | None) -> int:
    """How many more layers the recipe has than the checkpoint that it starts from."""
    if not start or not recipe.layers:
        return 0
    settings = json.loads((start / "config.json").read_text(encoding="utf-8"))["encoder"]
    return max(0, recipe.layers - settings[DEPTH])


def deepened(network: Network, recipe: Recipe, data: Path) -> Network:
    base, config = new_network(recipe, data), network.config
    settings = config.encoder | {DEPTH: recipe.layers}
    deeper = Network(config.model_copy(update={"encoder": settings}), network.tokenizer.vocabulary)
    try:
        deeper.load_state_dict(base.state_dict() | network.state_dict())
    except RuntimeError as error:
        raise UserError(
            "To add layers, the recipe needs the checkpoint's base_model, feed_forward and attention_heads."
        ) from error
    return deeper


class FadingIn:
    """Mixes the output of the last `count` layers with their input."""

    def __init__(self, network: Network, count: int) -> None:
        self._strength = 0.0
        layers = [part for part in network.modules() if isinstance(part, TransformerLayer)]
        for layer in layers[len(layers) - count :]:
            layer.register_forward_hook(self._mix)

    def follow(self, done: float) -> None:
        self._strength = min(1.0, done / _FADE)

    def _mix(
        self, _: nn.Module, inputs: tuple[Tensor, ...], outputs: tuple[Tensor, Tensor]
    ) -> tuple[Tensor, Tensor]:
        if self._strength == 1:
            return outputs
        return torch.lerp(inputs[0].to(outputs[0].dtype), outputs[0], self._strength), outputs[1]
