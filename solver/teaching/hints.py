"""How far each beat is revealed, and the order in which a student or a class is shown the rest."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from enum import IntEnum

from solver.algebra.prefix import read_value
from solver.algebra.values import rounds_to
from solver.explain.wording import say
from solver.limits import Refusal
from solver.reading.reader import read_problem
from solver.solution import Solution
from solver.teaching.beats import TEACHERS_MARK, Beat, beats, main_goals


class Depth(IntEnum):
    HIDDEN = 0
    GOAL = 1
    NUMBERS = 2  # with the relation and the picture
    STEP = 3


def value_of_beat(solution: Solution, beat: Beat) -> str | None:
    return None if beat.step is None else solution.steps[beat.step].value


def rungs(solution: Solution) -> list[tuple[int, Depth]]:
    """Each beat's index with each depth that adds something to it."""
    ladder = []
    for index, beat in enumerate(beats(solution)):
        has_numbers = beat.quantities or (beat.step is not None and solution.steps[beat.step].needs)
        if has_numbers or value_of_beat(solution, beat):
            ladder.append((index, Depth.GOAL))
        ladder += [(index, Depth.NUMBERS)] * bool(has_numbers) + [(index, Depth.STEP)]
    return ladder


def next_rung(solution: Solution, shown: Mapping[int, Depth]) -> tuple[int, Depth] | None:
    return next(((beat, depth) for beat, depth in rungs(solution) if shown.get(beat, 0) < depth), None)


def rests_on_hidden_steps(solution: Solution, beat: Beat, shown: Mapping[int, Depth]) -> bool:
    """Return whether the beat's title or picture could give away a value that is still to be found."""
    needs = () if beat.step is None else solution.steps[beat.step].needs
    return any(shown.get(i, 0) < Depth.STEP for i, other in enumerate(beats(solution)) if other.step in needs)


def goals_downwards(solution: Solution) -> list[tuple[int, int]]:
    """Each step with its level, from the question down to what is known (分析法)."""
    seen: set[int] = set()

    def below(step: int, level: int) -> Iterator[tuple[int, int]]:
        if step not in seen:
            seen.add(step)
            yield step, level
            for needed in solution.steps[step].needs:
                yield from below(needed, level + 1)

    return [entry for goal in main_goals(solution) for entry in below(goal, 0)]


def goal_name(solution: Solution, index: int) -> str:
    """A neutral name quotes earlier results, which reasoning from the question has not found yet."""
    step = solution.steps[index]
    if step.needs and not step.named:
        return say(solution.lang or "en", "beat.between", number=index + 1)
    return step.goal + TEACHERS_MARK * step.by_teacher


def is_value(typed: str, value: str) -> bool | None:
    """3/4, 0.75 and 75% are equal, and a unit may follow. None if `typed` is not one number."""
    try:
        quantities = read_problem(typed).quantities
    except Refusal:
        return None
    return rounds_to(read_value(value), quantities[0].value, False) if len(quantities) == 1 else None
