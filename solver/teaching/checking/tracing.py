"""Follow the calculations line by line, keeping what each result may be in terms of the story."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import islice, product

from solver.algebra.expression import Expression, Number, Operation, Operator, Unknown, walk
from solver.teaching.checking.amounts import HALF_DAY
from solver.teaching.checking.arithmetic import Truth, value_of
from solver.teaching.checking.key import Key
from solver.teaching.checking.reference import BASIC
from solver.teaching.checking.slopes import Sloped, combine, distinct
from solver.teaching.checking.working import Calculation, Working

Leaf = Callable[[Fraction], list[Sloped]]

_MOST_READINGS = 12
_EVERYDAY = tuple(map(Fraction, (1, 2, 10, 100)))  # anyone may halve, or take a tenth, without writing it


def numbers_of(tree: Expression) -> list[Fraction]:
    return [node.value for node in walk(tree) if isinstance(node, Number)]


def inputs_of(tree: Expression) -> set[Fraction]:
    """Return the tree's numbers, and its fractions, any of which may be an earlier result."""
    return {*numbers_of(tree), *filter(None, map(as_fraction, walk(tree)))}


class Trace:
    """A number may be an earlier result, a fact of the story, a step done in the head, or only itself."""

    def __init__(self, key: Key, working: Working) -> None:
        self.key, self.reference = key, key.reference
        self.calculations = [each for each in working.calculations if not each.restates]
        self.results: dict[Fraction, list[Sloped]] = defaultdict(list)
        self.readings: list[list[Sloped]] = []  # by calculation
        self.found: set[int] = set()  # the answers that a calculation reaches by a method
        written = {n for each in self.calculations for n in numbers_of(each.tree)}
        taken = {*self.reference.facts, *(each.value for each in self.calculations)}
        self._own = {n for n in written - taken if not any(n == wanted.value for wanted in key.wanted)}
        self._leaves: dict[Fraction, list[Sloped]] = {}
        for calculation in self.calculations:
            self._follow(calculation)

    def _given(self, value: Fraction) -> list[Sloped]:
        facts = self.reference.facts
        found = [*self.results.get(value, ()), *([facts[value]] if value in facts else ())]
        if value / 100 in facts and 0 < value < 100:  # 20 for 20%
            found.append(facts[value / 100].scaled(100))
        if self.key.setting.has_clock and value + HALF_DAY in facts:
            found.append(facts[value + HALF_DAY]._replace(value=float(value)))
        return found

    def leaf(self, value: Fraction) -> list[Sloped]:
        if value not in self._leaves:
            reference, given = self.reference, self._given(value)
            is_fixed = value not in reference.used or value in (1, *reference.constants)
            is_only_answer = [wanted.value for wanted in self.key.wanted] == [value]
            goals = [] if given or is_only_answer else reference.goals_worth(value)
            in_the_head = [] if value in self.results else self._in_the_head(value, only_splits=bool(given))
            fixed = [reference.constant(value)] * is_fixed
            self._leaves[value] = distinct([*given, *goals, *fixed, *in_the_head])[:_MOST_READINGS]
        return self._leaves[value]

    def _in_the_head(self, value: Fraction, only_splits: bool) -> Iterator[Sloped | None]:
        """Yield the value as one operation on known numbers: the 2 of 12 split into 10 and 2."""
        plain = self._own if only_splits else {*self._own, *_EVERYDAY, *self.reference.constants}

        def known(number: Fraction) -> list[Sloped]:
            fixed = [self.reference.constant(number)] * (number in plain and number != value)
            return fixed if only_splits else [*self._given(number)[:2], *fixed]

        for a in dict.fromkeys([*self.reference.used, *self.results]):
            if not a or not value or a == value:
                continue
            first = self._given(a)[:2]
            for operator, b in zip(BASIC, (value - a, a - value, value / a, a / value), strict=True):
                yield from (combine(operator, x, y) for x, y in product(first, known(b)))
            for operator, b in ((Operator.SUBTRACT, value + a), (Operator.DIVIDE, value * a)):
                yield from (combine(operator, y, x) for x, y in product(first, known(b)))

    def read(
        self, tree: Expression, leaf: Leaf | None = None, letters: dict[int, Sloped] | None = None
    ) -> list[Sloped]:
        """Return what the tree may be, with known goals first."""
        if isinstance(tree, Unknown):
            return [(letters or {})[tree.index]]
        leaf = leaf or self.leaf
        if isinstance(tree, Number):
            return leaf(tree.value)
        operands = product(*(self.read(operand, leaf, letters) for operand in tree.operands))
        found = [combine(tree.operator, pair[0], pair[-1]) for pair in islice(operands, _MOST_READINGS**2)]
        if fraction := as_fraction(tree):
            found = [*(leaf(fraction) if self._given(fraction) else ()), *found]
        ranked = sorted(distinct(found), key=lambda reading: not self.reference.is_goal(reading))
        return ranked[: 2 * _MOST_READINGS]

    def outcomes(
        self, calculation: Calculation, tree: Expression, leaf: Leaf | None = None
    ) -> dict[Fraction, list[Sloped]]:
        """Return what each number that the calculation ends on may be, if it had this tree."""
        readings = self.read(tree, leaf)
        found = {calculation.value: readings}
        exact = value_of(calculation.tree)
        if (
            exact != calculation.value
            and calculation.value.denominator == 1
            and abs(exact - calculation.value) < 1
        ):
            way = Operator.ROUND_UP if calculation.value > exact else Operator.ROUND_DOWN
            found[calculation.value] = distinct([*(combine(way, r, r) for r in readings), *readings])
        if calculation.remainder is not None and isinstance(tree, Operation):
            rest = self.read(Operation(Operator.REMAINDER, tree.operands), leaf)
            found[calculation.remainder] = [*found.get(calculation.remainder, ()), *rest]
        return found

    def _follow(self, calculation: Calculation) -> None:
        outcomes = self.outcomes(calculation, calculation.tree)
        parts = [node for node in islice(walk(calculation.tree), 1, None) if isinstance(node, Operation)]
        inner = [(value_of(part), self.read(part)) for part in parts[:_MOST_READINGS]]
        backwards = list(self._backwards(calculation)) if calculation.truth == Truth.TRUE else []
        self.readings.append(
            [*outcomes[calculation.value], *(r for _, readings in backwards for r in readings)]
        )
        for value, readings in (*outcomes.items(), *backwards):
            if calculation.truth == Truth.STANDS_FOR:  # the pupil has not written this value
                inner.append((value, readings))
            else:
                self.keep(value, readings)
        for value, readings in inner:
            self.results[value] = distinct([*self.results[value], *readings])
        self._leaves.clear()

    def keep(self, value: Fraction, readings: list[Sloped]) -> None:
        self.results[value] = distinct([*readings, *self.results[value]])
        self.found |= {i for i in self.answers_among(readings) if self._may_be(i, value)}

    def _may_be(self, index: int, value: Fraction) -> bool:
        """40 ÷ 6 = 6 r 4 has not yet found the 7 boats."""
        wanted = self.key.wanted[index]
        return not wanted.is_rounded or value in wanted.written_values

    def answers_among(self, readings: list[Sloped]) -> set[int]:
        wanted = enumerate(self.key.wanted)
        return {i for i, each in wanted if any(r.follows(form) for r in readings for form in each.forms)}

    def _backwards(self, calculation: Calculation) -> Iterator[tuple[Fraction, list[Sloped]]]:
        """Yield what a line finds by ending on a known number: the 14 of 36 + 14 = 50."""
        ends = self._given(calculation.value)
        unseen = {n for n in numbers_of(calculation.tree) if n not in self.reference.used}
        if not ends or not unseen:
            return
        tree = calculation.tree
        if isinstance(tree, Operation) and tree.operator == Operator.ADD:
            for known, sought in (tree.operands, tree.operands[::-1]):
                if not set(numbers_of(sought)) & {*self.reference.used, *self.results}:
                    pairs = product(ends, self.read(known))
                    yield value_of(sought), distinct(combine(Operator.SUBTRACT, *pair) for pair in pairs)
        tried = [*self.reference.answers, *self.reference.unknowns.values()]
        guesses = {n: [each for each in tried if abs(each.value - n) < 1e-9] for n in unseen}
        landed = self.read(tree, lambda n: guesses.get(n) or self.leaf(n))
        if any(guesses.values()) and any(
            self.reference.is_fact(r) or self.reference.is_goal(r) for r in landed
        ):
            yield from ((n, readings) for n, readings in guesses.items() if readings)

    def is_goal(self, index: int) -> bool:
        """Return whether a calculation finds a goal, restates a number of the story, or checks the answer."""
        readings = self.readings[index]
        calculation, earlier = self.calculations[index], {each.value for each in self.calculations[:index]}
        is_a_split = not (earlier | self.reference.used) & set(numbers_of(calculation.tree))  # 36 = 4 × 9
        may_return = self.found or calculation.truth == Truth.STANDS_FOR or is_a_split
        return bool(self.answers_among(readings)) or any(
            self.reference.is_goal(r) or (may_return and self.reference.is_fact(r)) for r in readings
        )


def as_fraction(tree: Expression) -> Fraction | None:
    """Return the value of one number over another, which may be a single number of the story."""
    match tree:
        case Operation(Operator.DIVIDE, (Number(top), Number(bottom))) if bottom and top % bottom:
            return top / bottom
    return None
