"""What a comparison in a plan finds beside its value: a verdict, or the operands that win."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from solver.algebra.expression import COMPARISONS, EXTREMES, Expression, Operation, Operator, is_one_of
from solver.algebra.values import Value, approximate, evaluate, rounds_to


@dataclass(frozen=True)
class Comparison:
    operator: Operator
    sides: tuple[Expression, ...]
    values: tuple[Fraction, ...]

    @property
    def holds(self) -> bool:
        """A claim of 3.33 for 10/3 counts as right."""
        first, second = self.values[:2]
        if self.operator == Operator.SAME:
            return rounds_to(first, second, announced=False)
        return (first <= second) == (self.operator == Operator.AT_MOST)

    @property
    def winners(self) -> list[int]:
        best = max(self.values) if self.operator == Operator.LARGER else min(self.values)
        return [side for side, value in enumerate(self.values) if value == best]

    @property
    def ranked(self) -> list[int]:
        """The sides from the largest value to the smallest."""
        return sorted(range(len(self.sides)), key=lambda side: -self.values[side])

    @property
    def decision(self) -> Operator | bool:
        return self.operator if self.operator in EXTREMES else self.holds

    @property
    def finding(self) -> object:
        """What two comparisons share if they say the same."""
        return self.decision, tuple(sorted(self.values))


def _sides(node: Expression, operator: Operator) -> list[Expression]:
    if isinstance(node, Operation) and node.operator == operator:
        return [side for operand in node.operands for side in _sides(operand, operator)]
    return [node]


def comparison_at(node: Expression, unknowns: Mapping[int, Value] | None = None) -> Comparison | None:
    """The largest of three is one comparison with three sides."""
    if not is_one_of(node, COMPARISONS):
        return None
    sides = _sides(node, node.operator) if node.operator in EXTREMES else node.operands
    return Comparison(node.operator, tuple(sides), tuple(approximate(evaluate(s, unknowns)) for s in sides))
