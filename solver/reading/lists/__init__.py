"""Recognise a question about a whole list, which needs no model: a mean, a chance, the next term."""

from __future__ import annotations

from dataclasses import replace

from solver.algebra.expression import Number, Plan
from solver.reading.lists.chance import chance_among
from solver.reading.lists.patterns import terms_after
from solver.reading.lists.runs import run_together, runs_of_numbers
from solver.reading.lists.statistics import statistics_of
from solver.story.problem import Problem


def read_list(problem: Problem) -> tuple[Problem, Plan] | None:
    """Return the problem with a question for each thing that is asked, and its plan, or else None."""
    runs = runs_of_numbers(problem)
    if len(runs) != 1 or problem.vague or run_together(problem):
        return None
    numbers = [Number(problem.quantities[index].value, index) for index in runs[0]]
    if found := terms_after(problem, numbers):  # else the terms would borrow the noun of "the next two terms"
        bare = (q if index in runs[0] else replace(q, unit="") for index, q in enumerate(problem.quantities))
        problem = replace(problem, quantities=tuple(bare))
    found = found or chance_among(problem, numbers) or statistics_of(problem, numbers)
    if not found:
        return None
    questions, asked = zip(*found, strict=True)
    return replace(problem, questions=questions), Plan(asked=asked)
