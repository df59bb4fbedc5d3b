"""The decoders that split goals. They share one beam search and one way of scoring known trees."""

from __future__ import annotations

from collections.abc import Sequence

from torch import Tensor

from solver.models.beam import Beam
from solver.models.decoders.base import log_probability_of, right_tokens
from solver.models.decoders.forcing import score_trees
from solver.models.decoders.goal_steps import GoalSteps
from solver.models.decoders.memory import Memory
from solver.models.encoders.tokens import Tokens
from solver.models.search import BEAM_WIDTH, beam_search
from solver.models.targets import Sample


class TopDownDecoder(GoalSteps):
    beam = BEAM_WIDTH

    def forced(self, memory: Memory, batch: Sequence[Sample]) -> tuple[Tensor, Tensor, Tensor]:
        """`choose` at every node of the gold trees, and which tokens are right there."""
        trees, quantities = [s.tree for s in batch], [len(s.tokens.slots) for s in batch]
        scores, confidence = score_trees(self, memory, self.grammar, trees, quantities)
        return scores, confidence, right_tokens([tokens for s in batch for tokens in s.right], scores)

    def losses(self, memory: Memory, batch: Sequence[Sample]) -> tuple[Tensor, Tensor]:
        scores, _, right = self.forced(memory, batch)
        return -log_probability_of(right, scores).sum(), scores.new_zeros(())

    def search(self, memory: Memory, batch: Sequence[Tokens], prefix: Sequence[int] = ()) -> list[Beam]:
        quantities = [len(tokens.slots) for tokens in batch]
        return beam_search(self, memory, self.grammar, quantities, [prefix] * len(batch), self.beam)
