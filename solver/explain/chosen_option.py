"""Match a problem's answers to its options."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from solver.algebra.effort import bounded_effort
from solver.algebra.expression import Plan
from solver.algebra.outcome import work_out
from solver.algebra.values import approximate, rounds_to
from solver.explain.amounts import clock_text
from solver.explain.wording import reason, say
from solver.limits import Refusal
from solver.reading.calculation import read_calculation
from solver.reading.reader import read_problem
from solver.solution import Answer, Solution
from solver.story.problem import Option, Problem
from solver.units.table import unit_named


def _values(option: Option, problem: Problem, unit: str) -> list[Fraction]:
    """Return the option's amounts in the answer's unit, or the value of its calculation."""
    with suppress(Refusal):
        if formulas := read_calculation(option.text):
            return list(map(approximate, work_out(Plan(formulas.equations, formulas.expressions)).answers))
    with suppress(Refusal):
        values, wanted = [], unit_named(unit, problem.normal)
        for quantity in read_problem(option.text).quantities:
            given = unit_named(quantity.unit, problem.normal)
            if given and wanted and not given.measures_like(wanted):
                return []
            values.append(quantity.value * (given.size / wanted.size if given and wanted else 1))
        return values
    return []


def _fits(option: Option, problem: Problem, answers: tuple[Answer, ...], unit: str) -> bool:
    first, words = answers[0], option.text.lower()
    if first.choice:
        return words.startswith(first.text.lower()) or words in first.text.lower()
    is_on_the_dial = ":" in first.text and " " in first.text  # an option may give 1:15 pm as 13:15
    told = clock_text(Fraction(first.value)) if is_on_the_dial else first.text
    if words.replace("：", ":").split()[0].lstrip("0") == told:  # a time or a ratio
        return True
    values, found = _values(option, problem, unit), [Fraction(answer.value) for answer in answers]
    if "π" in first.text:
        return first.text.partition("π")[0] + "π" in words.replace(" ", "")[: first.text.index("π") + 1]
    return len(values) == len(found) and all(map(rounds_to, found, values, [False] * len(found)))


def fitting_options(problem: Problem, answers: tuple[Answer, ...], unit: str) -> list[Option]:
    with bounded_effort():
        return [option for option in problem.options if _fits(option, problem, answers, unit)]


def with_option(solution: Solution, fitting: list[Option], found: str) -> Solution:
    """Name the option as the one answer. Unless exactly one fits, what was `found` is never passed."""
    assert solution.explanation and solution.lang
    if len(fitting) != 1:
        why = reason(Refusal("no_option", answer=found), solution.lang)
        return replace(solution, status="unsure", reason=why)
    text = say(solution.lang, "compare.option", letter=fitting[0].letter, answer=fitting[0].text)
    closing = say(solution.lang, "explain.closing", statement=text)
    return replace(
        solution,
        answers=(replace(solution.answers[0], text=text, choice=fitting[0].letter),),
        explanation=replace(solution.explanation, closing=closing),
    )
