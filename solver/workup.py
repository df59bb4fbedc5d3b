"""A request, and the record that the stages fill in for it. Evaluation and calibration read that record."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, get_args

from solver.limits import Refusal, UserError
from solver.solution import Caution

if TYPE_CHECKING:
    from solver.algebra.expression import Plan
    from solver.algebra.parser import Formulas
    from solver.assistant.advice import Advice
    from solver.gate.candidates import Attempt, Reading
    from solver.gate.verdict import Verdict
    from solver.loaded_model import Model
    from solver.reading.like_units import Posed
    from solver.reading.parts import Part
    from solver.reading.reader import Corrections
    from solver.reading.typed_inequality import Inequalities
    from solver.story.problem import Problem
    from solver.story.spans import MappedText


@dataclass(frozen=True)
class Request:
    text: str
    trace: bool = False
    caution: Caution = "standard"
    corrections: Corrections | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            raise TypeError(f"The problem must be a str, not {type(self.text).__name__}.")
        if self.caution not in get_args(Caution):
            choices = ", ".join(get_args(Caution))
            raise UserError(f"Unknown caution {self.caution!r}. Choose one of: {choices}.")


@dataclass
class Proposal:
    """What a model made of a problem. Its plans are in the units in which the problem was posed."""

    model: Model
    posed: Posed
    attempts: list[Attempt]
    readings: list[Reading]
    unanswerable: float
    chosen: Attempt  # the likeliest, until the gate has chosen
    verdict: Verdict | None = None  # stays None where most of the trees cannot be solved
    advice: Advice | None = None


@dataclass
class Workup:
    request: Request
    retold: MappedText | None = None  # the text with its corrected numbers written in
    problem: Problem | None = None
    exact: Formulas | Inequalities | Plan | None = None  # typed maths, a conversion or a list: no model runs
    parts: list[tuple[Part, Workup]] = field(default_factory=list)
    proposal: Proposal | None = None
    refusal: Refusal | None = None
