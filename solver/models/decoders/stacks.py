"""The open operators of every hypothesis in a search, and the goal that each hypothesis meets next.

A stack is a linked list of frames. Frames never change, so hypotheses share them without copying.
"""

from __future__ import annotations

from collections.abc import Callable

import torch
from jaxtyping import Bool, Float, Int
from torch import Tensor

from solver.models.decoders.goal_steps import GoalSteps

_LABEL, _LEFT, _STATE = range(3)  # the state may fill several rows
_BELOW, _ROLE, _WAITING, _UNARY, _DEPTH = range(5)


class Stacks:
    """With `eager`, the host looks at which rows need work. Without, it never waits for the device."""

    def __init__(self, decoder: GoalSteps, capacity: int, like: Tensor, eager: bool) -> None:
        self._decoder, self._eager = decoder, eager
        self._vectors = like.new_empty(capacity + 1, _STATE + decoder.state_parts, like.size(-1))
        self._links = like.new_empty(capacity + 1, 5, dtype=torch.long)
        self._vectors[0], self._links[0] = 0, 0  # the floor of every stack
        self._size = 1
        self._depth = 0  # no stack is deeper

    def measure(self, tops: Int[Tensor, " row"]) -> None:
        """Waits for the device, to spare later steps the merges that no stack can need."""
        if not self._eager:
            self._depth = int(self._links[tops, _DEPTH].max())

    def _where(self, rows: Tensor, otherwise: Tensor, compute: Callable[[Tensor | slice], Tensor]) -> Tensor:
        if not self._eager:
            return torch.where(rows[:, None], compute(slice(None)), otherwise)
        chosen = rows.nonzero()[:, 0]
        return otherwise.index_copy(0, chosen, compute(chosen)) if len(chosen) else otherwise

    def _merged(self, tops: Tensor, subtrees: Tensor, closing: Tensor) -> Tensor:
        def merge(rows: Tensor | slice) -> Tensor:
            frames, last = self._vectors[tops[rows]], subtrees[rows]
            first = torch.where(self._links[tops[rows], _UNARY, None] > 0, last, frames[:, _LEFT])
            return self._decoder.merge(frames[:, _LABEL], first, last)

        return self._where(closing, subtrees, merge)

    def _close(self, tops: Tensor, subtrees: Tensor, closing: Tensor) -> tuple[Tensor, Tensor]:
        """Merge each leaf upwards, as far as the next operator that lacks its right operand."""
        for _ in range(self._depth):
            links = self._links[tops]
            closing = closing & (links[:, _WAITING] == 0)
            if self._eager and not closing.any():
                break
            subtrees = self._merged(tops, subtrees, closing)
            tops = torch.where(closing, links[:, _BELOW], tops)
        return tops, subtrees

    def advance(
        self,
        tops: Int[Tensor, " row"],
        states: Float[Tensor, "row state"],
        labels: Float[Tensor, "row width"],
        arities: Int[Tensor, " row"],
        child_roles: Int[Tensor, "row 2"],
        alive: Bool[Tensor, " row"],
    ) -> tuple[Int[Tensor, " row"], Float[Tensor, "row width"], Int[Tensor, " row"]]:
        """The new tops, and the next goals with their roles. Rows that are not alive get filler."""
        opens, leaf = alive & (arities > 0), alive & (arities == 0)
        tops, subtrees = self._close(tops, labels, leaf)
        frames, links = self._vectors[tops], self._links[tops]
        frames[:, _LEFT] = subtrees
        opened = torch.cat([labels, labels, states], 1).view_as(frames)
        frames = torch.where(opens[:, None, None], opened, frames)
        pushed = torch.stack([tops, child_roles[:, 1], arities - 1, 2 - arities, links[:, _DEPTH] + 1], 1)
        roles = torch.where(opens, child_roles[:, 0], links[:, _ROLE])
        links[:, _WAITING] = 0
        start, self._size = self._size, self._size + len(tops)
        self._vectors[start : self._size] = frames
        self._links[start : self._size] = torch.where(opens[:, None], pushed, links)
        self._depth += 1
        goals = self._where(opens, labels, lambda rows: self._decoder.left(states[rows], labels[rows]))
        parts = frames[:, _STATE:].flatten(1), frames[:, _LABEL], frames[:, _LEFT]
        goals = self._where(leaf, goals, lambda rows: self._decoder.right(*(part[rows] for part in parts)))
        return torch.arange(start, self._size, device=tops.device), goals, roles
