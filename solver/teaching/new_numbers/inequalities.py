"""A typed inequality with new numbers, whose solving takes the same turns."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial
from random import Random

from solver.algebra.inequalities import Limit, limit_of, solve_together
from solver.algebra.notation import plain_number
from solver.explain.bounds import solved_inequalities
from solver.limits import Refusal
from solver.reading.reader import read_problem
from solver.reading.tidy import story_start
from solver.reading.typed_inequality import Inequalities, read_inequalities
from solver.solution import Solution
from solver.teaching.new_numbers.tidiness import as_tidy, nearby, places

_TRIES = 400
# A fraction, a power and a number with thousands are matched whole, so that they can be left as they are.
_NUMBER = re.compile(r"(?P<kept>\d+ ?/ ?\d+|[{^]\d+|\d+(?:,\d{3})+)|[0-9]+(?:\.[0-9]+)?")


def inequality_variants(solution: Solution, typed: Inequalities, rng: Random) -> Iterator[Solution]:
    start, tried = story_start(solution.text), {solution.text}
    for _ in range(_TRIES):
        text = solution.text[:start] + _NUMBER.sub(partial(_another, rng), solution.text[start:])
        if text in tried:
            continue
        tried.add(text)
        with suppress(Refusal):
            new = read_inequalities(text)
            if new and _is_alike(typed, new):
                problem = replace(read_problem(text), lang=solution.lang or "en")
                yield replace(solved_inequalities(problem, new), id=solution.id)


def _another(rng: Random, number: re.Match[str]) -> str:
    if number["kept"] or (value := Fraction(number[0])) in (0, 1):
        return number[0]
    return plain_number(nearby(value, Fraction(1, 10 ** places(value)), rng))


def _is_alike(old: Inequalities, new: Inequalities) -> bool:
    """The sign turns round where it did, the ends are as tidy, and the answer is another."""
    before, after = ([*map(limit_of, each.rows), *solve_together(each.rows)] for each in (old, new))
    slopes = [[row.collected()[0] == 1 for row in each.rows] for each in (old, new)]
    is_another = solve_together(old.rows) != solve_together(new.rows)
    return (
        is_another
        and slopes[0] == slopes[1]
        and len(before) == len(after)
        and all(map(_ends_alike, before, after))
    )


def _ends_alike(old: Limit, new: Limit) -> bool:
    return old.relation == new.relation and as_tidy(old.value, new.value)
