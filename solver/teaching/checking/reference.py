"""What a right method may compute: the story's numbers, the answers, and the goals between them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import partial, reduce
from itertools import combinations

import numpy as np

from solver.algebra.expression import (
    COMPARISONS,
    OVER_A_LIST,
    VERDICTS,
    Expression,
    Number,
    Operation,
    Operator,
    Plan,
    Unknown,
    apply,
    constant,
    walk,
)
from solver.algebra.methods import as_arithmetic
from solver.algebra.outcome import Outcome, Root
from solver.algebra.values import approximate, evaluate
from solver.limits import Refusal
from solver.story.problem import Problem
from solver.teaching.checking.slopes import Sloped, combine, distinct, key_of

BASIC = (Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE)
SUMS, PRODUCTS = BASIC[:2], BASIC[2:]
ROUNDINGS = (Operator.ROUND_UP, Operator.ROUND_DOWN)
_MOST_GOALS = 120
_MOST_PAIRED = 6


class Reference:
    def __init__(
        self, problem: Problem, plan: Plan, outcome: Outcome, conversions: set[tuple[Fraction, Fraction]]
    ) -> None:
        """Each conversion is a number of the story, with a factor that puts it in another of its units."""
        self.plan = plan
        numbers = [node for node in plan.nodes() if isinstance(node, Number)]
        self._is_typed = not plan.quantities()
        self.used = {n.value for n in numbers if self._is_typed or n.quantity is not None}
        self.constants = {n.value for n in numbers if n.quantity is None}
        lists = (n for n in plan.nodes() if isinstance(n, Operation) and n.operator == Operator.MEAN)
        self.constants |= {Fraction(len(each.operands)) for each in lists}
        self.values = sorted(self.used | {quantity.value for quantity in problem.quantities})
        self.facts = {
            value: Sloped(float(value), tuple(float(value or 1) * (v == value) for v in self.values))
            for value in self.values
        }
        self.roots = [self._unknowns(root) for root in outcome.roots]
        shown = [self._unknowns(root) for root in outcome.shown]
        self.unknowns = shown[0]
        asked = plan.asked or tuple(map(Unknown, sorted(plan.unknowns())))
        self.asked = [tree for _ in shown for tree in asked]
        self.answers = [self._of(tree, unknowns) for unknowns in shown for tree in asked]
        converted = [self.facts[value].scaled(float(by)) for value, by in conversions if value in self.used]
        self.goals = [*self._goals(), *converted]
        shares = {index for index, value in enumerate(self.values) if 0 < value < 1}
        self.goals += [goal.scaled(100) for goal in self.goals if goal.support and goal.support <= shares]
        self._by_value: dict[float, list[Sloped]] = defaultdict(list)
        for goal in self.goals:
            self._by_value[key_of(goal.value)].append(goal)

    def constant(self, value: Fraction | float) -> Sloped:
        return Sloped(float(value), (0.0,) * len(self.values))

    def goals_worth(self, value: Fraction | float) -> list[Sloped]:
        return self._by_value.get(key_of(float(value)), [])

    def is_goal(self, reading: Sloped) -> bool:
        return any(reading.follows(goal) for goal in self.goals_worth(reading.value))

    def is_fact(self, reading: Sloped) -> bool:
        return any(reading.follows(fact) for fact in self.facts.values())

    def operands_of(self, *operators: Operator) -> list[tuple[Sloped, ...]]:
        """Return the operands of each step of ours that has one of the operators."""
        steps = (n for n in self.plan.nodes() if isinstance(n, Operation) and n.operator in operators)
        return [tuple(self._of(operand, self.unknowns) for operand in step.operands) for step in steps]

    def _of(self, tree: Expression, unknowns: Mapping[int, Sloped]) -> Sloped:
        if isinstance(tree, Unknown):
            return unknowns[tree.index]
        if isinstance(tree, Number):
            is_fact = tree.quantity is not None or self._is_typed
            return (is_fact and self.facts.get(tree.value)) or self.constant(tree.value)
        if tree.operator == Operator.MEAN:
            return self._of(_total(tree), unknowns).scaled(1 / len(tree.operands))
        if tree.operator in OVER_A_LIST:
            return self.constant(approximate(evaluate(tree)))
        operands = [self._of(operand, unknowns) for operand in tree.operands]
        if tree.operator in VERDICTS:  # its value is the side that was worked out
            return operands[isinstance(tree.operands[0], Number) and not isinstance(tree.operands[1], Number)]
        if result := combine(tree.operator, operands[0], operands[-1]):
            return result
        raise Refusal("undefined")

    def _try(self, tree: Expression) -> Sloped | None:
        try:
            return self._of(tree, self.unknowns)
        except Refusal as refusal:
            if refusal.code != "undefined":
                raise
        return None

    def _unknowns(self, root: Root) -> dict[int, Sloped]:
        """Return each unknown with the slopes that keep the equations true."""
        still = {index: self.constant(approximate(value)) for index, value in root.unknowns.items()}
        if not still or not root.answers or not self.values:
            return still

        def gaps(unknowns: Mapping[int, Sloped]) -> np.ndarray:
            sides = (apply(Operator.SUBTRACT, e.left, e.right) for e in self.plan.equations)
            return np.array([self._of(gap, unknowns).slopes for gap in sides])

        by_facts, nudge = gaps(still), (1.0,) * len(self.values)
        by_unknowns = [(gaps({**still, i: Sloped(still[i].value, nudge)}) - by_facts)[:, 0] for i in still]
        slopes = np.linalg.lstsq(np.array(by_unknowns).T, -by_facts, rcond=None)[0]
        return {i: Sloped(still[i].value, tuple(row)) for i, row in zip(still, slopes.tolist(), strict=True)}

    def _goals(self) -> list[Sloped]:
        """Return every step of ours, and what other orders and groupings of the same steps pass through."""
        trees = [*self.plan.nodes(), *(n for tree in as_arithmetic(self.plan).values() for n in walk(tree))]
        operations = [node for node in trees if isinstance(node, Operation)]
        # A pupil may compare by the margin, and adds up a list before taking its mean.
        compared = [n.operands for n in operations if n.operator in COMPARISONS]
        trees += [apply(Operator.SUBTRACT, *sides[::way]) for way in (1, -1) for sides in compared]
        trees += [_total(n) for n in operations if n.operator == Operator.MEAN]
        steps = list(dict.fromkeys(tree for tree in trees if not isinstance(tree, Number)))
        ours = distinct([*self.answers, *map(self._try, steps)])
        facts = [self.facts[value] for value in self.used]
        found = distinct([*ours, *(self._try(part) for tree in steps for part in _with_a_step_put_off(tree))])
        found = distinct([*found, *self._cleared(facts)])
        for goal in found:  # grows as it goes
            for peeled in _peeled(goal, [*ours, *facts]) if len(found) < _MOST_GOALS else ():
                if not any(peeled.equals(other) for other in found if abs(other.value - peeled.value) < 1e-6):
                    found.append(peeled)
        for share in (fact for fact in facts if 0 < fact.value < 1):  # the 75% of 80 − 80 × 25%
            for factor in distinct(combine(way, self.constant(1), share) for way in SUMS):
                rests = (
                    combine(way, goal, factor)
                    for goal in ours
                    for way in PRODUCTS
                    if goal.support > share.support
                )
                found += [factor] * any(rest and not rest.support & share.support for rest in rests)
        return [*ours, *(goal.scaled(-1) if goal.value < 0 else goal for goal in found[len(ours) :])]

    def _cleared(self, facts: list[Sloped]) -> Iterator[Sloped | None]:
        """Yield an unknown times its divisor, and the divisor: what the method of assumption finds."""
        numbers = [*facts, *map(self.constant, self.constants)]
        pairs = combinations(sorted(numbers, reverse=True), 2) if len(numbers) <= _MOST_PAIRED else ()
        divisors = distinct(combine(way, *pair) for pair in pairs for way in SUMS)
        for unknown in self.unknowns.values():
            for divisor in divisors:
                cleared = combine(Operator.MULTIPLY, unknown, divisor)
                if cleared and cleared.support < unknown.support:
                    yield from (cleared, divisor)
            gaps = {abs(a - b) for a, b in combinations(self.constants, 2)}
            for gap in {Fraction(2), *gaps} if len(self.unknowns) > 1 else ():
                yield from (unknown.scaled(float(gap)), self.constant(gap) if gap in gaps else None)


def _total(mean: Operation) -> Expression:
    return reduce(partial(apply, Operator.ADD), mean.operands)


def _peeled(goal: Sloped, parts: list[Sloped]) -> Iterator[Sloped]:
    """Yield the goal with one part taken out altogether: a − c from a − b − c, and b + c from ab + ac."""
    needs = goal.support
    for part in parts if len(needs) > 1 else ():
        own = part.support
        for operator in BASIC if own and own < needs else ():
            rest = combine(operator, goal, part)
            if not rest or rest.support & own:
                continue
            is_new = not any(rest.scaled(way).equals(other) for other in parts for way in (1, -1))
            if len(rest.support) > 1 or (operator in SUMS and is_new):
                yield rest
            if len(rest.support) > 1 and operator in PRODUCTS and rest.value:
                yield Sloped(1 / rest.value, rest.scaled(-(rest.value**-2)).slopes)


def _with_a_step_put_off(tree: Expression) -> Iterator[Expression]:
    """Yield the tree without one term, factor or division, which another order would bring in later."""
    if not isinstance(tree, Operation):
        return
    if tree.operator in SUMS:
        yield from (operand for operand in tree.operands if not isinstance(operand, Number))
    for quotient, other in (tree.operands, tree.operands[::-1]) if tree.operator in BASIC[:3] else ():
        if isinstance(quotient, Operation) and quotient.operator == Operator.DIVIDE:
            divisor = quotient.operands[1]
            if tree.operator == Operator.MULTIPLY:
                yield apply(Operator.DIVIDE, other, divisor)  # one share of 60 × (3 ÷ 5)
            else:
                yield apply(Operator.MULTIPLY, tree, divisor)  # 36 − 22 on the way to 36 ÷ 2 − 11
    for position, operand in enumerate(tree.operands):
        if tree.operator in BASIC[:3] or (tree.operator == Operator.DIVIDE and position == 0):
            droppable = (*SUMS, Operator.MULTIPLY) if tree.operator == Operator.DIVIDE else SUMS
            terms = (
                operand.operands if isinstance(operand, Operation) and operand.operator in droppable else ()
            )
            if terms and isinstance(operand, Operation) and operand.operator == Operator.SUBTRACT:
                terms = (terms[0], apply(Operator.SUBTRACT, constant(0), terms[1]))
            for short in (*terms, *_with_a_step_put_off(operand)):
                yield apply(tree.operator, *tree.operands[:position], short, *tree.operands[position + 1 :])
