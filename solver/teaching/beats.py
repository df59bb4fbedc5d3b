"""A solution as the things that a teacher says one after another. Every view of the steps follows it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from solver.explain.assisted import ASSISTANTS_MARK
from solver.explain.wording import say
from solver.solution import Solution, Step

TEACHERS_MARK = " ✎"


@dataclass(frozen=True)
class Beat:
    title: str
    lines: tuple[str, ...]
    why: str = ""
    quantities: tuple[int, ...] = ()
    step: int | None = None  # its index in the solution's steps


def is_a_decision(solution: Solution, step: Step) -> bool:
    """Return whether the step ends in a yes, a no or a party."""
    return step.why == say(solution.lang or "en", "why.compare")


def _title(solution: Solution, index: int, step: Step) -> str:
    lang, asked = solution.lang or "en", solution.explanation.asked if solution.explanation else ()
    if step.by_teacher:
        return step.goal + TEACHERS_MARK
    if step.by_assistant:
        step = replace(step, goal=step.goal + ASSISTANTS_MARK)
    if step.goal in asked:
        last = 0 < index == len(solution.steps) - 1
        decides = "_decision" * is_a_decision(solution, step)
        return say(lang, ("beat.last" if last else "beat.only") + decides, goal=step.goal)
    if step.value is None or step.expression in solution.unknowns:  # solving an equation
        return step.goal[:1].upper() + step.goal[1:]
    is_last = index == len(solution.steps) - 1 and bool(asked or not index)
    key = ("last_named" if index else "only_named") if is_last else "next" if index else "first"
    return say(lang, f"beat.{key}", goal=step.goal)


def beats(solution: Solution) -> list[Beat]:
    """From what is known up to the answer (综合法). The last beat is the closing sentence."""
    around, lang = solution.explanation, solution.lang or "en"
    if around is None:
        return []
    if solution.parts:
        return _of_parts(solution)
    told = []
    if around.lets:
        first, *rest = around.lets
        told.append(Beat(say(lang, "beat.lets"), (say(lang, "beat.solution") + first, *rest)))
    for line in around.set_up:
        source = say(lang, "beat.from", source=line.source) if line.source else ""
        told.append(Beat(say(lang, "beat.set_up"), (line.equation,), source, line.quantities))
    for index, step in enumerate(solution.steps):
        told.append(Beat(_title(solution, index, step), (step.text,), step.why, step.quantities, index))
    written = {step.text for step in solution.steps}
    extras = {
        "rejected": around.rejected,
        "check": around.checks,
        "combined" if around.asked or len(around.combined) == 1 else "in_order": tuple(
            c for c in around.combined if c not in written
        ),
    }
    only_step = tuple(step.text for step in solution.steps) if len(solution.steps) == 1 else ()
    told += [
        Beat(say(lang, f"beat.{key}"), lines) for key, lines in extras.items() if lines not in ((), only_step)
    ]
    return [*told, Beat(say(lang, "beat.closing"), (around.closing,))]


def _of_parts(solution: Solution) -> list[Beat]:
    """Each part is told in turn, with the whole solution's steps and quantities."""
    assert solution.explanation
    told, first, set_up = [], 0, iter(solution.explanation.set_up)
    for part in solution.parts:
        around = part.explanation and replace(
            part.explanation, set_up=tuple(next(set_up) for _ in part.explanation.set_up)
        )
        own = replace(part, steps=solution.steps[first : first + len(part.steps)], explanation=around)
        for beat in beats(own):
            step = None if beat.step is None else first + beat.step
            told.append(replace(beat, title=f"{part.id} {beat.title}", step=step))
        first += len(part.steps)
    return told


def main_goals(solution: Solution) -> list[int]:
    """The steps that no other step needs: where reasoning down from the question (分析法) starts."""
    needed = {index for step in solution.steps for index in step.needs}
    calculated = [
        i for i, s in enumerate(solution.steps) if s.value and s.expression not in solution.unknowns
    ]
    return [index for index in calculated if index not in needed]
