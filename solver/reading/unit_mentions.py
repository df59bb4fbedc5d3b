"""Find every place where a story names a unit, and tell what the unit does there."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from solver.languages import EVERY_LANGUAGE, rules_of
from solver.story.problem import SLOT, Kind, Problem
from solver.units.table import Unit, spellings, unit_named


class Use(Enum):
    AMOUNT = auto()  # 3 meters
    RATE = auto()  # per hour
    ASKED = auto()  # how many inches
    FIXED = auto()  # in an hour, mph, a clock time: nothing can be written in its place


@dataclass(frozen=True)
class Mention:
    start: int  # in the masked text
    end: int
    unit: Unit
    use: Use
    quantity: int | None = None

    @property
    def is_clock(self) -> bool:
        """Whether it stands for the story's clock times, which are in hours without saying so."""
        return self.start == self.end


@cache
def unit_pattern() -> str:
    names = sorted(
        spellings().union(*(rules.units.IMPLIED for rules in EVERY_LANGUAGE)), key=len, reverse=True
    )
    words = "|".join(re.escape(name) for name in names if name[0].isascii() and name[0].isalpha())
    others = "|".join(re.escape(name) for name in names if not (name[0].isascii() and name[0].isalpha()))
    return rf"(?<![a-z'])(?:{words})(?![a-z^])|{others}"


def mentions(problem: Problem) -> Iterator[Mention]:
    text, rules = problem.masked.text, rules_of(problem.lang).units
    for found in re.finditer(unit_pattern(), text):
        if found[0] in rules.IMPLIED:
            units = filter(None, map(unit_named, rules.IMPLIED[found[0]]))
            yield from (Mention(*found.span(), unit, Use.FIXED) for unit in units)
        elif rules.STARTS_ANOTHER_WORD.match(text, found.start()):
            continue
        elif unit := unit_named(found[0], problem.normal):
            yield from _mention(problem, found, unit)
    hour = unit_named("hours")
    if hour and any(quantity.kind == Kind.CLOCK for quantity in problem.quantities):
        yield Mention(0, 0, hour, Use.FIXED)


def _mention(problem: Problem, found: re.Match[str], unit: Unit) -> Iterator[Mention]:
    before, index = found.string[: found.start()], found.string.count(SLOT, 0, found.start())
    if not found[0][0].isalpha():  # a currency sign stands before its number
        if found.string.startswith(SLOT, found.end()):
            yield Mention(*found.span(), unit, Use.AMOUNT, index)
        else:
            yield Mention(*found.span(), unit, Use.FIXED)
        return
    rules = rules_of(problem.lang).units
    joined = rules.AFTER_AMOUNT.search(before)
    quantity = problem.quantities[index - 1] if joined else None
    if joined and quantity and not (joined.lastgroup and unit_named(quantity.unit, problem.normal) != unit):
        if quantity.kind != Kind.CLOCK:
            # A method leaves out the 1 of "1 inch stands for 24 miles", so that 1 must stay.
            yield Mention(*found.span(), unit, Use.FIXED if quantity.value == 1 else Use.AMOUNT, index - 1)
    elif per := rules.AFTER_PER.search(before):
        yield Mention(*found.span(), unit, Use.RATE if per["rate"] else Use.FIXED)
    elif rules.AFTER_QUESTION_WORD.search(before) and in_a_question(problem, found.start()):
        yield Mention(*found.span(), unit, Use.ASKED)
    elif not rules.ALSO_A_WORD.fullmatch(found[0]) or rules.AFTER_SCALE.search(before):
        yield Mention(*found.span(), unit, Use.FIXED)


def in_a_question(problem: Problem, position: int) -> bool:
    start = problem.masked.origin(position, position + 1)[0]
    return any(question.start <= start < question.end for question in problem.questions)
