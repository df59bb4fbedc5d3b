"""Whether a solution is right, and the scores of many."""

from __future__ import annotations

import math
import statistics
import time
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from solver.algebra.values import Value
from solver.corpora.example import Example, same_values
from solver.corpora.overlap import wording_key
from solver.pipeline import Solver
from solver.solution import Caution, Solution

_Z = 1.96
_BINS = 10


def gives_gold(example: Example, answers: Sequence[Value], percent: bool) -> bool:
    """Corpora write 25% as 25 or as 0.25, so an answer shown as a percentage may match either."""
    forms = [answers, [answer * 100 for answer in answers]] if percent else [answers]
    return any(same_values(form, example.gold(), ordered=not example.lists_unknowns) for form in forms)


def is_right(example: Example, solution: Solution) -> bool:
    percent = any(answer.text.endswith("%") for answer in solution.answers)
    if gives_gold(example, [Fraction(answer.value) for answer in solution.answers], percent):
        return True
    return example.lists_unknowns and gives_gold(
        example, list(map(Fraction, solution.unknowns.values())), percent
    )


def wilson_interval(hits: int, total: int) -> tuple[float, float]:
    if not total:
        return 0.0, 1.0
    centre = (hits + _Z**2 / 2) / (total + _Z**2)
    spread = _Z * math.sqrt(hits * (total - hits) / total + _Z**2 / 4) / (total + _Z**2)
    return round(max(0.0, centre - spread), 4), round(min(1.0, centre + spread), 4)


@dataclass(frozen=True)
class _Mark:
    right: bool
    answered: bool
    unseen: bool
    seconds: float
    confidence: float


def calibration_error(marks: Sequence[tuple[float, bool]]) -> float:
    """The mean gap between confidence and accuracy, over ten bins of equal width."""
    gaps = [0.0] * _BINS
    for confidence, right in marks:
        gaps[min(int(confidence * _BINS), _BINS - 1)] += confidence - right
    return round(sum(map(abs, gaps)) / max(1, len(marks)), 4)


def evaluate(
    solver: Solver,
    examples: Iterable[Example],
    trained_on: Collection[str] | None = None,
    caution: Caution = "standard",
) -> dict[str, Any]:
    """Every example counts, so refusals are wrong. `trained_on` holds the training problems' wording keys."""
    marks = []
    for example in examples:
        started = time.perf_counter()
        solution = solver.solve(example.text, caution=caution)
        seconds = time.perf_counter() - started
        unseen = trained_on is not None and wording_key(example.text) not in trained_on
        marks.append(
            _Mark(
                is_right(example, solution),
                solution.status == "answered",
                unseen,
                seconds,
                solution.confidence,
            )
        )
    shares = {
        "accuracy": [mark.right for mark in marks],
        "precision": [mark.right for mark in marks if mark.answered],
        "coverage": [mark.answered for mark in marks],
        "unseen_accuracy": [mark.right for mark in marks if mark.unseen],
    }
    return {
        "n": len(marks),
        **{name: sum(hits) / len(hits) if hits else None for name, hits in shares.items()},
        "counts": {name: [sum(hits), len(hits)] for name, hits in shares.items()},
        "intervals": {name: wilson_interval(sum(hits), len(hits)) for name, hits in shares.items()},
        "calibration_error": calibration_error([(mark.confidence, mark.right) for mark in marks]),
        "median_ms": round(1000 * statistics.median(mark.seconds for mark in marks), 1) if marks else None,
    }
