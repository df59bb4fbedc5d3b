"""Check a plan against the textbook's working, for the few stories that are plain enough to have one."""

from __future__ import annotations

from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from solver.algebra.expression import Plan
from solver.algebra.outcome import Outcome
from solver.algebra.values import evaluate
from solver.limits import Refusal
from solver.meaning.plain_figures import figure_plan
from solver.meaning.plain_relations import relation_plan
from solver.story.problem import Problem

_CONCEIVABLE = 0.001


@lru_cache(maxsize=256)
def textbook_plan(problem: Problem) -> Plan | None:
    plan = figure_plan(problem) or relation_plan(problem)
    return plan if plan and _can_be(plan) else None


def fits_the_textbook(problem: Problem, plan: Plan, outcome: Outcome) -> bool | None:
    """Return None if the story has no such working."""
    if not (standard := textbook_plan(problem)):
        return None
    values = [evaluate(asked, root.unknowns) for root in outcome.shown for asked in plan.asked]
    return values == [evaluate(standard.asked[0])]


def leaves_no_doubt(problem: Problem, probability: float) -> bool:
    """Every word of a figure's story is known. Where names are not, the decoder must see the answer too."""
    return probability >= _CONCEIVABLE or figure_plan(problem) is not None


def _can_be(plan: Plan) -> bool:
    """A root that does not come out is a sign of another π, or of a misreading."""
    with suppress(Refusal):
        return all(isinstance(value, Fraction) and value > 0 for value in map(evaluate, plan.nodes()))
    return False
