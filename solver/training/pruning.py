"""Narrow a pretrained encoder's feed-forward layers, where most of the training time goes."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import torch
from torch import Tensor, nn

from solver.limits import Refusal
from solver.models.network import Network
from solver.reading.reader import read_problem

_RIDGE = 1e-3


@torch.no_grad()
def narrowed(network: Network, neurons: int, texts: Sequence[str]) -> Network:
    """Keep the neurons that matter most on `texts`, and let them stand in for the rest by least squares."""
    layers: list[Any] = list(network.get_submodule("encoder.bert.encoder.layer").children())
    activations: dict[nn.Module, list[Tensor]] = {layer.output.dense: [] for layer in layers}
    hooks = [m.register_forward_pre_hook(lambda m, rows: activations[m].extend(rows)) for m in activations]
    for text in texts:
        with suppress(Refusal):
            network.encoder([network.tokenizer(read_problem(text))])
    for hook in hooks:
        hook.remove()
    for layer in layers:
        seen = torch.cat(activations[layer.output.dense])
        _narrow(layer.intermediate.dense, layer.output.dense, seen, neurons)
    settings = {**network.config.encoder, "intermediate_size": neurons}
    result = Network(network.config.model_copy(update={"encoder": settings}), network.tokenizer.vocabulary)
    result.load_state_dict(network.state_dict())
    return result


def _narrow(up: nn.Linear, down: nn.Linear, activations: Tensor, neurons: int) -> None:
    kept = (activations.std(0) * down.weight.norm(dim=0)).topk(neurons).indices
    inputs, outputs = activations[:, kept], down(activations)
    centred = inputs - inputs.mean(0)
    missing = outputs - inputs @ down.weight[:, kept].T
    gram = centred.T @ centred
    gram += _RIDGE * gram.diagonal().mean() * torch.eye(neurons)
    weight = down.weight[:, kept] + torch.linalg.solve(gram, centred.T @ missing).T
    down.weight, down.bias = nn.Parameter(weight), nn.Parameter(outputs.mean(0) - weight @ inputs.mean(0))
    up.weight, up.bias = nn.Parameter(up.weight[kept]), nn.Parameter(up.bias[kept])
