"""Inequalities in words: the solving of a typed one, and the one behind a story's "at most"."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any, cast

from solver.algebra.expression import Operator, Unknown, is_one_of
from solver.algebra.inequalities import REVERSED, Inequality, Limit, limit_of, solve_together
from solver.algebra.methods import as_equation
from solver.algebra.notation import Notation, exact_string, plain_number, rounded
from solver.explain.chosen_option import with_option
from solver.explain.plan_notation import PlanNotation
from solver.explain.wording import say
from solver.limits import Refusal
from solver.reading.typed_inequality import Inequalities, read_inequalities
from solver.solution import Answer, Bound, Explanation, Solution, Step
from solver.story.lexicon import Cue
from solver.story.problem import Problem
from solver.story.script import Language


def written(inequality: Inequality, notation: Notation) -> str:
    return f" {inequality.relation} ".join(map(notation.expression, (inequality.left, inequality.right)))


def bound_of(limit: Limit, as_decimal: bool = False) -> Bound:
    text = plain_number(limit.value)
    if as_decimal and "/" in text:
        text = plain_number(Fraction(int(limit.value * 100), 100)) + "…"
    return Bound(cast(Any, limit.relation), float(rounded(limit.value)), text)


def _steps(row: Inequality, name: str, lang: Language) -> Iterator[Step]:
    (slope, rest), limit = row.collected(), limit_of(row)
    term = {Fraction(1): "", Fraction(-1): "-"}.get(slope, plain_number(slope)) + name
    collected = f"{f'({slope}){name}' if '/' in term else term} {row.relation} {plain_number(rest)}"
    if collected != written(row, Notation("textbook", names=[name])) or slope == 1:
        yield Step(say(lang, "compare.collect"), collected, None, "", collected)
    if slope != 1:
        line = f"{name} {limit.relation} {plain_number(limit.value)}"
        why = say(lang, "compare.reverse") if slope < 0 else ""
        yield Step(say(lang, "compare.divide", a=plain_number(slope)), line, None, "", line, why)


def _limits_in(option: str) -> list[Limit]:
    with suppress(Refusal):
        if typed := read_inequalities(option):
            return solve_together(typed.rows)
    return []


def solved_inequalities(problem: Problem, typed: Inequalities) -> Solution:
    """Each answer's value is an end of the solution set, and its text says on which side the set lies."""
    limits, lang, name = solve_together(typed.rows), problem.lang, typed.name
    texts = [f"{name} {limit.relation} {plain_number(limit.value)}" for limit in limits]
    whole = (
        texts[-1]
        if len(limits) == 1
        else f"{plain_number(limits[0].value)} {REVERSED[limits[0].relation]} {texts[1]}"
    )
    steps = [step for row in typed.rows for step in _steps(row, name, lang)]
    steps += [Step(say(lang, "compare.both"), whole, None, "", whole)] * (len(typed.rows) > 1)
    rows = tuple(written(row, Notation("textbook", names=[name])) for row in typed.rows)
    answers = [Answer(exact_string(limit.value), text) for limit, text in zip(limits, texts, strict=True)]
    closing = say(lang, "explain.closing", statement=whole)
    solution = Solution(
        text=problem.text,
        lang=lang,
        status="answered",
        equations=rows,
        steps=tuple(steps),
        answers=tuple(answers),
        explanation=Explanation((), (), (), (), (), (), (), (), closing, tuple(map(bound_of, limits))),
        read_as="; ".join(rows),
    )
    if problem.options:
        fitting = [
            replace(option, text=whole) for option in problem.options if _limits_in(option.text) == limits
        ]
        solution = with_option(solution, fitting, whole)
    return solution.with_confidence(1.0)


def story_inequality(working: PlanNotation) -> Inequality | None:
    """Return the inequality that a story's one "at most" or "at least" solves, told forwards."""
    problem, plan = working.problem, working.plan
    if plan.equations or len(plan.asked) != 1 or len(problem.questions) != 1:
        return None
    (asked,), (question,) = plan.asked, problem.questions
    is_upper = problem.bound(question) == Cue.AT_MOST
    if is_one_of(asked, (Operator.ROUND_UP, Operator.ROUND_DOWN)):
        is_upper, asked = asked.operator == Operator.ROUND_DOWN, asked.operands[0]
    elif problem.bound(question) is None:
        return None
    equation = as_equation(asked) if is_one_of(asked, (Operator.DIVIDE,)) else None
    if equation is None or equation.left == Unknown(0):
        return None
    return Inequality(equation.left, "≤" if is_upper else "≥", equation.right)
