"""Equations with absolute values, split into cases that have none."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solver.algebra.expression import (
    Equation,
    Expression,
    Operation,
    Operator,
    Plan,
    apply,
    constant,
    has_unknown,
    rewrite,
)
from solver.limits import Refusal

_MOST_BARS = 3  # each pair doubles the work


@dataclass(frozen=True)
class Case:
    equations: tuple[Equation, ...]
    non_negative: tuple[Expression, ...] = ()  # the case holds only where none of these is below zero


def _open_bars(equations: Sequence[Equation]) -> list[Operation]:
    nodes = Plan(tuple(equations)).nodes()
    bars = (n for n in nodes if isinstance(n, Operation) and n.operator == Operator.ABSOLUTE)
    return list(dict.fromkeys(filter(has_unknown, bars)))


def cases(equations: Sequence[Equation]) -> list[Case]:
    """Return x − 1 = 4 and −(x − 1) = 4 for |x − 1| = 4, and one case where no unknown is between bars."""
    if len(_open_bars(equations)) > _MOST_BARS:
        raise Refusal("unsupported")
    return list(_split(Case(tuple(equations))))


def _split(case: Case) -> Iterator[Case]:
    bars = _open_bars(case.equations)
    if not bars:
        yield case
        return
    (inside,) = bars[0].operands
    for value in (inside, apply(Operator.SUBTRACT, constant(0), inside)):
        yield from _split(Case(_replaced(case.equations, bars[0], value), (*case.non_negative, value)))


def _replaced(equations: tuple[Equation, ...], old: Expression, new: Expression) -> tuple[Equation, ...]:
    return Plan(equations).map(lambda side: rewrite(side, lambda n: new if n == old else n)).equations
