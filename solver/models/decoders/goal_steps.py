"""The steps by which a decoder splits goals. Searching and scoring call only these."""

from __future__ import annotations

from collections.abc import Callable

from jaxtyping import Bool, Float
from torch import Tensor

from solver.models.decoders.base import Decoder
from solver.models.decoders.memory import Memory

Vectors = Float[Tensor, "*node width"]


class GoalSteps(Decoder):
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
