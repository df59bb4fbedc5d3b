"""Rewrite a published equation in its text's own numbers, undoing what its author did in the head."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import combinations

from solver.algebra.expression import (
    PI,
    Expression,
    Number,
    Operation,
    Operator,
    Plan,
    apply,
    constant,
    rewrite,
)
from solver.algebra.values import evaluate
from solver.reading.tying import tie_to_story
from solver.story.problem import Kind, Quantity
from solver.units.table import unit_named

_ADD, _SUBTRACT, _MULTIPLY, _DIVIDE = Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE
_ONE, _ROOT = constant(1), constant("0.5")
_SPEED_FACTORS = {Fraction("0.2778"): (1000, 3600), Fraction("3.6"): (3600, 1000)}  # km/h and m/s


class Unlabelled(Exception):
    """Why an example gives no training label."""


def _may_be_in_hundredths(quantity: Quantity) -> bool:
    """25 cents may be written 0.25, but beside 5 nickels or 25 pens that is a coin's worth."""
    unit = unit_named(quantity.unit)
    return not quantity.unit or (unit is not None and not unit.coin)


class Aligner:
    def __init__(self, quantities: Sequence[Quantity], constants: Collection[Fraction]) -> None:
        self._quantities = quantities
        self._values = {quantity.value for quantity in quantities}
        self._shares = [q.value for q in quantities if q.kind in (Kind.PERCENT, Kind.FRACTION, Kind.DISCOUNT)]
        self._compounds = {tuple(map(Fraction, re.findall(r"\d+", q.text))): q.value for q in quantities}
        self._constants = constants
        self._divisible = {q.value for q in quantities if _may_be_in_hundredths(q)}

    def align(self, plan: Plan) -> Plan:
        return tie_to_story(plan.map(self._express), self._quantities)

    def percents_as_ratios(self, plan: Plan) -> Plan:
        """Rewrite a plan that counts in hundredths: (100 - 20) / 100 becomes 1 - 20%."""
        percents = {quantity.value for quantity in self._quantities if quantity.kind == Kind.PERCENT}

        def rescale(node: Expression) -> Expression:
            match node:
                case Number(value) if value / 100 in percents and value not in self._values:
                    return Number(value / 100)
                case Number(value) if value in (100, Fraction(1, 100)) and value not in self._values:
                    return _ONE
                case Operation(Operator.MULTIPLY | Operator.DIVIDE, (left, right)) if right == _ONE:
                    return left
                case Operation(Operator.MULTIPLY, (left, right)) if left == _ONE:
                    return right
            return node

        return plan.map(lambda expression: rewrite(expression, rescale))

    def _stated(self, value: Fraction) -> Fraction | None:
        """The quantity that a literal means; corpora round thirds to a few places."""
        if value in self._values:
            return value
        rounded = value.denominator >= 100
        return next(
            (v for v in self._values if rounded and abs(v - value) < Fraction(6, 10**5) and v > 0.01), None
        )

    def _express(self, node: Expression) -> Expression:
        if isinstance(node, Number):
            return self._literal(node.value)
        if not isinstance(node, Operation):
            return node
        if node.operator == Operator.POWER and node.operands[1] == _ROOT and _ROOT.value in self._constants:
            return apply(Operator.POWER, self._express(node.operands[0]), _ROOT)
        folded = self._fold(node)
        if folded is not None:
            return self._express(folded)
        return Operation(node.operator, tuple(map(self._express, node.operands)))

    def _whole_quantity(self, value: Fraction, *parts: Fraction) -> bool:
        """Whether `parts` are only the digits of a quantity with this value."""
        return value in self._values and not all(part in self._values for part in parts)

    def _fold(self, node: Operation) -> Expression | None:
        match node.operator, node.operands:
            case Operator.DIVIDE, (Number(a), Number(b)) if b and (
                a / b in self._shares or self._whole_quantity(a / b, a)
            ):
                return Number(a / b)
            case Operator.DIVIDE, (Number(a), Number(b)) if b and a < b and self._whole_quantity(a / b, a, b):
                return Number(a / b)
            case Operator.MULTIPLY, (Number(a), Number(b)) if (
                self._whole_quantity(a * b, a, b) and not {a, b} & self._values
            ):
                return Number(a * b)
            case Operator.ADD, (Number(a), Operation(Operator.DIVIDE, (Number(b), Number(c)))) if (
                c and self._whole_quantity(a + b / c, a, b, c)
            ):
                return Number(a + b / c)
            case Operator.ADD, (Operation(Operator.MULTIPLY, (Number(a), Number(factor))), Number(b)) if (
                compound := self._compounds.get((a, b))
            ) and a * factor + b in (compound, compound * factor):  # 4 feet 3 inches as 4 * 12 + 3
                is_small = compound == a * factor + b
                return Number(compound) if is_small else apply(_MULTIPLY, Number(compound), Number(factor))
            case (Operator.DIVIDE, (Operation(Operator.MULTIPLY, (rest, Number(a))), Number(b))) | (
                Operator.MULTIPLY, (Operation(Operator.DIVIDE, (rest, Number(b))), Number(a))
            ) if b and a / b in self._shares and self._whole_quantity(a / b, a, b):  # fmt: skip
                return apply(_MULTIPLY, rest, Number(a / b))
            case Operator.DIVIDE, (rest, Number(b)) if (
                b > 1 and self._whole_quantity(1 / b, b) and rest != _ONE
            ):
                return apply(_MULTIPLY, rest, Number(1 / b))
            case Operator.MULTIPLY, (rest, Number(b)) if (
                b > 1 and 1 / b in self._shares and b not in self._values
            ):
                return apply(_DIVIDE, rest, Number(1 / b))
            case Operator.MULTIPLY, (Number(b), rest) if (
                b > 1 and 1 / b in self._shares and b not in self._values
            ):
                return apply(_DIVIDE, rest, Number(1 / b))
            case Operator.ADD | Operator.SUBTRACT, (rest, Number(b)) if b and self._whole_quantity(-b, b):
                return apply(_SUBTRACT if node.operator == _ADD else _ADD, rest, Number(-b))
        return None

    def _literal(self, value: Fraction) -> Expression:
        if (stated := self._stated(value)) is not None:
            return Number(stated)
        if value in _SPEED_FACTORS:
            return apply(_DIVIDE, *map(constant, _SPEED_FACTORS[value]))
        for share in self._shares:
            if value != Fraction(1, 2) and value in (1 + share, 1 - share) and value.denominator > 1:
                return apply(_ADD if value > 1 else _SUBTRACT, _ONE, Number(share))
        for factor in (100, 1000, 10):  # 35 cents written as 0.35, 6角 as 0.6
            stated_as = (
                self._values if value not in self._constants else self._divisible if factor > 10 else ()
            )
            if value * factor in stated_as and value.denominator > 1:
                return apply(_DIVIDE, Number(value * factor), constant(factor))
        if value in self._constants:
            return Number(value)
        if value < 0:
            return apply(_SUBTRACT, constant(0), self._literal(-value))
        for scale in (10**4, 10**6, 10**8):  # the label counts in 万 or millions
            if value * scale in self._values:
                return Number(value * scale)
        for factor in (100, 1000, 60, 10000, 10):  # a unit converted in the head
            if value / factor in self._values:
                return apply(_MULTIPLY, Number(value / factor), constant(factor))
            if value * factor in self._values:
                return apply(_DIVIDE, Number(value * factor), constant(factor))
        if value.numerator == 1 and Fraction(value.denominator) in self._constants:
            return apply(_DIVIDE, _ONE, constant(value.denominator))
        if value in (99, 999, 9999):  # "the largest three-digit number"
            return apply(_SUBTRACT, self._literal(value + 1), _ONE)
        if value / PI in self._values:
            return apply(_MULTIPLY, Number(PI), Number(value / PI))
        return self._mental_step(value)

    def _mental_step(self, value: Fraction) -> Expression:
        """A step that the labeller did in their head, if just one step gives it."""
        numbers = [Number(v) for v in sorted(self._values, reverse=True) if v > 0]
        steps = [
            apply(operator, a, constant(2))
            for a in numbers
            for operator in (_MULTIPLY, _DIVIDE, Operator.POWER)
        ]
        for a, b in combinations(numbers, 2):
            steps += [apply(operator, a, b) for operator in (_ADD, _SUBTRACT, _MULTIPLY, _DIVIDE)]
        fitting = [step for step in steps if evaluate(step) == value]
        if len(fitting) != 1:
            raise Unlabelled("a number is not in the text")
        return fitting[0]
