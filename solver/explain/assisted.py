"""Say in a solution what came from the assistant."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, get_args

from solver.assistant.faults import Cause, Finding
from solver.explain.wording import say
from solver.solution import Assistance, Solution
from solver.story.script import Language

ASSISTANTS_MARK = " ✦"
OUTCOMES = (*get_args(Finding), *get_args(Cause), "parts")


def assistant_sentence(record: Assistance, lang: Language) -> str:
    overrules = record.used and record.outcome in ("other_reading", "own_plan")
    key = f"{record.outcome}_used" if overrules else record.outcome
    key = "agrees_unmeasured" if key == "agrees" and not record.measured else key
    return "✦ " + say(lang, f"assistant.{key}", model=record.model)


def with_assistance(solution: Solution, model: str, outcome: str, **details: Any) -> Solution:
    record = Assistance(model, outcome, **details)
    return replace(
        solution, assistant=replace(record, message=assistant_sentence(record, solution.lang or "en"))
    )


def with_assistance_of_parts(whole: Solution, parts: Sequence[Solution]) -> Solution:
    asked = [part.assistant for part in parts if part.assistant]
    if not asked:
        return whole
    used, measured = any(each.used for each in asked), all(each.measured for each in asked)
    return with_assistance(whole, asked[0].model, "parts", used=used, measured=measured)
