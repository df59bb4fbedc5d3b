"""The solution of a problem with parts, put together from the solution of each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from solver.algebra.expression import Equation, Expression, Number, Plan, Unknown, rewrite
from solver.algebra.prefix import read_plan, read_value, write_plan
from solver.explain.assisted import with_assistance_of_parts
from solver.explain.report import read_quantities
from solver.explain.wording import reason, say
from solver.limits import MAX_UNKNOWNS, Refusal
from solver.reading.parts import Part
from solver.solution import Explanation, SetUp, Solution, Step
from solver.story.problem import Problem


def places_in_whole(problem: Problem, part: Part, starts: Sequence[int]) -> list[int | None]:
    """Return the index in the whole problem of each quantity of a part, given where they start in it."""
    indices = {quantity.start: index for index, quantity in enumerate(problem.quantities)}
    return [indices.get(part.told.origin(start, start + 1)[0]) for start in starts]


def joined(problem: Problem, parts: Sequence[Part], solutions: Sequence[Solution]) -> Solution:
    """The whole is answered only if every part is."""
    solutions = [_held_back(part, each, problem) for part, each in zip(parts, solutions, strict=True)]
    places = [
        places_in_whole(problem, part, [quantity.start for quantity in each.quantities])
        for part, each in zip(parts, solutions, strict=True)
    ]
    doubtful = next((each for each in solutions if each.reason), None)
    cause = (
        doubtful
        and doubtful.reason
        and Refusal("doubtful_part", part=doubtful.id, cause=doubtful.reason.message)
    )
    answers = tuple(replace(answer, part=each.id) for each in solutions for answer in each.answers)
    whole = Solution(
        text=problem.text,
        lang=problem.lang,
        status="answered" if not cause else "unsure" if answers else "refused",
        reason=reason(cause, problem.lang) if cause else None,
        confidence=min(each.confidence for each in solutions),
        quantities=read_quantities(problem),
        equations=tuple(equation for each in solutions for equation in each.equations),
        steps=_steps(solutions, places),
        answers=answers,
        model=next(filter(None, (each.model for each in solutions)), None),
        plan=_plan(solutions, places),
        explanation=_explanation(problem, solutions, places) if answers else None,
        parts=tuple(solutions),
    )
    return with_assistance_of_parts(whole, solutions)


def _held_back(part: Part, solution: Solution, problem: Problem) -> Solution:
    solution = replace(solution, id=part.label)
    if not part.rests_on or solution.status != "answered" or not solution.gate:
        return solution
    cause = reason(Refusal("rests_on_a_part", part=part.rests_on), problem.lang)
    return replace(solution, status="unsure", reason=cause, gate=replace(solution.gate, vetoed=True))


def _moved(quantities: Sequence[int], places: Sequence[int | None]) -> tuple[int, ...]:
    return tuple(place for index in quantities if (place := places[index]) is not None)


def _steps(solutions: Sequence[Solution], places: Sequence[Sequence[int | None]]) -> tuple[Step, ...]:
    steps: list[Step] = []
    for solution, own in zip(solutions, places, strict=True):
        before = len(steps)
        steps += [
            replace(
                step, needs=tuple(before + n for n in step.needs), quantities=_moved(step.quantities, own)
            )
            for step in solution.steps
        ]
    return tuple(steps)


def _plan(solutions: Sequence[Solution], places: Sequence[Sequence[int | None]]) -> tuple[str, ...]:
    """Parts that set up the same equations share their unknowns."""
    systems: dict[tuple[Equation, ...], int] = {}
    equations: list[Equation] = []
    asked: list[Expression] = []
    unknowns = 0
    for solution, own in zip(solutions, places, strict=True):
        numbers = [
            Number(read_value(q.value), place) for q, place in zip(solution.quantities, own, strict=True)
        ]
        plan = read_plan(solution.plan, numbers)
        is_new = plan.equations not in systems
        first = systems.setdefault(plan.equations, unknowns)
        unknowns += len(plan.unknowns()) * is_new
        if not plan.asked or unknowns > MAX_UNKNOWNS:
            return ()
        moved = _renumbered(plan, first)
        equations += moved.equations * is_new
        asked += moved.asked
    return write_plan(Plan(tuple(equations), tuple(asked)))


def _renumbered(plan: Plan, first: int) -> Plan:
    return plan.map(
        lambda side: rewrite(side, lambda n: Unknown(first + n.index) if isinstance(n, Unknown) else n)
    )


def _explanation(
    problem: Problem, solutions: Sequence[Solution], places: Sequence[Sequence[int | None]]
) -> Explanation:
    """The parts keep the rest of their explanations, which `beats` tells in turn."""
    told = [
        (each, each.explanation, own) for each, own in zip(solutions, places, strict=True) if each.explanation
    ]
    set_up = (SetUp(s.equation, s.source, _moved(s.quantities, own)) for _, e, own in told for s in e.set_up)
    results = (
        f"{each.id} {say(problem.lang, 'explain.comma').join(a.text for a in each.answers)}"
        for each, _, _ in told
    )
    closing = say(
        problem.lang, "explain.closing", statement=say(problem.lang, "explain.semicolon").join(results)
    )
    asked = tuple(question for _, around, _ in told for question in around.asked)
    return Explanation(asked, (), tuple(set_up), (), (), (), (), (), closing)
