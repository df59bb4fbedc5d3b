"""The decoder of GTS (Xie and Sun, 2019): additive attention, and gated layers for goals and subtrees."""

from __future__ import annotations

import torch
from torch import Tensor, nn

from solver.models.decoders.goal_steps import Vectors
from solver.models.decoders.memory import Memory
from solver.models.decoders.top_down import TopDownDecoder
from solver.models.dropout import Dropout
from solver.models.encoders.base import Encoding
from solver.models.grammar import NONE, Grammar


class Gated(nn.Module):
    """sigmoid(W x) × tanh(W' x), where x is its inputs joined."""

    def __init__(self, inputs: int, width: int, dropout: float) -> None:
        super().__init__()
        self.dropout, self.mix = Dropout(dropout), nn.Linear(inputs, 2 * width)

    def forward(self, *parts: Vectors) -> Vectors:
        gate, value = self.mix(self.dropout(torch.cat(parts, -1))).float().chunk(2, -1)
        return gate.sigmoid() * value.tanh()


class _SubGoal(nn.Module):
    """The parent hands down a vector. The goal is made of it and, on the right, of the left subtree."""

    def __init__(self, width: int, siblings: int, dropout: float) -> None:
        super().__init__()
        self.hand_down = Gated(3 * width, width, dropout)
        self.finish = Gated((1 + siblings) * width, width, dropout)

    def forward(self, state: Vectors, operator: Vectors, *sibling: Vectors) -> Vectors:
        return self.finish(self.hand_down(state, operator), *sibling)


class GtsDecoder(TopDownDecoder):
    state_parts = 2

    def __init__(self, grammar: Grammar, width: int, dropout: float, beam: int) -> None:
        super().__init__(grammar)
        self.beam = beam
        self.symbols = nn.Parameter(0.5 * torch.randn(len(grammar.symbols), width))
        self.dropout = Dropout(dropout)
        self.attention_key, self.attention_query = nn.Linear(width, width), nn.Linear(width, width, False)
        self.choice_key, self.choice_query = nn.Linear(width, width), nn.Linear(2 * width, width, False)
        self.attention_score, self.choice_score = nn.Linear(width, 1, False), nn.Linear(width, 1, False)
        self.read = lambda goals, context: torch.cat([goals, context], -1)
        self.left, self.right = _SubGoal(width, 0, dropout), _SubGoal(width, 1, dropout)
        self.merge = Gated(3 * width, width, dropout)

    def symbols_of(self, encoding: Encoding) -> Tensor:
        return self.symbols.expand(len(encoding.mask), -1, -1)

    def remember(self, encoding: Encoding) -> Memory:
        embeddings = torch.cat([self.symbols_of(encoding), encoding.quantities], 1)
        offered = torch.arange(embeddings.size(1), device=embeddings.device) != NONE
        nothing = torch.zeros_like(encoding.quantities[..., :1])
        return Memory(
            self.attention_key(encoding.states),
            encoding.states,
            encoding.mask,
            encoding.root,
            embeddings,
            self.choice_key(self.dropout(embeddings)),
            offered.expand(len(embeddings), -1),
            nothing[..., 0],
            nothing,
        )

    def look(self, goals: Tensor, memory: Memory) -> tuple[Tensor, Tensor]:
        meeting = self.attention_query(goals)[:, :, None] + memory.keys[:, None]
        scores = _weighed(meeting.tanh(), self.attention_score)
        weights = scores.masked_fill(~memory.mask[:, None], -torch.inf).softmax(-1)
        return (weights @ memory.values).float(), weights

    def scores(self, states: Vectors, keys: Tensor) -> Tensor:
        meeting = self.choice_query(self.dropout(states)).unsqueeze(-2) + keys
        return _weighed(meeting.tanh(), self.choice_score)

    def choose(
        self, states: Vectors, pointer_keys: Tensor, used: Tensor, allowed: Tensor
    ) -> tuple[Tensor, Tensor]:
        scores = self.scores(states, pointer_keys).masked_fill(~allowed, -torch.inf).log_softmax(-1)
        return scores, scores.detach().amax(-1).exp().logit(1e-6)  # GTS has no confidence branch


def _weighed(vectors: Tensor, score: nn.Linear) -> Tensor:
    """The same as `score(vectors)`, whose backward pass is slow with one output."""
    return (vectors * score.weight[0].to(vectors.dtype)).sum(-1).float()
