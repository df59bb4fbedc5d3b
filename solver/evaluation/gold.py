"""An example's label as a plan, or the reason why no model could have been right."""

from __future__ import annotations

import re
from collections.abc import Collection
from fractions import Fraction

from solver.algebra.expression import Number, Plan
from solver.algebra.outcome import work_out
from solver.algebra.parser import NotAFormula
from solver.algebra.values import close
from solver.corpora.alignment import Unlabelled
from solver.corpora.example import Example
from solver.corpora.labels import label, literal_plan
from solver.limits import Refusal
from solver.story.problem import Problem

_DIGITS = re.compile(r"[0-9]{1,30}(?:\.[0-9]{1,30})?")


def gold_plan(example: Example, problem: Problem, constants: Collection[Fraction]) -> tuple[Plan | None, str]:
    """The plan if there is one, and the cause that any failure on this example has, if it has one."""
    if not example.gold():
        return None, "label"
    if not example.equations:
        return None, ""
    try:
        literal = literal_plan(example, problem)[0]
    except (NotAFormula, Refusal):
        return None, "inexpressible"
    try:
        plan = label(example, problem, constants)
    except Unlabelled:
        plan = None
    if _misses_a_number(problem, literal):
        return plan, "reading"
    return plan, "" if plan else "label" if contradicts(example, literal) else "inexpressible"


def _misses_a_number(problem: Problem, literal: Plan) -> bool:
    """The label needs a number that stands in the text, outside every quantity that was read."""
    needed = {node.value for node in literal.nodes() if isinstance(node, Number)}
    needed -= {1, 2, *(quantity.value for quantity in problem.quantities)}
    needed -= {Fraction(digits) for q in problem.quantities for digits in _DIGITS.findall(q.text)}
    return any(
        Fraction(found[0]) in needed and not any(q.start <= found.start() < q.end for q in problem.quantities)
        for found in _DIGITS.finditer(problem.text)
    )


def contradicts(example: Example, plan: Plan) -> bool:
    try:
        values = [value for root in work_out(plan).roots for value in root.answers]
    except Refusal as refusal:
        return refusal.code in ("no_solution", "division_by_zero")
    return not all(any(close(value, wanted) for value in values) for wanted in example.gold())
