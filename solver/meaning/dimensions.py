"""What a plan's values measure, to catch sums of unlike things and answers of the wrong kind.

A story's rates are not all recognised: "$3 a kilo" may be read as plain money. So a value is known only by
the dimensions that it surely has in its numerator, and two values are unlike only if they share none.
"""

from __future__ import annotations

from collections import Counter

from solver.algebra.expression import Expression, Number, Operation, Operator, Plan
from solver.languages import rules_of
from solver.meaning.interpret import interpreter
from solver.story.problem import Kind, Problem
from solver.units.table import unit_named

_SUMS = (Operator.ADD, Operator.SUBTRACT)
_SAME_KIND = {"cups": "length", "months": "time"}


def _powers_of(name: str, problem: Problem) -> Counter[str]:
    unit = unit_named(name, problem.normal)
    if unit is None or unit.coin:
        return Counter()
    return Counter({"money" if unit.money else _SAME_KIND.get(unit.dimension, unit.dimension): unit.power})


def _powers(node: Expression, problem: Problem) -> Counter[str] | None:
    """Return the power of each dimension, or None where the story leaves it open."""
    if isinstance(node, Number):
        if node.quantity is None:
            return Counter()
        fact, quantity = interpreter(problem).facts[node.quantity], problem.quantities[node.quantity]
        powers = _powers_of(quantity.unit, problem)
        is_plain = quantity.kind != Kind.NUMBER or rules_of(problem.lang).units.is_counted(quantity.unit)
        # A 1 may be a constant, and a bare number anything.
        if quantity.value == 1 or not (powers or is_plain):
            return None
        powers.subtract(_powers_of(fact.per, problem))
        return powers
    if not isinstance(node, Operation) or node.operator == Operator.POWER:
        return None
    left, right = (_powers(node.operands[side], problem) for side in (0, -1))
    if node.operator not in (Operator.MULTIPLY, Operator.DIVIDE):
        return left if left and +left else right
    if left is None or right is None:
        return None
    (left.update if node.operator == Operator.MULTIPLY else left.subtract)(right)
    return left


def _are_unlike(first: Counter[str] | None, second: Counter[str] | None) -> bool:
    return bool(first and second and +first and +second and not (+first).keys() & (+second).keys())


def adds_unlike_things(problem: Problem, plan: Plan) -> bool:
    """Return whether the plan adds metres to kilograms, or the like."""
    sums = [node.operands for node in plan.nodes() if isinstance(node, Operation) and node.operator in _SUMS]
    return any(_are_unlike(_powers(a, problem), _powers(b, problem)) for a, b in sums)


def finds_another_dimension(problem: Problem, plan: Plan) -> bool:
    """Return whether the plan finds a weight where a time is asked for, or the like."""
    return len(plan.asked) == len(problem.questions) and any(
        _are_unlike(_powers(asked, problem), _powers_of(question.unit, problem))
        for asked, question in zip(plan.asked, problem.questions, strict=True)
    )
