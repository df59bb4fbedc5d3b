"""The grammar as look-up tables, so that a search can follow it without leaving the device."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import torch
from jaxtyping import Bool, Int
from torch import Tensor

from solver.limits import MAX_QUANTITIES, MAX_UNKNOWNS
from solver.models.grammar import Cursor, Grammar, Role, arity

ROLES = list(Role)
_COUNTS = range(MAX_UNKNOWNS + 1)


@dataclass(frozen=True)
class GrammarTables:
    arity: Int[Tensor, " token"]
    allowed: Bool[Tensor, "role unknowns equations token"]
    effects: Int[Tensor, "role token 4"]  # the first and last child's role, unknowns named, equations begun


def situation(cursor: Cursor) -> int:
    """The cursor's row in `allowed`, once its first three axes are flattened."""
    return (ROLES.index(cursor.open[-1]) * len(_COUNTS) + cursor.unknowns) * len(_COUNTS) + cursor.equations


@lru_cache(maxsize=16)
def grammar_tables(grammar: Grammar, device: torch.device) -> GrammarTables:
    tokens = range(grammar.first_pointer + MAX_QUANTITIES)
    allowed = [
        grammar.allowed(Cursor((role,), unknowns, equations), MAX_QUANTITIES)
        for role, unknowns, equations in product(ROLES, _COUNTS, _COUNTS)
    ]

    def effect(role: Role, token: int) -> list[int]:
        after = Cursor((role,)).after(token)
        children = [ROLES.index(child) for child in after.open] or [0]
        return [children[-1], children[0], after.unknowns, after.equations]

    return GrammarTables(
        torch.tensor([arity(token) for token in tokens], device=device),
        torch.tensor(allowed, device=device).view(len(ROLES), len(_COUNTS), len(_COUNTS), -1),
        torch.tensor([[effect(role, token) for token in tokens] for role in ROLES], device=device),
    )
