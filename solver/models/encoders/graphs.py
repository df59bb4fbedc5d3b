"""The encoder of GET: a BiLSTM, then graph convolutions over the dependencies and over the quantities."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

import torch
from jaxtyping import Float
from torch import Tensor, nn

from solver.models.dropout import Dropout
from solver.models.encoders.base import Encoder, Encoding, pooled
from solver.models.encoders.recurrent import Bidirectional, Grid, WordVectors
from solver.models.encoders.tokens import Tokens

Graph = Literal["dependency", "quantity"]
Residual = Literal["graphs", "lstm"]  # what is added to the normalised output of the graphs


def _edges(tokens: Tokens, graph: Graph, directed: bool) -> list[tuple[int, int]]:
    """Each as the token that listens and the token that it hears."""
    if graph == "dependency":
        down = [(head, word) for head, word, _ in tokens.edges]
        return down if directed else [*down, *((word, head) for head, word in down)]
    ranks = [(slot, rank) for slot, (_, _, rank) in zip(tokens.slots, tokens.features, strict=True)]
    return [(larger, smaller) for larger, above in ranks for smaller, below in ranks if above < below]


def _adjacency(
    batch: Sequence[Tokens], graph: Graph, directed: bool, like: Grid
) -> Float[Tensor, "batch token token"]:
    """With a loop at each token, and rows that sum to one."""
    edges = [(row, *edge) for row, tokens in enumerate(batch) for edge in _edges(tokens, graph, directed)]
    matrix = torch.eye(like.size(1), device=like.device).repeat(len(batch), 1, 1)
    matrix[torch.tensor(edges, dtype=torch.long, device=like.device).view(-1, 3).unbind(1)] = 1
    return matrix / matrix.sum(-1, keepdim=True)


class _Convolutions(nn.Module):
    def __init__(self, width: int, inner: int) -> None:
        super().__init__()
        self.first, self.second = nn.Linear(width, inner), nn.Linear(inner, inner)

    def forward(self, states: Grid, adjacency: Tensor) -> Grid:
        return (adjacency @ self.second((adjacency @ self.first(states)).relu())).relu()


class GraphEncoder(Encoder):
    graphs: tuple[Graph, ...]

    def __init__(
        self,
        vectors: WordVectors,
        recurrent: Bidirectional,
        width: int,
        graphs: Sequence[Graph],
        dropout: float,
        directed: bool,
        residual: Residual,
    ) -> None:
        super().__init__()
        self._directed, self._residual = directed, residual
        self.vectors, self.recurrent, self.graphs = vectors, recurrent, tuple(dict.fromkeys(graphs))
        self.convolutions = nn.ModuleList(
            _Convolutions(width, width // len(self.graphs)) for _ in self.graphs
        )
        self.feed_forward = nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Linear(width, width))
        self.dropout, self.pool = Dropout(dropout), nn.Linear(width, width)
        self.graph_norm, self.feed_forward_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        for norm in (self.graph_norm, self.feed_forward_norm):
            nn.init.constant_(norm.weight, 0.1)  # at 1 they would drown the BiLSTM's small states

    def forward(self, batch: Sequence[Tokens]) -> Encoding:
        vectors, mask = self.vectors(batch)
        states = self.recurrent(vectors, mask)[0]
        heard = [
            convolve(states, _adjacency(batch, graph, self._directed, states))
            for graph, convolve in zip(self.graphs, self.convolutions, strict=True)
        ]
        if heard:
            joined = torch.cat(heard, -1)
            states = (joined if self._residual == "graphs" else states) + self.graph_norm(joined)
        states = states + self.feed_forward_norm(self.feed_forward(self.dropout(states)))
        return Encoding.of(batch, states, mask, self.pool(pooled(states, mask, "min")))
