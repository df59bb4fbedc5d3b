"""Recognise an instruction with no story, such as "Increase 80 by 15%", which needs no model."""

from __future__ import annotations

import re
import tomllib
from dataclasses import replace
from functools import cache
from typing import Any

from solver.algebra.expression import EXTREMES, Plan, is_one_of
from solver.algebra.outcome import work_out
from solver.algebra.prefix import read_plan
from solver.limits import Refusal
from solver.reading.domain import story_domain
from solver.resources import ASSETS
from solver.story.problem import SHARE_SLOT, SLOT, Form, Kind, Problem, Question

_ANY = f"[{SLOT}{SHARE_SLOT}]"
_SLOTS = {"NUMBER": _ANY, "SHARE": f"{SHARE_SLOT}%?", "ANY": f"{_ANY}%?"}


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "lexicon" / "instructions.toml").read_text(encoding="utf-8"))


@cache
def _instructions() -> list[tuple[re.Pattern[str], list[str]]]:
    table = _table()
    words = table["words"] | _SLOTS

    def spelled_out(pattern: str) -> str:
        return re.sub("[A-Z]{3,}", lambda word: f"(?:{spelled_out(words[word[0]])})", pattern)

    return [
        (re.compile(spelled_out(f"(?:{pattern})END")), plan.split())
        for plan, patterns in table["plans"].items()
        for pattern in patterns
    ]


def read_instruction(problem: Problem) -> tuple[Problem, Plan] | None:
    """Return the problem with a question for each answer, and its plan. Raises `Refusal`."""
    if (
        problem.vague
        or problem.options
        or any(q.kind in (Kind.DISCOUNT, Kind.CLOCK) for q in problem.quantities)
    ):
        return None
    shape = problem.masked_with_shares
    for pattern, words in _instructions():
        found = pattern.fullmatch(shape)
        if found and ("rounded" not in found.groupdict() or problem.rounding):
            if "n" in words:
                return _about_a_polygon(problem, words, found["sides"])
            plan = read_plan(words, problem.numbers)
            picks = is_one_of(plan.asked[0], EXTREMES)
            asking = problem if picks else _asking(problem, found, len(plan.asked))
            if rejected := work_out(plan, story_domain(asking)).shown[0].rejected:
                raise Refusal(rejected)  # such as the complement of 135°
            return asking, plan
    return None


def _about_a_polygon(problem: Problem, words: list[str], name: str | None) -> tuple[Problem, Plan] | None:
    implied = next((sides for sides, names in _table()["sides"].items() if name in names), None)
    told = not name and problem.quantities[0].value.denominator == 1 and problem.quantities[0].value > 2
    if not (sides := "q0" if told else implied):
        return None
    unit = _table()["degrees"][problem.lang]
    questions = tuple(replace(each, unit=unit, counts=False, several=False) for each in problem.questions)
    plan = read_plan([sides if word == "n" else word for word in words], problem.numbers)
    return replace(problem, questions=questions), plan


def _asking(problem: Problem, found: re.Match[str], answers: int) -> Problem:
    groups = [name for name, words in found.groupdict().items() if words]
    amount = found.string.count(SLOT, 0, found.start("amount")) if "amount" in groups else None
    quantities = [q if index == amount else replace(q, unit="") for index, q in enumerate(problem.quantities)]
    unit = "" if amount is None else quantities[amount].unit
    form = next((form for form in (Form.PERCENT, Form.FRACTION) if form in groups), Form.PLAIN)
    parties = [problem.masked.origin(*found.span(name)) for name in groups if name.startswith("party")]
    questions = [Question(*span, "", unit, form, False, False) for span in parties or [(0, 0)] * answers]
    return replace(problem, quantities=tuple(quantities), questions=tuple(questions))
