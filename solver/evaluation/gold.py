"""An example's label as a plan, or the reason why no model could have been right."""

from __future__ import annotations

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from solver.algebra.expression import PI, Number, Operation, Plan
from solver.algebra.outcome import work_out
from solver.algebra.parser import NotAFormula
from solver.algebra.values import close
from solver.corpora.alignment import Unlabelled
from solver.corpora.example import Example
from solver.corpora.labels import label, literal_plan
from solver.evaluation.record import Record
from solver.evaluation.scoring import is_in_words
from solver.gate.signals.of_arithmetic import unused_quantities
from solver.limits import Refusal
from solver.reading.reader import read_problem
from solver.reading.tying import tie_to_story
from solver.story.problem import Problem

_DIGITS = re.compile(r"[0-9]{1,30}(?:\.[0-9]{1,30})?")
_USUAL_CONSTANTS = frozenset((PI, *map(Fraction, (*range(13), 24, 30, 60, 100, 180, 360, 365, 1000, 3600))))


def gold_plan(example: Example, problem: Problem, constants: Collection[Fraction]) -> tuple[Plan | None, str]:
    """The plan if there is one, and the cause that any failure on this example has, if it has one."""
    if is_in_words(example, problem):
        example = replace(example, answers=())  # only the written answer can be held against such a label
    elif not example.gold():
        return None, "reading" if _names_a_choice(example, problem) else "label"
    if not example.equations:
        return None, ""
    try:
        literal = literal_plan(example, problem)[0]
    except (NotAFormula, Refusal, Unlabelled):
        return None, "inexpressible"
    try:
        plan = label(example, problem, constants)
    except Unlabelled:
        plan = None
    if _misses_a_number(problem, literal):
        return plan, "reading"
    return plan, "" if plan else "label" if contradicts(example, literal) else "inexpressible"


def _names_a_choice(example: Example, problem: Problem) -> bool:
    """The label is a verdict or a party of the story, though the question was not read as asking for one."""
    story = problem.text[: problem.questions[0].start] if problem.questions else problem.text
    return any(
        gold in ("yes", "no") or gold in story.casefold() for gold in map(str.casefold, example.answers)
    )


def with_shape(record: Record) -> Record:
    """Return the record with the counts of its label's operators, unknowns and unused numbers."""
    operators, unknowns, unused = _shape(record.example) or (None, None, None)
    return replace(record, operators=operators, unknowns=unknowns, unused=unused)


def _shape(example: Example) -> tuple[int, int, int] | None:
    """No model has a say in this, so that every run of the same problems is sliced alike."""
    if not example.equations:
        return None
    try:
        problem = read_problem(example.text)
        plan = tie_to_story(literal_plan(example, problem)[0], problem.quantities)
    except (NotAFormula, Refusal, Unlabelled):
        return None
    with suppress(Unlabelled):
        plan = label(example, problem, _USUAL_CONSTANTS)  # this undoes the steps done in the head
    operators = sum(isinstance(node, Operation) for node in plan.nodes())
    return operators, len(plan.unknowns()), len(unused_quantities(problem, plan))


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
