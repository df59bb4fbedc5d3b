"""The decoder's updates in fp32. For the few rows of one beam, torch's products reach a third of this
speed.
"""

from __future__ import annotations

import torch
from torch import nn

from solver.models.compiled.graph import Graph
from solver.models.decoders.goal_steps import Vectors
from solver.models.decoders.goal_tree import Update


def _linear(graph: Graph, rows: str, linear: nn.Linear) -> str:
    return graph.add("Gemm", rows, graph.weight(linear.weight), graph.weight(linear.bias), transB=1)


class CompiledUpdate(nn.Module):
    """Stands in for an `Update`."""

    def __init__(self, update: Update) -> None:
        super().__init__()
        graph, norm = Graph(update.mix.in_features), update.norm
        gate, value = graph.add_with_outputs(2, "Split", _linear(graph, Graph.ROWS, update.mix), axis=1)
        change = _linear(graph, graph.add("Mul", graph.add("QuickGelu", gate, alpha=1.0), value), update.out)
        base = graph.add("Slice", Graph.ROWS, *map(graph.constant, (0, update.out.out_features, 1)))
        affine = graph.weight(norm.weight), graph.weight(norm.bias)
        result = graph.add("SkipLayerNormalization", change, base, *affine, epsilon=norm.eps)
        self._session = graph.open([result], threads=1)

    def forward(self, base: Vectors, *others: Vectors) -> Vectors:
        rows = torch.cat([base, *others], dim=-1).numpy()
        return torch.from_numpy(self._session.run(rows.reshape(-1, rows.shape[-1]))[0].reshape(base.shape))
