"""From a plan to its answers: solve, reject the roots that the story rules out, evaluate what is asked."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from solver.algebra.conditions import StatedLimit, are_mirrored
from solver.algebra.expression import Operation, Operator, Plan, Unknown
from solver.algebra.values import Value, approximate, evaluate, is_whole
from solver.limits import Refusal

Pick = Callable[[Iterable[Fraction]], Fraction]


@dataclass(frozen=True)
class Domain:
    """What the story allows its answers to be."""

    non_negative: bool = False
    whole: tuple[bool, ...] = ()  # by question; the last stands for any further answers
    step: Fraction | None = None  # answers are rounded to a multiple of this
    upward: bool = False
    downward: bool = False
    kept_places: int | None = None  # a value with no more decimals is left as it is
    limits: tuple[StatedLimit, ...] = ()
    lower_price: Pick | None = None  # finds the answer that gives it, if the story wants it
    side: Pick | None = None  # finds the longer or the shorter side, whichever is asked for

    def rounded(self, value: Value) -> Value:
        if self.step is None or (self.kept_places and is_whole(value * 10**self.kept_places)):
            return value
        steps = approximate(value) / self.step
        whole = (
            math.ceil(abs(steps)) if self.upward else math.floor(abs(steps) + Fraction(not self.downward, 2))
        )
        return whole * self.step * (-1 if steps < 0 else 1)


ANY_NUMBER = Domain()


@dataclass(frozen=True)
class Root:
    unknowns: dict[int, Value]
    answers: tuple[Value, ...]
    rejected: str | None = None  # the code of the reason


@dataclass(frozen=True)
class Outcome:
    """At least one root. An arithmetic plan has exactly one, with no unknowns."""

    roots: tuple[Root, ...]
    ordered: bool = True  # (3, 4) and (4, 3) differ for x and y, but not for "the two numbers"

    @cached_property
    def shown(self) -> list[Root]:
        """The roots that the story allows, less mirror images; failing that, the largest rejected one."""
        allowed = {
            root.answers if self.ordered else tuple(sorted(map(approximate, root.answers))): root
            for root in reversed(self.roots)
            if root.rejected is None
        }
        return list(allowed.values())[::-1] or [[root for root in self.roots if root.answers][-1]]

    @property
    def answers(self) -> tuple[Value, ...]:
        return tuple(answer for root in self.shown for answer in root.answers)


def work_out(plan: Plan, domain: Domain = ANY_NUMBER) -> Outcome:
    """Where the plan does not say what is asked, the answers are all its unknowns."""
    if not plan.equations:
        return Outcome((_root(plan, {}, domain),))
    from solver.algebra.systems import solve_system  # SymPy takes half a second to import

    ordered = not plan.asked
    plan = replace(plan, asked=plan.asked or tuple(map(Unknown, sorted(plan.unknowns()))))
    roots: list[Root] = []
    for unknowns in solve_system(plan.equations):
        try:
            roots.append(_root(plan, unknowns, domain))
        except Refusal as refusal:
            if refusal.code != "division_by_zero":
                raise
            roots.append(Root(unknowns, (), "zero_denominator"))
    if not any(root.answers for root in roots):
        raise Refusal("only_false_roots")
    if domain.non_negative:
        roots = _reject_if_others_remain(roots, "zero", lambda root: not all(root.answers))
        roots = _reject_if_others_remain(
            roots, "negative_part", lambda root: _has_negative_factor(plan, root)
        )
    return Outcome(tuple(_meeting_conditions(plan, roots, domain)), ordered)


def _meeting_conditions(plan: Plan, roots: list[Root], domain: Domain) -> list[Root]:
    fitting = [root for root in roots if root.rejected is None]
    if len(fitting) != 2 or len({root.answers for root in fitting}) == 1:
        return roots
    unknowns, firsts = [root.unknowns for root in fitting], [approximate(root.answers[0]) for root in fitting]
    conditions = [("past_limit", limit.kept_by(plan, unknowns)) for limit in domain.limits]
    if pick := domain.lower_price:
        conditions.append(("higher_price", [first == pick(firsts) for first in firsts]))
    if (pick := domain.side) and are_mirrored(plan, unknowns):
        conditions.append(("other_side", [first == pick(firsts) for first in firsts]))
    for code, kept in conditions:
        if not all(kept):
            return [replace(r, rejected=code) if r is fitting[kept.index(False)] else r for r in roots]
    return roots


def _root(plan: Plan, unknowns: dict[int, Value], domain: Domain) -> Root:
    for equation in plan.equations:  # raises where the root makes a denominator zero
        evaluate(equation.left, unknowns)
        evaluate(equation.right, unknowns)
    answers = tuple(domain.rounded(evaluate(expression, unknowns)) for expression in plan.asked)
    whole = domain.whole + domain.whole[-1:] * len(answers)
    if domain.non_negative and any(approximate(value) < 0 for value in (*answers, *unknowns.values())):
        return Root(unknowns, answers, "negative")
    if any(counted and not is_whole(answer) for counted, answer in zip(whole, answers, strict=False)):
        return Root(unknowns, answers, "not_whole")
    return Root(unknowns, answers)


def _reject_if_others_remain(roots: list[Root], code: str, fails: Callable[[Root], bool]) -> list[Root]:
    judged = [
        replace(root, rejected=code) if root.rejected is None and fails(root) else root for root in roots
    ]
    return judged if any(root.rejected is None for root in judged) else roots


def _has_negative_factor(plan: Plan, root: Root) -> bool:
    """In (20 - 2x)(16 - 2x) or (1 - x)^2, each bracket is a length, a count or a share."""
    return any(
        approximate(evaluate(operand, root.unknowns)) < 0
        for node in plan.nodes()
        if isinstance(node, Operation) and node.operator in (Operator.MULTIPLY, Operator.POWER)
        for operand in node.operands
    )
