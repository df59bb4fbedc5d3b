"""Typed maths has no words to tell its language, so its steps can be told in the reader's."""

import re
from dataclasses import replace

from solver.algebra.effort import bounded_effort
from solver.explain import report
from solver.explain.bounds import solved_inequalities
from solver.explain.joined_parts import joined
from solver.reading.calculation import read_calculation
from solver.reading.parts import parts_as_solved
from solver.reading.reader import read_problem
from solver.reading.typed_inequality import read_inequalities
from solver.solution import Solution
from solver.story.script import Language

_WORD = re.compile(r"[^\W\d_]{3,}|[^\x00-\u03ff\W\d]")  # longer than xy, or in a script with no unknowns


def in_language(solution: Solution, lang: Language) -> Solution:
    """Return typed maths with its steps in this language, and any other solution as it is."""
    if solution.lang == lang or solution.status != "answered" or _WORD.search(solution.text):
        return solution
    if any(step.by_teacher for step in solution.steps):
        return solution
    problem = replace(read_problem(solution.text), lang=lang)
    if solution.parts:
        told = [in_language(part, lang) for part in solution.parts]
        return replace(joined(problem, parts_as_solved(solution.text), told), id=solution.id)
    if not solution.read_as:
        return solution
    with bounded_effort():
        if inequalities := read_inequalities(solution.text):
            return replace(solved_inequalities(problem, inequalities), id=solution.id)
        formulas = read_calculation(solution.text)
        return replace(report.calculated(problem, formulas), id=solution.id) if formulas else solution
