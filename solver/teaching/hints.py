"""How far each beat is revealed, and the order in which a student or a class is shown the rest."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import Literal, NamedTuple

from solver.explain.assisted import ASSISTANTS_MARK
from solver.explain.wording import say
from solver.limits import MAX_CHARACTERS
from solver.solution import Solution, Step
from solver.teaching.beats import TEACHERS_MARK, Beat, beats, is_a_decision, main_goals
from solver.teaching.checking.amounts import Amount
from solver.teaching.checking.check import Marker
from solver.teaching.checking.key import Key
from solver.teaching.checking.matching import is_value_of_step
from solver.teaching.checking.picks import find_pick
from solver.teaching.checking.tokens import plain_lines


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
    return step.goal + TEACHERS_MARK * step.by_teacher + ASSISTANTS_MARK * step.by_assistant


class Try(NamedTuple):
    outcome: Literal["right", "ahead", "other_way", "not_yet", "no_number", "no_choice"]
    found: tuple[int, ...] = ()  # the beats that the pupil has worked out


def try_value(solution: Solution, index: int, typed: str) -> Try:
    """Return how a value tried at a beat fares. 3/4, 0.75 and 75% are equal, and a unit may follow.

    A pupil may do two steps at once, or take the steps in another order, and is not refused for it.
    """
    told, marker = beats(solution), Marker(solution)
    own = told[index].step
    if own is not None and marker.key and is_a_decision(solution, solution.steps[own]):
        return _try_decision(marker.key, index, typed)
    amount = marker.amount_of(typed)
    if amount is None:
        return Try("no_number")
    for later, beat in enumerate(told[index:], start=index):
        if beat.step is not None and own in (behind := _steps_behind(solution, beat.step)):
            step = solution.steps[beat.step]
            if step.value and _is_value(marker, step, amount):
                found = tuple(i for i, other in enumerate(told) if other.step in behind)
                return Try("right", (index,)) if later == index else Try("ahead", found)
    return Try("other_way" if marker.key and marker.key.reference.goals_worth(amount.value) else "not_yet")


def _try_decision(key: Key, index: int, typed: str) -> Try:
    typed = typed[:MAX_CHARACTERS]
    lines = plain_lines(typed)
    pick = next((find_pick(key, wanted, lines, typed) for wanted in key.wanted if wanted.is_a_pick), None)
    if pick is None or pick.is_right is None:
        return Try("no_choice")
    return Try("right", (index,)) if pick.is_right else Try("not_yet")


def _is_value(marker: Marker, step: Step, amount: Amount) -> bool:
    return is_value_of_step(marker.key, step, amount) if marker.key else step.value == str(amount.value)


def _steps_behind(solution: Solution, step: int) -> set[int]:
    """Return the step and all that it rests on."""
    return {step}.union(*(_steps_behind(solution, needed) for needed in solution.steps[step].needs))
