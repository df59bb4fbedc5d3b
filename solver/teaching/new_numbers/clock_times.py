"""Move a story's times of day, and write them as the story does: 9 a.m., 09:40, 7时35分."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from random import Random

from solver.algebra.expression import Plan
from solver.limits import Refusal
from solver.reading.reader import read_problem
from solver.story.problem import Kind, Problem, Quantity
from solver.story.spans import MappedText
from solver.teaching.ties import numbers_of
from solver.units.table import is_time

# Past any of these hours, the story's "am", "noon" or "evening" would be false.
_PARTS_OF_THE_DAY = (0, 1, 5, 12, 13, 18, 24)
_HOUR_AND_MINUTES = re.compile(r"(?P<hour>\d\d?)(?:(?P<between>\D{1,2})(?P<minutes>\d\d?))?")
_MOST_MINUTES = 30  # by which all the times move together, and then each on its own


def respelled(typed: str, old: Fraction, new: Fraction) -> str | None:
    """Return the time with other digits and the same words, or None if they cannot say it."""
    found = _HOUR_AND_MINUTES.search(typed)
    if not found or bisect(_PARTS_OF_THE_DAY, old) != bisect(_PARTS_OF_THE_DAY, new):
        return None
    hour = str(int(found["hour"]) + int(new) - int(old)).zfill(2 * found["hour"].startswith("0"))
    minutes = new % 1 * 60
    if found["between"] in (":", "：") and minutes.denominator == 1:
        digits = f"{hour}{found['between']}{int(minutes):02}"
    elif found["minutes"] and minutes and minutes.denominator == 1:
        digits = f"{hour}{found['between']}{minutes}"
    elif not found["minutes"] and new % 1 == old % 1:
        digits = hour
    else:
        return None
    return typed[: found.start()] + digits + typed[found.end() :]


def with_times(text: str, values: Mapping[int, Fraction]) -> str:
    """Return the story with the times among these values, if its own notation can say them."""
    quantities = read_problem(text).quantities
    times = {
        i: value
        for i, value in sorted(values.items())
        if quantities[i].kind == Kind.CLOCK and value != quantities[i].value
    }
    spellings = [
        (quantities[i], respelled(quantities[i].text, quantities[i].value, t)) for i, t in times.items()
    ]
    if not times or not all(spelling for _, spelling in spellings):
        return text
    told = (
        MappedText.typed(text).replace([(q.start, q.end, spelling or "") for q, spelling in spellings]).text
    )
    with suppress(Refusal):
        if [q.value for q in read_problem(told).quantities] == [
            times.get(i, q.value) for i, q in enumerate(quantities)
        ]:
            return told
    return text


def movable_times(problem: Problem, plan: Plan) -> list[Quantity]:
    """Return the story's times, unless the method passes over one, or over a duration that rests on them."""
    times = [q for q in problem.quantities if q.kind == Kind.CLOCK]
    unused = [q for index, q in enumerate(problem.quantities) if index not in plan.quantities()]
    others = {q.value for q in problem.quantities if q.kind != Kind.CLOCK}
    others |= {number.value for number in numbers_of(plan) if number.quantity is None}
    is_tied = any(q.kind == Kind.CLOCK or is_time(q.unit) for q in unused)
    return [] if is_tied or any(time.value in others for time in times) else times


def moved_times(times: list[Quantity], rng: Random) -> dict[Fraction, Fraction] | None:
    """Return a new value for each old one, or None if this try changes their order or a gap too much."""
    together = _minutes(5, rng) if times else Fraction(0)
    moved = {time.value: _moved(time, together, rng) for time in times}
    gaps = [(moved[later] - moved[earlier]) / (later - earlier) for earlier, later in pairwise(sorted(moved))]
    can_be_said = all(moved[t.value] == t.value or respelled(t.text, t.value, moved[t.value]) for t in times)
    return moved if can_be_said and all(Fraction(2, 3) <= gap <= Fraction(3, 2) for gap in gaps) else None


def _moved(time: Quantity, together: Fraction, rng: Random) -> Fraction:
    found = _HOUR_AND_MINUTES.search(time.text)
    if not found:
        return time.value  # "noon"
    if not found["minutes"] or time.value.denominator == 1:
        return time.value + rng.choice((-1, 0, 1))
    return time.value + together + _minutes(1 if time.value * 60 % 5 else 5, rng)


def _minutes(step: int, rng: Random) -> Fraction:
    return Fraction(rng.randrange(-_MOST_MINUTES, _MOST_MINUTES + 1, step), 60)
