"""Linear inequalities in one unknown, solved exactly."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from solver.algebra.expression import Expression, Operation, Operator, has_unknown
from solver.algebra.values import evaluate
from solver.limits import Refusal

REVERSED = {"<": ">", "≤": "≥", ">": "<", "≥": "≤"}


@dataclass(frozen=True)
class Inequality:
    left: Expression
    relation: str  # a key of `REVERSED`
    right: Expression

    def collected(self) -> tuple[Fraction, Fraction]:
        """Return the a and b of the same inequality as ax < b. Raises `Refusal` unless it is linear."""
        at_zero, at_one = (
            evaluate(self.left, {0: x}) - evaluate(self.right, {0: x}) for x in map(Fraction, "01")
        )
        if not (isinstance(at_zero, Fraction) and isinstance(at_one, Fraction)):
            raise Refusal("unsupported")
        return at_one - at_zero, -at_zero


@dataclass(frozen=True)
class Limit:
    """The unknown stands in this relation to the value."""

    relation: str
    value: Fraction

    @property
    def is_upper(self) -> bool:
        return self.relation in "<≤"

    def allows(self, value: Fraction) -> bool:
        return self.relation in "≤≥" if value == self.value else (value < self.value) == self.is_upper


def _is_linear(node: Expression) -> bool:
    if not isinstance(node, Operation) or not has_unknown(node):
        return True
    left, right = node.operands[0], node.operands[-1]
    allowed = {
        Operator.ADD: True,
        Operator.SUBTRACT: True,
        Operator.MULTIPLY: not (has_unknown(left) and has_unknown(right)),
        Operator.DIVIDE: not has_unknown(right),
    }
    return allowed.get(node.operator, False) and _is_linear(left) and _is_linear(right)


def limit_of(inequality: Inequality) -> Limit:
    if not (_is_linear(inequality.left) and _is_linear(inequality.right)):
        raise Refusal("unsupported")
    slope, rest = inequality.collected()
    if not slope:
        raise Refusal("always_true" if Limit(inequality.relation, rest).allows(slope) else "never_true")
    return Limit(inequality.relation if slope > 0 else REVERSED[inequality.relation], rest / slope)


def solve_together(inequalities: Sequence[Inequality]) -> list[Limit]:
    """Return the tightest lower limit and then the tightest upper one, of those that there are."""
    limits = list(map(limit_of, inequalities))
    lower = sorted(
        (each for each in limits if not each.is_upper), key=lambda each: (each.value, each.relation == ">")
    )
    upper = sorted(
        (each for each in limits if each.is_upper), key=lambda each: (each.value, each.relation == "≤")
    )
    kept = lower[-1:] + upper[:1]
    if len(kept) == 2 and not all(each.allows((kept[0].value + kept[1].value) / 2) for each in kept):
        raise Refusal("never_true")
    return kept
