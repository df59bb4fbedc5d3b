"""Recognise the first lines of a mental method, where an easier number stands in for the story's.

24 × 10 is a piece of 24 × 13, because it would be a goal if the 10 were 13.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from solver.algebra.expression import Expression, Number, Operation, Operator, walk
from solver.story.problem import Kind
from solver.teaching.checking.amounts import HALF_DAY
from solver.teaching.checking.arithmetic import value_of
from solver.teaching.checking.reference import PRODUCTS, ROUNDINGS, SUMS
from solver.teaching.checking.slopes import Sloped, combine, distinct
from solver.teaching.checking.tracing import Trace, as_fraction, numbers_of
from solver.teaching.checking.working import Calculation

_SCALINGS = (2, 10, 100)
_MOST_READINGS = 16


def _place_values(number: Fraction) -> set[Fraction]:
    """Return the number rounded each way at each place, what that leaves, and each digit's worth."""
    found = set()
    for step in (Fraction(10) ** power for power in range(-1, 7)):
        down = math.floor(number / step) * step
        if down and down != number:
            found |= {down, down + step, number - down, down + step - number}
        found |= {down % (10 * step)} | ({10 * step} if 8 * step <= number < 10 * step else set())
    return found - {Fraction(0), number}


def _lands_on_a_round_number(calculation: Calculation) -> bool:
    has_decimals = any(number.denominator > 1 for number in numbers_of(calculation.tree))
    return calculation.value % (1 if has_decimals else 10) == 0


class Pieces:
    def __init__(self, trace: Trace) -> None:
        self._trace, self._reference = trace, trace.reference
        reference, calculations = trace.reference, trace.calculations
        # One line such as 6 × 2 or 24 − 6 may as well be a whole method that is wrong.
        self._is_lone = len(calculations) < 2
        self._written = {n for each in calculations for n in numbers_of(each.tree)}
        self._factors = [f for pair in reference.operands_of(*PRODUCTS) for f in pair]
        self._sought = [*reference.answers, *reference.unknowns.values()]
        self._sought += [pair[0] for pair in reference.operands_of(*ROUNDINGS)]
        self._times = {q.value for q in trace.key.problem.quantities if q.kind == Kind.CLOCK}
        self._earlier: dict[Fraction, list[Sloped]] = {}
        self.stands_for = [self._follow(index, each) for index, each in enumerate(calculations)]

    def _follow(self, index: int, calculation: Calculation) -> list[Sloped]:
        tree = calculation.tree
        if self._trace.is_goal(index):
            found = self._earlier[calculation.value] = self._trace.readings[index]
            return found
        kept = found = self._ideal(tree, calculation) or self._as_a_trial(calculation)
        if found and isinstance(tree, Operation) and tree.operator in SUMS:
            kept = [*found, *self._ideal(tree.operands[0], calculation)]  # 46 − 10, with more to take
        self._earlier[calculation.value] = distinct([*kept, *self._earlier.get(calculation.value, ())])
        return found

    def _exact(self, number: Fraction) -> list[Sloped]:
        return [*self._earlier.get(number, ()), *self._trace.leaf(number)][:_MOST_READINGS]

    def _stand_ins(self, number: Fraction) -> Iterator[Sloped]:
        is_own = number > 0 and number not in self._reference.used and number not in self._earlier
        for value in self._reference.used if is_own else ():
            is_split = value - number in self._written or (
                value > number > 1 and value / number in self._written
            )
            is_factor = value > number > 1 and value % number == 0
            is_easy_share = value < 1 and (
                number == 100 * value or (number < 1 and (1 / number).denominator == 1 and number < 2 * value)
            )
            is_an_hour = number + HALF_DAY == value or (number.denominator == 1 and number <= 2 * HALF_DAY)
            is_easier = (
                number in _place_values(value) or is_easy_share or (is_an_hour and value in self._times)
            )
            is_a_part = (
                not self._is_lone and (is_split or is_factor) and number not in self._reference.constants
            )
            if is_easier or is_a_part:
                yield self._reference.facts[value]

    def _ideal(self, tree: Expression, calculation: Calculation) -> list[Sloped]:
        """Return the goals or facts that the tree stands for."""
        if isinstance(tree, Number):
            return distinct([*self._exact(tree.value), *self._stand_ins(tree.value)])
        assert isinstance(tree, Operation)
        if (share := as_fraction(tree)) and (share in self._reference.used or share in self._earlier):
            return self._exact(share)
        sides = [self._ideal(operand, calculation) for operand in tree.operands]
        combined = distinct(combine(tree.operator, pair[0], pair[-1]) for pair in product(*sides))
        found = [reading for reading in combined if self._reference.is_goal(reading) and reading.support]
        if share and share < 1 and tree is not calculation.tree:
            found += self._ideal(Number(share), calculation)
        denominators = {
            Number(Fraction(value.denominator)) for value in self._reference.used if 0 < value < 1
        }
        if (
            not self._is_lone
            or len(numbers_of(tree)) > 2
            or (tree.operator == "/" and tree.operands[1] in denominators)
        ):
            found += self._part_way(tree, sides[0], sides[-1])
        if tree.operator in SUMS and tree is calculation.tree and _lands_on_a_round_number(calculation):
            found += self._to_a_round_number(tree, sides[0])
        return distinct(found)[:_MOST_READINGS]

    def _is_multiplied(self, reading: Sloped) -> bool:
        return bool(reading.support) and any(reading.equals(factor) for factor in self._factors)

    def _part_way(self, tree: Operation, left: list[Sloped], right: list[Sloped]) -> Iterator[Sloped]:
        """Yield what is being added up a part at a time, taken away in lots, or halved and doubled."""
        first, last = tree.operands[0], tree.operands[-1]
        if tree.operator in SUMS:
            has_piece = any(isinstance(n, Operation) or self._earlier.get(n.value) for n in (first, last))  # type: ignore[union-attr]
            for reading in left:
                if reading.support and any(reading.equals(other) for other in right):
                    yield from [reading] * (self._is_multiplied(reading) or (has_piece and first != last))
            for whole, lot in self._reference.operands_of(Operator.DIVIDE):
                if any(map(lot.equals, right)) and tree.operator == Operator.SUBTRACT:
                    yield from filter(whole.equals, left)
        shares = [value for value in self._reference.used if 0 < value < 1]
        for number, scaled, by in ((first, left, last), (last, right, first))[: 1 + (tree.operator == "*")]:
            if (
                tree.operator in PRODUCTS
                and isinstance(by, Number)
                and by.value > 1
                and by.value not in self._earlier
            ):
                divides = tree.operator == Operator.DIVIDE
                is_term = any(
                    s.denominator % by.value == 0 if divides else by.value in (s.numerator, int(10 * s))
                    for s in shares
                )
                is_own = by.value not in self._reference.used | self._reference.constants
                if is_own and (is_term or by.value in _SCALINGS):
                    is_a_piece = not any(map(self._reference.is_goal, self._trace.leaf(value_of(number))))
                    yield from (r for r in scaled if self._is_multiplied(r) or (is_a_piece and is_term))

    def _to_a_round_number(self, tree: Operation, left: list[Sloped]) -> Iterator[Sloped]:
        """Yield the number that is counted on from, or back from, by a step of the pupil's own."""
        step = tree.operands[1]
        if (
            isinstance(step, Number)
            and step.value not in self._reference.used
            and step.value not in self._earlier
        ):
            pairs = self._reference.operands_of(Operator.SUBTRACT)
            terms = [pair[tree.operator == Operator.ADD] for pair in pairs]
            terms += [
                t for pair in self._reference.operands_of(Operator.ADD) for t in pair if tree.operator == "+"
            ]
            yield from (reading for reading in left if any(map(reading.equals, terms)))

    def _as_a_trial(self, calculation: Calculation) -> list[Sloped]:
        """Return the story's number that the line would give if the pupil's own numbers were the unknowns."""
        tree, trace = calculation.tree, self._trace
        is_forwards = isinstance(tree, Operation) and tree.operator in (Operator.MULTIPLY, Operator.POWER)
        steps = [node for node in walk(tree) if isinstance(node, Operation)]
        has_product = any(step.operator == Operator.MULTIPLY for step in steps[1:])
        terms = {n for step in steps if as_fraction(step) in self._reference.used for n in numbers_of(step)}
        if not (is_forwards or has_product or calculation.aside):
            return []

        def leaf(number: Fraction) -> list[Sloped]:
            is_own = number not in self._reference.used | terms and number not in self._earlier
            return [*self._sought * is_own, *self._exact(number)[:4]]

        own = set(numbers_of(tree)) - {*self._reference.used, *terms, *self._earlier}
        facts = self._reference.facts.values()
        found = [r for r in trace.read(tree, leaf) if any(map(r.equals, facts))] if own else []
        if found and len(own) == 1:  # the 40 of 12 × 40 is a piece of 540 ÷ 12
            self._earlier[own.pop()] = self._sought
        return found
