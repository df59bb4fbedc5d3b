"""Work a solution out again with other numbers or another equation. No model runs."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from solver.algebra.expression import Number, Plan
from solver.algebra.notation import plain_number
from solver.algebra.outcome import ANY_NUMBER, work_out
from solver.algebra.prefix import read_plan, read_value
from solver.explain import report
from solver.explain.joined_parts import joined
from solver.explain.retelling import retell
from solver.explain.written_plan import WrittenPlan
from solver.limits import Refusal
from solver.reading.domain import story_domain
from solver.reading.instructions import read_instruction
from solver.reading.lists import read_list
from solver.reading.options import take_options
from solver.reading.parts import parts_as_solved
from solver.reading.reader import Corrections, read_problem
from solver.solution import Solution
from solver.story.problem import Problem
from solver.story.spans import MappedText
from solver.teaching.new_numbers.clock_times import with_times
from solver.teaching.own_equation import read_method


def _corrections(text: str, wanted: Mapping[int, Fraction]) -> Corrections:
    """`wanted` holds each quantity's value by where it starts; any other is dropped."""
    return {index: wanted.get(quantity.start) for index, quantity in enumerate(read_problem(text).quantities)}


def _values(solution: Solution) -> list[tuple[int, Fraction]]:
    return [(quantity.start, read_value(quantity.value)) for quantity in solution.quantities]


def _read(
    solution: Solution, text: str, values: list[tuple[int, Fraction]], words: tuple[str, ...]
) -> tuple[Problem, Plan]:
    """What the reader does not find stays in the plan as a constant, so a refused text can have a plan."""
    try:
        problem = read_problem(text, _corrections(text, dict(values)))
    except Refusal:
        problem = replace(read_problem("?"), text=text, lang=solution.lang or "en", questions=())
    with suppress(Refusal):
        problem = (read_instruction(problem) or (problem,))[0]
    indices = {quantity.start: index for index, quantity in enumerate(problem.quantities)}
    return problem, read_plan(words, [Number(value, indices.get(start)) for start, value in values])


def restore(solution: Solution) -> tuple[Problem, Plan]:
    return _read(solution, solution.text, _values(solution), solution.plan)


def solved(problem: Problem, plan: Plan) -> Solution:
    """Certain, since the plan is taken as given. Refused if it cannot be solved or its result cannot be."""
    try:
        outcome = work_out(plan, story_domain(problem) if problem.questions else ANY_NUMBER)
    except Refusal as refusal:
        return report.unsolvable(WrittenPlan(problem, plan, None), refusal)
    if rejected := outcome.shown[0].rejected:
        return report.unsolvable(WrittenPlan(problem, plan, None), Refusal(rejected))
    return report.written(WrittenPlan(problem, plan, outcome), "answered").with_confidence(1.0)


def as_planned(problem: Problem, plan: Plan) -> Solution:
    """Return the plan's solution even if the story's words seem to rule it out. Raises `Refusal`."""
    outcome = work_out(plan, story_domain(problem) if problem.questions else ANY_NUMBER)
    return replace(
        report.written(WrittenPlan(problem, plan, outcome), "answered"), status="answered", reason=None
    )


def with_values(solution: Solution, values: Mapping[int, Fraction]) -> Solution:
    """Return the same method on the story retold with these values. Raises `Refusal` if none fits."""
    by_start = {quantity.start: i for i, quantity in enumerate(read_problem(solution.text).quantities)}
    placed = [
        (by_start.get(start), values.get(i, value)) for i, (start, value) in enumerate(_values(solution))
    ]
    for index in values:
        if placed[index][0] is None:  # a stored quantity that today's reader does not find
            raise Refusal(
                "unfit_number", old=solution.quantities[index].text, new=plain_number(values[index])
            )
    wanted = {index: value for index, value in placed if index is not None}
    text = retell(with_times(solution.text, wanted), wanted).text
    starts = {index: quantity.start for index, quantity in enumerate(read_problem(text).quantities)}
    moved = [(-1 if index is None else starts[index], value) for index, value in placed]
    problem, plan = _read(solution, text, moved, solution.plan)
    if solution.parts and len(parts := parts_as_solved(text)) == len(solution.parts):
        retold = [_told_again(old, part.told.text) for old, part in zip(solution.parts, parts, strict=True)]
        return replace(joined(problem, parts, retold), id=solution.id)
    return _by_the_same_method(solution, problem, plan)


def without_options(solution: Solution) -> Solution:
    """Return the solution with its story cut before the options, which other numbers would not fit."""
    if solution.parts:
        return solution
    return replace(solution, text=take_options(MappedText.typed(solution.text))[0].text)


def _told_again(part: Solution, text: str) -> Solution:
    values = [(quantity.start, quantity.value) for quantity in read_problem(text).quantities]
    if len(values) != len(part.quantities):
        raise Refusal("rests_on_a_part", part=part.id)
    return _by_the_same_method(part, *_read(part, text, values, part.plan))


def _by_the_same_method(solution: Solution, problem: Problem, plan: Plan) -> Solution:
    if not solution.plan:
        return replace(solution, text=problem.text, quantities=report.read_quantities(problem))
    old = restore(solution)
    if (was := read_list(old[0])) and was[1] == old[1]:
        # Which numbers count, or the rule, follows the values.
        if (listed := read_list(problem)) is None:
            raise Refusal("no_pattern")
        problem, plan = listed
    return replace(solved(problem, plan), id=solution.id)


def with_equation(solution: Solution, typed: str) -> Solution:
    """Return the story solved by a typed method. Raises `NotAFormula` or `Refusal`."""
    problem = restore(replace(solution, plan=()))[0]
    return replace(solved(problem, read_method(problem, typed)), id=solution.id)
