"""How the numbers and expressions of one plan are written, in the forms that its story uses."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from solver.algebra.expression import UNKNOWN_NAMES, Plan
from solver.algebra.notation import Notation, plain_number
from solver.algebra.outcome import Outcome
from solver.algebra.values import Value
from solver.explain.amounts import in_fractions, story_number
from solver.story.problem import Problem


@dataclass(frozen=True)
class PlanNotation:
    problem: Problem
    plan: Plan
    outcome: Outcome | None  # None where the plan could not be solved
    names: Sequence[str] = UNKNOWN_NAMES

    @property
    def textbook(self) -> Notation:
        return Notation("textbook", partial(story_number, self.problem), self.names)

    def number(self, value: Value) -> str:
        return plain_number(value, in_fractions(self.problem))
