"""The readings of a story that the solver is unsure of, each as a solution that a person can judge."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from solver.explain.joined_parts import joined
from solver.limits import Refusal
from solver.reading.parts import parts_as_solved
from solver.solution import Solution
from solver.teaching.recalculation import as_planned, restore


def readings(solution: Solution) -> list[Solution]:
    """Return the readings in the gate's order, with different answers. Each is as unsure as the solution."""
    if solution.status != "unsure" or solution.parts:
        return []
    found: dict[object, Solution] = {}
    for plan in (solution.gate and solution.gate.readings) or (solution.plan,):
        with suppress(Refusal):
            reading = solution if plan == solution.plan else _read_as(solution, plan)
            found.setdefault(tuple((answer.value, answer.choice) for answer in reading.answers), reading)
    return list(found.values())


def _read_as(solution: Solution, plan: tuple[str, ...]) -> Solution:
    worked = as_planned(*restore(replace(solution, plan=plan)))
    kept = {
        name: getattr(solution, name) for name in ("id", "status", "reason", "model", "gate", "assistant")
    }
    return replace(worked, **kept)


def with_part(whole: Solution, place: int, part: Solution) -> Solution:
    """Return a problem with parts, of which one is read in another way."""
    parts = [part if index == place else old for index, old in enumerate(whole.parts)]
    return replace(joined(restore(whole)[0], parts_as_solved(whole.text), parts), id=whole.id)
