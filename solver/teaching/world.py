"""What is known of the world, from `assets/world.toml`: constants, stated facts, and the ranges of things."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from typing import Any

from solver.resources import ASSETS
from solver.story.problem import Problem, Quantity

Change = tuple[str, Fraction, Fraction]  # a unit, an old value and the new one


@cache
def _world() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "world.toml").read_text(encoding="utf-8"))


def is_common_constant(value: Fraction) -> bool:
    return str(value) in _world()["constants"]


def calls_for(problem: Problem, value: Fraction) -> bool:
    """Return whether the story may need this number unstated, as a square needs 4."""
    cue = _world()["constants"].get(str(value))
    return bool(cue and re.search(cue, problem.normal))


def is_fact(problem: Problem, quantity: Quantity) -> bool:
    """Return whether another number would make the sentence false, as in "a beetle has 6 legs"."""
    before, after = problem.text[: quantity.start].lower(), problem.text[quantity.end :].lower()
    is_year = quantity.text.isdecimal() and 1900 <= quantity.value < 2100 and quantity.value % 100
    return bool(is_year) or any(
        quantity.value <= fact.get("most", quantity.value)
        and re.search(fact.get("before", "") + "$", before)
        and re.match(fact.get("after", ""), after)
        for fact in _world()["facts"]
    )


def names_its_pattern(problem: Problem) -> bool:
    """Return whether other terms would make the words false, as in "the square numbers 1, 4, 9, 16"."""
    return re.search(_world()["named_patterns"], problem.normal) is not None


def stays_in_range(problem: Problem, changes: Iterable[Change]) -> bool:
    """Return whether a mark stays within 100, an age near the old one, and so on."""
    ranges = [each for each in _world()["ranges"] if re.search(each["cue"], problem.normal)]
    return all(
        all((old <= limit) == (new <= limit) for limit in each.get("limits", ()))
        and (
            "drift" not in each
            or abs(new - old) <= max(each["drift"] * abs(old), old.denominator == 1 and old > 4)
        )
        for unit, old, new in changes
        for each in ranges
        if re.fullmatch(each["unit"], unit)
    )
