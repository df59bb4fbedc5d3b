"""Semantic alignment (Qin et al. 2020): a subtree should mean the same as the words that it attends to."""

from __future__ import annotations

from collections.abc import Sequence

from torch import Tensor, nn

from solver.models.grammar import arity

_WEIGHT = 0.025  # small, since it only regularises


class SemanticAlignment(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.of_tree, self.of_text = (
            nn.Sequential(nn.Linear(width, width), nn.Tanh(), nn.Linear(width, width)) for _ in range(2)
        )

    def forward(self, subtrees: Tensor, contexts: Tensor, trees: Sequence[Sequence[int]]) -> Tensor:
        """Return the mean distance at each tree's operators, summed over the trees."""
        operators = [[arity(token) > 0 for token in tree] for tree in trees]
        shares = [is_operator / max(1, sum(tree)) for tree in operators for is_operator in tree]
        distances = (self.of_tree(subtrees) - self.of_text(contexts)).float().norm(dim=-1)
        return _WEIGHT * (distances * distances.new_tensor(shares)).sum()
