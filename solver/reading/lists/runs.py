"""Find the numbers of a text that stand in a list."""

from __future__ import annotations

import re
from itertools import pairwise

from solver.algebra.expression import Expression, Number
from solver.languages import rules_of, stem
from solver.story.lexicon import Word
from solver.story.problem import SLOT, Kind, Problem, Question
from solver.units.table import unit_named

Asked = list[tuple[Question, Expression]]

_SHORTEST = 3
_GROUPED = re.compile(r"[1-9]\d\d?(?:,[1-9]\d\d)+")


def run_together(problem: Problem) -> str:
    """Return a number such as the 230,165 of "230,165 and 325", which may be a list typed without spaces."""
    gaps = problem.masked.text.split(SLOT)[1:-1]
    listed = [
        pair
        for gap, pair in zip(gaps, pairwise(problem.quantities), strict=False)
        if re.fullmatch(rf"(?:[,，、 ]|{Word.AND})+", gap)
    ]
    suspects = [each for pair in listed for each in pair if any(10 <= q.value < 1000 for q in pair)]
    if not rules_of(problem.lang).numbers.GROUPS_DIGITS:
        suspects += [each for each in problem.quantities if each.text.count(",") > 1]
    return next((each.text for each in suspects if _GROUPED.fullmatch(each.text)), "")


def runs_of_numbers(problem: Problem) -> list[range]:
    """Return each run of quantities that only commas, "and" and their one unit divide."""
    gaps = problem.masked.text.split(SLOT)[1:-1]
    starts = [0]
    for index, (gap, (first, second)) in enumerate(zip(gaps, pairwise(problem.quantities), strict=False), 1):
        rest = re.sub(rf"[,，、;$£€% ]|{Word.AND}", "", gap)
        is_bare = not rest or (first.unit and stem(rest) == stem(first.unit.replace(" ", "")))
        alike = not (first.unit and second.unit) or stem(first.unit) == stem(second.unit)
        if (
            not is_bare
            or not (alike or (not rest and not unit_named(second.unit)))
            or first.kind == Kind.CLOCK
        ):
            starts.append(index)
    runs = (range(*ends) for ends in pairwise([*starts, len(problem.quantities)]))
    return [run for run in runs if len(run) >= _SHORTEST]


def others_than(problem: Problem, numbers: list[Number]) -> list[Number]:
    listed = {number.quantity for number in numbers}
    return [number for number in problem.numbers if number.quantity not in listed]
