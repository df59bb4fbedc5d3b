"""The decoders that split goals. They share one beam search and one way of scoring known trees."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from jaxtyping import Bool, Float
from torch import Tensor

from solver.models.beam import Beam
from solver.models.decoders.base import Decoder, log_probability_of, right_tokens
from solver.models.decoders.forcing import score_trees
from solver.models.decoders.memory import Memory
from solver.models.encoders.tokens import Tokens
from solver.models.search import BEAM_WIDTH, beam_search
from solver.models.targets import Sample

Vectors = Float[Tensor, "*node width"]


class TopDownDecoder(Decoder):
    beam = BEAM_WIDTH
    state_parts = 1  # how many times wider a state is than a goal
    read: Callable[[Vectors, Vectors], Vectors]  # a goal and its context give its state
    left: Callable[[Vectors, Vectors], Vectors]  # a state and its operator give the left goal
    right: Callable[[Vectors, Vectors, Vectors], Vectors]  # and with the left subtree, the right goal
    merge: Callable[[Vectors, Vectors, Vectors], Vectors]  # an operator and two subtrees give a subtree

    @staticmethod
    def remind(
        goals: Vectors,
        pending: Float[Tensor, "*#node quantity width"],
        unused: Bool[Tensor, "*node quantity"],
    ) -> Vectors:
        return goals

    def look(
        self, goals: Float[Tensor, "batch node width"], memory: Memory
    ) -> tuple[Float[Tensor, "batch node width"], Float[Tensor, "batch node token"]]:
        """The context of each goal, and its attention."""
        raise NotImplementedError

    def choose(
        self,
        states: Vectors,
        pointer_keys: Float[Tensor, "*#node pointer width"],
        used: Bool[Tensor, "*node quantity"],
        allowed: Bool[Tensor, "*node choice"],
    ) -> tuple[Float[Tensor, "*node choice"], Float[Tensor, "*node"]]:
        """Log-probabilities of the tokens, and the logit that the likeliest one is right."""
        raise NotImplementedError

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
