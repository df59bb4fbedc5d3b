"""BERT's layers in int8, with the very weights that a checkpoint stores.

Each token's activations have their own scale, and each text is run alone, so a result does not depend on
its batch.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from jaxtyping import Float
from torch import Tensor, nn

from solver.models.compiled.graph import Graph
from solver.models.encoders.bert import Bert, Packing
from solver.models.int8 import to_int8


def _in_int8(module: Any) -> tuple[Tensor, Tensor]:
    weight = module.weight.detach()
    return (weight, module.scale) if weight.dtype == torch.int8 else to_int8(weight)


def _linear(graph: Graph, rows: str, *linears: nn.Linear) -> str:
    """One scale for a whole text would leave a few outlying tokens most of the 256 levels."""
    weight, scale = (torch.cat(parts) for parts in zip(*map(_in_int8, linears), strict=True))
    peaks = graph.add("ReduceMax", graph.add("Abs", rows), axes=[-1])
    peaks = graph.add("Max", peaks, graph.add("Constant", value_float=1e-12))
    levelled = graph.add("Div", rows, peaks)
    product = graph.add("DynamicQuantizeMatMul", levelled, graph.weight(weight.T), graph.weight(scale[:, 0]))
    bias = graph.weight(torch.cat([linear.bias for linear in linears]))
    return graph.add("Add", graph.add("Mul", product, peaks), bias)


def _residual(graph: Graph, rows: str, change: str, output: Any) -> str:
    norm, change = output["LayerNorm"], _linear(graph, change, output["dense"])
    affine = graph.weight(norm.weight), graph.weight(norm.bias)
    return graph.add("SkipLayerNormalization", change, rows, *affine, epsilon=norm.eps)


def _layer(graph: Graph, rows: str, layer: Any) -> tuple[str, str]:
    """Return the layer's states and its attention, as `TransformerLayer` does."""
    projections = list(layer.attention["self"].values())
    joined = projections[0].out_features
    size = joined // layer.heads
    heads = graph.add(
        "Reshape", _linear(graph, rows, *projections), graph.constant(-1, 3 * layer.heads, size)
    )
    query, key, value = graph.add_with_outputs(3, "Split", graph.add("Transpose", heads, perm=[1, 0, 2]))
    weights = graph.add("Softmax", graph.add("FusedMatMul", query, key, transB=1, alpha=size**-0.5))
    mixed = graph.add("Transpose", graph.add("MatMul", weights, value), perm=[1, 0, 2])
    mixed = graph.add("Reshape", mixed, graph.constant(-1, joined))
    rows = _residual(graph, rows, mixed, layer.attention["output"])
    inner = graph.add("Gelu", _linear(graph, rows, layer.intermediate["dense"]))
    return _residual(graph, rows, inner, layer.output), weights


class CompiledLayers(nn.Module):
    """Stands in for `Layers`."""

    def __init__(self, layers: Sequence[Any]) -> None:
        super().__init__()
        graph, rows, attentions = Graph(layers[0].output["dense"].out_features), Graph.ROWS, []
        for layer in layers:
            rows, weights = _layer(graph, rows, layer)
            attentions.append(weights)
        self._session = graph.open([rows, *attentions], torch.get_num_threads())

    def forward(
        self, rows: Float[Tensor, "row width"], packing: Packing, attentions: list[Tensor] | None = None
    ) -> Float[Tensor, "row width"]:
        texts = [text.numpy() for text in rows.split(packing.mask.sum(1).tolist())]
        if attentions is not None:
            (text,) = texts
            attentions += [torch.from_numpy(each)[None] for each in self._session.run(text, slice(1, None))]
        return torch.from_numpy(np.concatenate([self._session.run(text)[0] for text in texts]))


class _Int8Table(nn.Module):
    """Stands in for an embedding, in a quarter of its memory."""

    def __init__(self, table: nn.Embedding) -> None:
        super().__init__()
        self.weight, self._scale = _in_int8(table)

    def forward(self, ids: Tensor) -> Tensor:
        return self.weight[ids] * self._scale[ids]


def _compilable(network: nn.Module) -> list[Bert]:
    berts = (module for module in network.modules() if isinstance(module, Bert))
    activation = "encoder.layer.0.intermediate.activation"
    return [bert for bert in berts if isinstance(bert.get_submodule(activation), nn.GELU)]


def replaced_parts(network: nn.Module) -> list[nn.Module]:
    """Return the modules that `compile_layers` swaps."""
    return [part for bert in _compilable(network) for part in (bert.encoder, bert.embeddings.word_embeddings)]


def compile_layers(network: nn.Module) -> None:
    """Swap a network's BERT layers for their compiled form. It can then solve on a CPU, but not train."""
    for bert in _compilable(network):
        bert.add_module("encoder", CompiledLayers(list(bert.encoder.layer)))
        bert.embeddings["word_embeddings"] = _Int8Table(bert.embeddings.word_embeddings)
