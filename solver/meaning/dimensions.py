"""What a plan's values measure, to catch sums of unlike things and answers of the wrong kind.

A story's rates are not all recognised: "$3 a kilo" may be read as plain money. So a value is known only by
the dimensions that it surely has in its numerator, and two values are unlike only if they share none.
"""

from __future__ import annotations

from collections import Counter

from solver.algebra.expression import (
    COMPARISONS,
    Expression,
    Number,
    Operation,
    Operator,
    Plan,
    is_one_of,
    walk,
)
from solver.languages import one_of, rules_of
from solver.meaning.interpret import interpreter
from solver.meaning.measures import need_converting
from solver.story.problem import Kind, Problem
from solver.units.table import is_money, unit_named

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
    return any(
        _are_unlike(_powers(a, problem), _powers(b, problem))
        or any(_is_money(one, problem) and _counts_things(other, problem) for one, other in ((a, b), (b, a)))
        for a, b in sums
    )


def _is_money(node: Expression, problem: Problem) -> bool:
    return (
        isinstance(node, Number)
        and node.quantity is not None
        and is_money(problem.quantities[node.quantity].unit)
    )


def _counts_things(node: Expression, problem: Problem) -> bool:
    """Return whether the node is the 4 of "4 notebooks", which no price has turned into money."""
    if not isinstance(node, Number) or node.quantity is None or node.value <= 2:
        return False
    quantity, rules = problem.quantities[node.quantity], rules_of(problem.lang)
    is_noun = not rules.words.COUNTS_BY_NOUN or one_of(quantity.unit) != quantity.unit
    is_alone = [each.value for each in problem.quantities].count(node.value) == 1
    return is_noun and is_alone and rules.units.is_counted(quantity.unit) and not unit_named(quantity.unit)


def finds_another_dimension(problem: Problem, plan: Plan) -> bool:
    """Return whether the plan finds a weight where a time is asked for, or the like."""
    return len(plan.asked) == len(problem.questions) and any(
        _are_unlike(_powers(asked, problem), _powers_of(question.unit, problem))
        or (_powers_of(question.unit, problem) == Counter(length=2) and _is_a_volume(asked, problem))
        for asked, question in zip(plan.asked, problem.questions, strict=True)
    )


def _is_a_volume(node: Expression, problem: Problem) -> bool:
    """A length that is used twice may once stand for a constant, such as the 4 of four walls."""
    used = [each.quantity for each in walk(node) if isinstance(each, Number) and each.quantity is not None]
    return len(set(used)) == len(used) and _powers(node, problem) == Counter(length=3)


def compares_unlike_things(problem: Problem, plan: Plan) -> bool:
    """Return whether the plan compares money with a weight, m with cm, or a thing with itself."""
    sense = interpreter(problem)
    pairs = [node.operands for node in plan.nodes() if is_one_of(node, COMPARISONS)]
    margins = [
        (asked.operands[0], question.margin.unit)
        for asked, question in zip(plan.asked, problem.questions, strict=False)
        if question.margin and isinstance(asked, Operation)
    ]
    return any(
        a == b
        or _are_unlike(_powers(a, problem), _powers(b, problem))
        or need_converting(sense(a).unit, sense(b).unit)
        for a, b in pairs
    ) or any(
        _are_unlike(_powers(side, problem), _powers_of(unit, problem))
        or need_converting(sense(side).unit, unit)
        for side, unit in margins
    )
