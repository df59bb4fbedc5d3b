"""What a story says, beside its equation, that tells two roots apart."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from solver.algebra.expression import Expression, Number, Operation, Operator, Plan, has_unknown, is_one_of
from solver.algebra.values import Value, approximate, evaluate

Unknowns = dict[int, Value]


@dataclass(frozen=True)
class StatedLimit:
    """A wall's length or a lowest price. Which amount it limits shows only in the plan."""

    quantity: int
    value: Fraction
    is_upper: bool
    alike: frozenset[int]  # the story's quantities in its unit
    is_like_the_answer: bool
    is_on_the_answer: bool

    def kept_by(self, plan: Plan, roots: Sequence[Unknowns]) -> list[bool]:
        """Return for each root whether it keeps the limit. All do, if it is unclear which does."""
        limited = plan.asked[:1] if self.is_on_the_answer else self._amounts(plan)
        verdicts = {tuple(self._allows(evaluate(amount, root)) for root in roots) for amount in limited}
        telling = [each for each in verdicts if any(each) and not all(each)]
        is_clear = len(telling) == 1 and self.quantity not in plan.quantities()
        return list(telling[0]) if is_clear else [True] * len(roots)

    def _allows(self, value: Value) -> bool:
        return approximate(value) <= self.value if self.is_upper else approximate(value) >= self.value

    def _amounts(self, plan: Plan) -> list[Expression]:
        own = [factor for factor in _factors(plan) if _first_quantity(factor) in self.alike]
        return own + list(plan.asked[:1]) * self.is_like_the_answer


def _first_quantity(node: Expression) -> int | None:
    """A sum has the unit of the amount that it starts from."""
    while isinstance(node, Operation):
        node = node.operands[0]
    return node.quantity if isinstance(node, Number) else None


def _factors(plan: Plan) -> list[Expression]:
    """Return the amounts whose product makes an equation quadratic, such as a price and a number sold."""
    products = (node for node in plan.nodes() if is_one_of(node, (Operator.MULTIPLY,)))
    return [factor for node in products if all(map(has_unknown, node.operands)) for factor in node.operands]


def are_mirrored(plan: Plan, roots: Sequence[Unknowns]) -> bool:
    """Return whether the roots give one rectangle or one pair of numbers, named both ways round."""
    pairs = {tuple(sorted(approximate(evaluate(each, root)) for each in _factors(plan))) for root in roots}
    return len(pairs) == 1 and pairs != {()}
