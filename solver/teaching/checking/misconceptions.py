"""The mistakes that teachers know by name, each as the one edit that would undo it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import combinations_with_replacement

from solver.algebra.edits import anywhere
from solver.algebra.expression import Expression, Number, Operation, Operator, apply, constant, rewrite
from solver.teaching.checking.arithmetic import value_of
from solver.teaching.checking.reference import PRODUCTS, SUMS
from solver.teaching.checking.tracing import Trace, as_fraction

Edits = Iterator[tuple[str, Expression]]

_TWO = constant(2)
_SMALLEST_CONVERSION = 7


def misconceptions(trace: Trace, tree: Expression) -> Edits:
    """Yield each misconception that the tree may show, with the tree that is free of it."""
    for edit in (
        _area_and_perimeter,
        _diameter,
        _share_of_another_whole,
        _percent_as_an_amount,
        _unlike_units,
    ):
        yield from anywhere(tree, partial(edit, trace))


def missing_constants(trace: Trace, tree: Expression) -> Edits:
    """Yield the tree with a step that the story does not spell out: a half, a change of unit, one more."""

    def inserted(node: Expression) -> Edits:
        for value in trace.reference.constants | ({Fraction(2)} & trace.reference.used):
            if value == 1:
                yield from (("off_by_one", apply(way, node, constant(1))) for way in SUMS if node is tree)
            elif value >= _SMALLEST_CONVERSION:
                yield from (("mixed_units", apply(way, node, Number(value))) for way in PRODUCTS)
            elif node is tree:
                yield from (("missed_step", apply(way, node, Number(value))) for way in PRODUCTS)

    return anywhere(tree, inserted)


def _lengths(trace: Trace) -> list[Number]:
    amounts = trace.key.story_amounts
    values = {a.value for a in amounts if a.unit and a.unit.dimension == "length" and a.unit.power == 1}
    has_a_bare_side = len(values) == 1 and len(trace.reference.used) == 2  # "12 by 5 metres"
    return [Number(value) for value in sorted(trace.reference.used) if value in values or has_a_bare_side]


def _area_and_perimeter(trace: Trace, node: Expression) -> Edits:
    """15 × 10 for the way round a card, or 2 × (15 + 10) for its area."""
    if not isinstance(node, Operation):
        return
    for a, b in combinations_with_replacement(_lengths(trace)[:4], 2):
        area = apply(Operator.MULTIPLY, a, b)
        perimeter = apply(Operator.MULTIPLY, _TWO, apply(Operator.ADD, a, b))
        if trace.key.has_pi and a == b:
            yield from _area_and_circumference(node, a, Number(trace.key.problem.pi))
        if value_of(node) == value_of(area) and node.operator in (Operator.MULTIPLY, Operator.POWER):
            yield "area_for_perimeter", perimeter
        elif value_of(node) == value_of(perimeter):
            yield "perimeter_for_area", area


def _area_and_circumference(node: Expression, length: Number, pi: Number) -> Edits:
    for radius in (length, apply(Operator.DIVIDE, length, _TWO)):
        area = apply(Operator.MULTIPLY, pi, apply(Operator.POWER, radius, _TWO))
        circumference = apply(Operator.MULTIPLY, pi, apply(Operator.MULTIPLY, radius, _TWO))
        yield from [("area_for_perimeter", circumference)] * (value_of(node) == value_of(area))
        yield from [("perimeter_for_area", area)] * (value_of(node) == value_of(circumference))


def _diameter(trace: Trace, node: Expression) -> Edits:
    """π × 10² for a circle 10 across."""
    if not trace.key.has_pi or not isinstance(node, Operation) or node.operator not in ("*", "^"):
        return
    for length in _lengths(trace):
        halved = rewrite(node, partial(_halved, length))
        yield from [("diameter_for_radius", halved)] * (halved != node)


def _halved(length: Number, node: Expression) -> Expression:
    return apply(Operator.DIVIDE, node, _TWO) if node == length else node


def _is_share(trace: Trace, node: Expression) -> bool:
    value = node.value if isinstance(node, Number) else as_fraction(node)
    shares = {share for share in trace.reference.used if 0 < share < 1}
    return value in shares or any(value == 1 / share for share in shares)


def _share_of_another_whole(trace: Trace, node: Expression) -> Edits:
    """A quarter of all 120 for a quarter of the 80 left, or a rise measured against the new amount."""
    if not isinstance(node, Operation) or node.operator not in PRODUCTS:
        return
    reference, (left, right) = trace.reference, node.operands
    if node.operator == Operator.DIVIDE and trace.key.asks_for_a_share() and isinstance(right, Number):
        others = reference.used - {right.value} if right.value in reference.used else ()
        yield from (("wrong_whole", apply(node.operator, left, Number(value))) for value in others)
    for whole, share in ((left, right), (right, left))[: 1 + (node.operator == Operator.MULTIPLY)]:
        if isinstance(whole, Number) and whole.value in reference.used and _is_share(trace, share):
            part = abs(float(value_of(node) or 0))
            if any(math.isclose(abs(slope), part) for answer in reference.answers for slope in answer.slopes):
                continue  # the answer moves with this very part, so the share is of this whole
            rests = [pair[0] for pair in reference.operands_of(Operator.MULTIPLY)] + reference.goals[:30]
            for goal in (each for each in rests if each.value > 1 and len(each.support) > 1):
                is_rest = goal.value < whole.value and not any(map(goal.equals, reference.answers))
                other = Number(Fraction(goal.value).limit_denominator(10**6))
                yield "share_of_whole" if is_rest else "wrong_whole", apply(node.operator, other, share)


def _unlike_units(trace: Trace, node: Expression) -> Edits:
    """2.5 + 800 for 2.5 km and 800 m."""
    units = {amount.value: amount.unit for amount in trace.key.story_amounts}
    if isinstance(node, Operation) and node.operator in SUMS:
        left, right = node.operands
        first, second = (units.get(n.value) if isinstance(n, Number) else None for n in (left, right))
        if first and second and first != second and first.measures_like(second):
            factor = constant(first.size / second.size)
            yield "mixed_units", apply(node.operator, apply(Operator.MULTIPLY, left, factor), right)
            yield "mixed_units", apply(node.operator, left, apply(Operator.DIVIDE, right, factor))


def _percent_as_an_amount(trace: Trace, node: Expression) -> Edits:
    """80 − 25 for 25% off 80."""
    if isinstance(node, Operation) and node.operator in SUMS and isinstance(node.operands[1], Number):
        whole, taken = node.operands[0], node.operands[1].value
        for share in (s for s in trace.reference.used if 0 < s < 1 and taken in (s, 100 * s)):
            yield (
                "share_as_amount",
                apply(node.operator, whole, apply(Operator.MULTIPLY, whole, Number(share))),
            )
