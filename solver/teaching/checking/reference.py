"""What a right method may compute, as functions of the story's quantities.

A function is known by its values at a few points. The first point is the story itself, the second moves every
quantity, and each further one moves a single quantity away from the second. Two expressions that agree at all
of them are, for school arithmetic, the same expression.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import product
from random import Random

from solver.algebra.effort import spend
from solver.algebra.expression import PI, Expression, Number, Operation, Operator, Plan, Unknown, apply, walk
from solver.algebra.methods import as_arithmetic
from solver.algebra.outcome import work_out
from solver.algebra.values import Value, approximate, evaluate, operate
from solver.limits import Refusal
from solver.meaning.interpret import interpreter
from solver.reading.domain import story_domain
from solver.story.fact import Role
from solver.story.problem import Form, Problem
from solver.teaching.variants import with_plan_values

Function = tuple[Fraction, ...]

_BASIC = (Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE)
_MOST_GOALS = 150
_SCALES = {Form.PERCENT: 100, Form.DISCOUNT: 10}  # 84 for 84%


def signature(function: Function) -> tuple[str, ...]:
    """Irrational roots are only approximated, so functions are compared to twelve digits."""
    spend(len(function))
    return tuple(f"{float(value):.12g}" if abs(value) < 1e300 else "huge" for value in function)


def combine(operator: Operator, *operands: Function) -> Function | None:
    if operator == Operator.POWER and max(map(abs, operands[1])) > 64:
        return None
    try:
        return tuple(approximate(operate(operator, *values)) for values in zip(*operands, strict=True))
    except Refusal:
        return None


class Reference:
    def __init__(self, problem: Problem, plan: Plan) -> None:
        self._problem, self._plan = problem, plan
        outcome = work_out(plan, story_domain(problem))
        self._root = outcome.shown[0]
        self.root_values = {value for root in outcome.roots for value in root.unknowns.values()}
        self._points = self._make_points()
        self._roots = [self._root.unknowns, *map(self._root_at, self._points[1:])]
        self.facts = {q.value: self._of(Number(q.value, i)) for i, q in enumerate(problem.quantities)}
        self.used = {problem.quantities[index].value for index in plan.quantities()}
        self.unknowns = [self._of(Unknown(index)) for index in plan.unknowns()]
        asked = plan.asked or tuple(map(Unknown, sorted(plan.unknowns())))
        self.answers = [list(self._forms(tree, position)) for position, tree in enumerate(asked)]
        self.shortened = {
            signature(f)
            for tree in asked
            for short in _shortened(tree, tuple(Operator))
            if (f := self._try(short))
        }
        self.goals = {signature(f): f for f in self._goals()}
        self.by_value: dict[Fraction, set[Function]] = defaultdict(set)
        given = {signature(form) for forms in self.answers for form in forms}
        for key, function in self.goals.items():
            if key not in given or len(self.answers) > 1:
                self.by_value[function[0]].add(function)

    def constant(self, value: Fraction) -> Function:
        return (value,) * len(self._points)

    def _make_points(self) -> list[dict[Fraction, Fraction]]:
        """Equal values move together. Shares stay if anything else moves, so that 25% may be written ÷ 4."""
        facts, quantities, rng = interpreter(self._problem).facts, self._problem.quantities, Random(0)
        operations = [node for node in self._plan.nodes() if isinstance(node, Operation)]
        fixed = {PI, *(evaluate(n.operands[1], self._root.unknowns) for n in operations if n.operator == "^")}
        shares = {
            q.value for q, f in zip(quantities, facts, strict=True) if f.role in (Role.SHARE, Role.CHANGE)
        }
        worded = {q.value for q in quantities if q.value in shares and (q.value < 1 or q.text.isalpha())}
        used = {quantities[index].value for index in self._plan.quantities()}
        moving = sorted({q.value for q in quantities} - fixed - (worded if used - worded - {1} else set()))
        divides = any(node.operator in (Operator.GCD, Operator.LCM) for node in operations)

        def moved(value: Fraction) -> Fraction:
            if self._plan.equations:  # a small move keeps the roots real, and near their old places
                return value + Fraction(rng.randint(100, 999), 10**6) * (value or 1)
            return value * rng.randint(20, 99) + (0 if divides else rng.randint(1, 999))

        base = {value: moved(value) for value in moving}
        return [{}, base, *({**base, value: moved(value)} for value in moving)]

    def _values(self, point: dict[Fraction, Fraction]) -> dict[int, Fraction]:
        return {i: point[q.value] for i, q in enumerate(self._problem.quantities) if q.value in point}

    def _root_at(self, point: dict[Fraction, Fraction]) -> dict[int, Value]:
        roots = (
            work_out(with_plan_values(self._plan, self._values(point))).roots if self._plan.equations else ()
        )
        own = self._root.unknowns
        return min(
            (root.unknowns for root in roots),
            key=lambda root: sum(abs(approximate(root[i]) - approximate(own[i])) for i in own),
            default={},
        )

    def _of(self, tree: Expression) -> Function:
        spend(len(self._points) ** 2 // 4)
        trees = (
            with_plan_values(Plan(asked=(tree,)), self._values(point)).asked[0] for point in self._points
        )
        return tuple(
            approximate(evaluate(moved, root)) for moved, root in zip(trees, self._roots, strict=True)
        )

    def _try(self, tree: Expression) -> Function | None:
        with suppress(Refusal):
            return self._of(tree)
        return None

    def _forms(self, tree: Expression, position: int) -> Iterator[Function]:
        exact = self._of(tree)
        yield exact
        if isinstance(tree, Operation) and tree.operator.arity == 1:  # rounding that changes nothing here
            inner = self._of(tree.operands[0])
            yield from [inner] * (inner[0] == exact[0])
        for question in self._problem.questions[position : position + 1]:
            if scale := _SCALES.get(question.form):
                yield tuple(value * scale for value in exact)

    def _goals(self) -> list[Function]:
        """Every step of ours, and what other orders and groupings of the same steps pass through."""
        plan = self._plan
        trees = [*plan.nodes(), *(node for tree in as_arithmetic(plan).values() for node in walk(tree))]
        steps = list(dict.fromkeys(tree for tree in trees if not isinstance(tree, Number)))
        found = [f for tree in steps if (f := self._try(tree))]
        found += [f for tree in steps for part in _shortened(tree, _BASIC[:2]) if (f := self._try(part))]
        parts = [*found[: len(steps)], *(self.facts[value] for value in self.used)]
        known = set(map(signature, found))
        for goal in found:  # grows as it goes
            for peeled in self._peeled(goal, parts) if len(found) < _MOST_GOALS else ():
                if signature(peeled) not in known:
                    known.add(signature(peeled))
                    found.append(peeled)
        factors = {
            n.value for n in plan.nodes() if isinstance(n, Number) and n.quantity is None and n.value > 9
        }
        for value, factor in product(self.used, factors):  # converting the other unit instead
            found += [tuple(v * scale for v in self.facts[value]) for scale in (factor, 1 / factor)]
        for quantity, fact in zip(self._problem.quantities, interpreter(self._problem).facts, strict=True):
            if fact.role in (Role.SHARE, Role.CHANGE):
                found += [tuple(1 + way * v for v in self.facts[quantity.value]) for way in (1, -1)]
        return [f if f[0] >= 0 or f in found[: len(steps)] else tuple(-v for v in f) for f in found]

    def _depends(self, function: Function) -> set[int]:
        return {i for i, value in enumerate(function[2:]) if value != function[1]}

    def _peeled(self, goal: Function, parts: list[Function]) -> Iterator[Function]:
        """The goal with one part taken out altogether: a − c from a − b − c, and b + c from ab + ac."""
        needs = self._depends(goal)
        for part in parts:
            own = self._depends(part)
            for operator in _BASIC if own and own < needs and len(needs - own) > 1 else ():
                rest = combine(operator, goal, part)
                if rest and not self._depends(rest) & own:
                    yield rest
                    if operator in _BASIC[2:] and (
                        inverse := combine(_BASIC[3], self.constant(Fraction(1)), rest)
                    ):
                        yield inverse


def _shortened(tree: Expression, operators: tuple[Operator, ...]) -> Iterator[Expression]:
    """The tree with one of these operations left out. For sums alone, only where multiplying out would."""
    if not isinstance(tree, Operation):
        return
    if tree.operator in operators:
        yield from tree.operands
    any_step = len(operators) > 2
    for position, operand in enumerate(tree.operands):
        if any_step or tree.operator in _BASIC[:3] or (tree.operator == Operator.DIVIDE and position == 0):
            for short in _shortened(operand, operators):
                yield apply(tree.operator, *tree.operands[:position], short, *tree.operands[position + 1 :])
