"""The goal-driven tree decoder.

A goal looks at the text and is either met by a number, or split by an operator into sub-goals. The
right sub-goal is set only once the left one is finished, and knows that finished subtree.
"""

from __future__ import annotations

from collections.abc import Sequence

import torch
from jaxtyping import Bool, Float
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from solver.models.decoders.base import log_probability_of
from solver.models.decoders.goal_steps import Vectors
from solver.models.decoders.memory import Memory
from solver.models.decoders.top_down import TopDownDecoder
from solver.models.encoders.base import Encoding, padded
from solver.models.grammar import FIRST_CONSTANT, FIRST_UNKNOWN, NONE, Grammar
from solver.models.targets import Sample


class _Update(nn.Module):
    """A gated, residual change of a vector in the light of other vectors."""

    def __init__(self, width: int, others: int, hidden: int, dropout: float) -> None:
        super().__init__()
        self.mix = nn.Linear(width * (1 + others), 2 * hidden)
        self.out = nn.Linear(hidden, width)
        self.dropout = nn.Dropout(dropout)
        self.norm = nn.LayerNorm(width)

    def forward(self, base: Vectors, *others: Vectors) -> Vectors:
        gate, value = self.mix(torch.cat([base, *others], dim=-1)).chunk(2, dim=-1)
        return self.norm(base + self.dropout(self.out(nn.functional.silu(gate) * value)))


class GoalTreeDecoder(TopDownDecoder):
    def __init__(self, grammar: Grammar, width: int, heads: int, dropout: float = 0.1) -> None:
        super().__init__(grammar)
        symbols = len(grammar.symbols)
        self.heads = heads
        self.symbols = nn.Parameter(torch.randn(symbols, width))
        self.pool = nn.Sequential(nn.Linear(width, width), nn.LayerNorm(width))
        self.query = nn.Linear(width, width)
        self.key_value = nn.Linear(width, 2 * width)
        self.read = _Update(width, 1, width, dropout)
        self.left = _Update(width, 1, width, dropout)
        self.right = _Update(width, 2, width, dropout)
        self.merge = _Update(width, 2, width, dropout)
        self.symbol_scores = nn.Linear(width, symbols)
        self.pointer_query = nn.Linear(width, width)
        self.pointer_key = nn.Linear(width, width)
        self.pointer_used = nn.Parameter(0.3 * torch.randn(width))
        self.pointer_score = nn.Linear(width, 1)
        self.relevance = nn.Linear(width, 1)
        self.pending = nn.Linear(width, width)
        for parameter in self.pending.parameters():
            nn.init.zeros_(parameter)
        self.confidence = nn.Sequential(nn.Linear(width + 2, width // 4), nn.GELU(), nn.Linear(width // 4, 1))

    def _split_heads(self, vectors: Tensor) -> Tensor:
        return vectors.unflatten(-1, (self.heads, -1)).transpose(1, 2)

    def _attend(self, goals: Tensor, keys: Tensor, values: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        scores = self._split_heads(self.query(goals)) @ keys.transpose(-1, -2) * keys.size(-1) ** -0.5
        weights = scores.float().masked_fill(~mask[:, None, None], -torch.inf).softmax(-1)
        return (weights @ values).transpose(1, 2).flatten(2).float(), weights.mean(1)

    def remember(self, encoding: Encoding) -> Memory:
        mask = encoding.mask
        keys, values = (
            self._split_heads(half).contiguous() for half in self.key_value(encoding.states).chunk(2, -1)
        )
        symbols = self.symbols.expand(len(mask), -1, -1)
        # An unknown means something else in each story, so it too looks at the text.
        unknowns = symbols[:, FIRST_UNKNOWN:FIRST_CONSTANT]
        unknowns = unknowns + self._attend(unknowns, keys, values, mask)[0]
        parts = [symbols[:, :FIRST_UNKNOWN], unknowns, symbols[:, FIRST_CONSTANT:], encoding.quantities]
        root = self.pool(encoding.root).float()
        relevance = self.relevance(encoding.quantities).float()
        pending = relevance.sigmoid() * self.pending(encoding.quantities)
        pointer_keys = self.pointer_key(encoding.quantities)
        embeddings = torch.cat(parts, dim=1)
        offered = mask.new_ones(embeddings.shape[:2])
        return Memory(keys, values, mask, root, embeddings, pointer_keys, offered, relevance[..., 0], pending)

    @staticmethod
    def remind(
        goals: Vectors,
        pending: Float[Tensor, "*#node quantity width"],
        unused: Bool[Tensor, "*node quantity"],
    ) -> Vectors:
        """Attention averages and so cannot count. A sum tells a goal how much is still to be placed."""
        return goals + (unused[..., None] * pending).sum(-2)

    def look(
        self, goals: Float[Tensor, "batch node width"], memory: Memory
    ) -> tuple[Float[Tensor, "batch node width"], Float[Tensor, "batch node token"]]:
        """The context of each goal, and its attention averaged over the heads."""
        return self._attend(goals, memory.keys, memory.values, memory.mask)

    def choose(
        self,
        states: Vectors,
        pointer_keys: Float[Tensor, "*#node quantity width"],
        used: Bool[Tensor, "*node quantity"],
        allowed: Bool[Tensor, "*node choice"],
    ) -> tuple[Float[Tensor, "*node choice"], Float[Tensor, "*node"]]:
        meeting = (
            self.pointer_query(states).unsqueeze(-2) + pointer_keys + used[..., None] * self.pointer_used
        )
        pointers = self.pointer_score(nn.functional.gelu(meeting)).squeeze(-1)
        scores = torch.cat([self.symbol_scores(states), pointers], dim=-1).float()
        log_probabilities = scores.masked_fill(~allowed, -torch.inf).log_softmax(-1)
        # Detached: the confidence branch judges the choice and must not bend it.
        leaders = log_probabilities.detach().topk(2).values.exp()
        confidence = self.confidence(torch.cat([states.detach(), 4 * leaders - 2], dim=-1))
        return log_probabilities, confidence.squeeze(-1).float()

    def losses(self, memory: Memory, batch: Sequence[Sample]) -> tuple[Tensor, Tensor]:
        return self.graded(memory, batch, *self.forced(memory, batch))

    def graded(
        self, memory: Memory, batch: Sequence[Sample], scores: Tensor, confidence: Tensor, right: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The losses of what `forced` gave."""
        leads = right.gather(1, scores.argmax(-1, keepdim=True)).squeeze(1)
        confidence_loss = binary_cross_entropy_with_logits(confidence, leads.float(), reduction="sum")
        return -log_probability_of(right, scores).sum(), confidence_loss + self._relevance_loss(memory, batch)

    def _relevance_loss(self, memory: Memory, batch: Sequence[Sample]) -> Tensor:
        """An unanswerable problem has no tree to say which of its quantities matter."""
        first, device = self.grammar.first_pointer, memory.relevance.device
        needed = padded(
            [[first + i in s.tree for i in range(len(s.tokens.slots))] for s in batch], 0, device, torch.float
        )
        known = padded([[s.tree != [NONE]] * len(s.tokens.slots) for s in batch], 0, device, torch.float)
        return binary_cross_entropy_with_logits(memory.relevance, needed, known, reduction="sum")
