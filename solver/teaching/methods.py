"""A story solved by arithmetic or by an equation, whichever was asked for or chosen."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from solver.algebra.expression import Expression, Plan, Unknown, rewrite
from solver.algebra.methods import as_arithmetic, as_equation
from solver.solution import Solution
from solver.story.lexicon import Cue
from solver.teaching.recalculation import restore, solved

Method = Literal["arithmetic", "algebra"]
_FEW_STEPS = 3


def by_method(solution: Solution) -> dict[Method, Solution]:
    """Return each method that gives the solution's answers, with the one to teach first in front."""
    if not (solution.plan and solution.explanation and solution.explanation.asked) or solution.parts:
        return {}
    problem, plan = restore(solution)
    own: Method = "algebra" if plan.equations else "arithmetic"
    other_plan = _in_arithmetic(plan) if plan.equations else _in_algebra(plan)
    is_worth_it = solution.explanation.other_method or problem.tells(Cue.BY_EQUATION)
    other = solved(problem, other_plan) if other_plan and is_worth_it else None
    if other is None or [a.value for a in other.answers] != [a.value for a in solution.answers]:
        return {own: solution}
    other = replace(
        other, id=solution.id, model=solution.model, status=solution.status, reason=solution.reason
    )
    arithmetic, algebra = (other, solution) if plan.equations else (solution, other)
    is_plain = (
        not plan.equations
        or sum(not step.named for step in arithmetic.steps) <= 1
        or len(arithmetic.steps) <= _FEW_STEPS
    )
    if is_plain and not problem.tells(Cue.BY_EQUATION):
        return {"arithmetic": arithmetic, "algebra": algebra}
    return {"algebra": algebra, "arithmetic": arithmetic}


def as_asked(solution: Solution) -> Solution:
    return next(iter(by_method(solution).values()), solution)


def _in_algebra(plan: Plan) -> Plan | None:
    equation = as_equation(plan.asked[0]) if len(plan.asked) == 1 else None
    return Plan((equation,), (Unknown(0),)) if equation else None


def _in_arithmetic(plan: Plan) -> Plan | None:
    found: dict[Expression, Expression] = {}
    for index, tree in as_arithmetic(plan).items():
        found[Unknown(index)] = rewrite(tree, lambda node: found.get(node, node))
    asked = tuple(rewrite(side, lambda node: found.get(node, node)) for side in plan.asked)
    return Plan(asked=asked) if asked and len(found) == len(plan.unknowns()) else None
