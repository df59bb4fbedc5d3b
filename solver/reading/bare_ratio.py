"""Recognise a ratio that only needs its lowest terms: 化简比 12:18, or "Write 40 minutes to 2 hours as
a ratio".
"""

from __future__ import annotations

import re
from dataclasses import replace

from solver.algebra.expression import Expression, Operator, Plan, apply
from solver.limits import Refusal
from solver.story.lexicon import Cue, Word
from solver.story.problem import SLOT, Form, Kind, Problem, Question
from solver.units.conversion import scaled
from solver.units.table import unit_named

_MOST_WORDS = 60  # characters; a longer text has a story


def read_ratio(problem: Problem) -> tuple[Problem, Plan] | None:
    if len(problem.quantities) != 2 or not problem.tells(Cue.SIMPLEST) or len(problem.normal) > _MOST_WORDS:
        return None
    if Cue.FURTHER_WORK.is_in(Cue.RATIO_VALUE.without(problem.normal)):
        return None
    first, second = problem.quantities
    between = problem.masked.text.split(SLOT)[1]
    if Kind.CLOCK in (first.kind, second.kind) or not re.fullmatch(
        rf"%? ?\w* ?(?::|{Word.TO}) ?[$£€]?", between
    ):
        return None
    terms: list[Expression] = [*problem.numbers]
    units = [unit for quantity in (first, second) if (unit := unit_named(quantity.unit, problem.normal))]
    if len(units) == 1:
        return None
    if units and not units[0].measures_like(units[1]):
        raise Refusal("unlike_units", first=first.unit, second=second.unit)
    if units:
        smallest = min(unit.size for unit in units)
        terms = [scaled(term, unit.size / smallest) for term, unit in zip(terms, units, strict=True)]
    forms = (Form.RATIO, Form.FRACTION) if problem.tells(Cue.RATIO_VALUE) else (Form.RATIO,)
    questions = tuple(Question(0, 0, "", "", form, False, False) for form in forms)
    return replace(problem, questions=questions), Plan(asked=(apply(Operator.DIVIDE, *terms),) * len(forms))
