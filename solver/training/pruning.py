"""Narrow a pretrained encoder's layers, whose matrix products take most of the training time."""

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
def narrowed(
    network: Network, neurons: int | None, texts: Sequence[str], heads: int | None = None
) -> Network:
    """Keep the neurons and attention heads that matter most on `texts`, and let them stand in for the rest.

    None, or more than a layer has, keeps all.
    """
    settings = dict(network.config.encoder)
    layers: list[Any] = list(network.get_submodule("encoder.bert.encoder.layer").children())
    outputs = [part.output.dense for layer in layers for part in (layer, layer.attention)]
    seen = _inputs_of(outputs, network, texts)
    if neurons and neurons < settings["intermediate_size"]:
        settings["intermediate_size"] = neurons
        for layer in layers:
            down = layer.output.dense
            _narrow([layer.intermediate.dense], down, seen[down], neurons, 1)
    if heads and heads < settings["num_attention_heads"]:
        size = layers[0].attention.output.dense.in_features // settings["num_attention_heads"]
        settings |= {"num_attention_heads": heads, "head_dim": size}
        for layer in layers:
            down = layer.attention.output.dense
            _narrow(list(layer.attention["self"].values()), down, seen[down], heads, size)
    result = Network(network.config.model_copy(update={"encoder": settings}), network.tokenizer.vocabulary)
    result.load_state_dict(network.state_dict())
    return result


def _inputs_of(modules: Sequence[nn.Module], network: Network, texts: Sequence[str]) -> dict[Any, Tensor]:
    inputs: dict[nn.Module, list[Tensor]] = {module: [] for module in modules}
    hooks = [m.register_forward_pre_hook(lambda m, rows: inputs[m].extend(rows)) for m in modules]
    for text in texts:
        with suppress(Refusal):
            network.encoder([network.tokenizer(read_problem(text))])
    for hook in hooks:
        hook.remove()
    return {module: torch.cat(rows) for module, rows in inputs.items()}


def _narrow(ups: Sequence[nn.Linear], down: nn.Linear, activations: Tensor, groups: int, size: int) -> None:
    """Keep `groups` runs of `size` inputs of `down`, and refit it on them by least squares."""
    worth = (activations.std(0) * down.weight.norm(dim=0)).view(-1, size).norm(dim=1)
    kept = torch.arange(activations.size(1)).view(-1, size)[worth.topk(groups).indices].flatten()
    inputs, outputs = activations[:, kept], down(activations)
    centred = inputs - inputs.mean(0)
    missing = outputs - inputs @ down.weight[:, kept].T
    gram = centred.T @ centred
    gram += _RIDGE * gram.diagonal().mean() * torch.eye(len(kept))
    weight = down.weight[:, kept] + torch.linalg.solve(gram, centred.T @ missing).T
    down.weight, down.bias = nn.Parameter(weight), nn.Parameter(outputs.mean(0) - weight @ inputs.mean(0))
    for up in ups:
        up.weight, up.bias = nn.Parameter(up.weight[kept]), nn.Parameter(up.bias[kept])
