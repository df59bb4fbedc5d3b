"""Whether a solution is right, and the scores of many."""

from __future__ import annotations

import math
import re
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from solver.algebra.expression import Plan
from solver.algebra.outcome import Outcome, work_out
from solver.algebra.values import Value
from solver.corpora.example import Example, same_values
from solver.evaluation.record import Record
from solver.explain.amounts import clock_text
from solver.explain.report import written
from solver.explain.written_plan import WrittenPlan
from solver.limits import Refusal
from solver.reading.domain import story_domain
from solver.reading.like_units import Posed
from solver.reading.parts import split_parts
from solver.reading.question_parts import question_parts
from solver.reading.reader import read_problem
from solver.solution import Answer, Solution
from solver.story.problem import Form, Problem

Z = 1.96
BINS = 10
_SCALES = {"%": 100, Form.PERCENT: 100, "折": 10, Form.DISCOUNT: 10}
_LISTING = re.compile(r"\band\b|[和与及、]|甲乙")


def gives_gold(example: Example, answers: Sequence[Value], scale: int = 1) -> bool:
    """Corpora write 25% as 25 or as 0.25, and 7.5折 as 7.5 or as 0.75, so such an answer may match either."""
    forms = answers, [answer * scale for answer in answers]
    if any(map(example.is_answered_by, forms)):
        return True
    shuffled = len(answers) > 1 and any(same_values(form, example.gold(), ordered=False) for form in forms)
    return shuffled and _sets_no_order(example)


def _sets_no_order(example: Example) -> bool:
    """One question asks for several values and lists none, as "Find the two numbers" does.

    A published corpus has a convention of its own, which its examples carry.
    """
    if example.corpus or split_parts(example.text):
        return False
    problem = read_problem(example.text)
    return len(problem.questions) == 1 and not (
        question_parts(problem, len(example.answers)) or _LISTING.search(problem.questions[0].normal)
    )


def _says(answer: Answer, gold: str, example: Example) -> bool:
    """A label may give an answer's choice, such as "yes" or "B", or its text, such as 8:10 or 90π."""
    said, gold = (answer.choice or answer.text).casefold(), gold.strip().casefold()
    without_unit = re.split(" |(?<=π)(?![-+/])", said)[0]
    time = clock_text(Fraction(answer.value)) if said.endswith((" am", " pm")) else said
    named = gold in (said, answer.text.casefold(), without_unit, time) or (
        len(gold) > 1 and gold in said and not re.search(r"\d", gold)
    )
    picks_a_party = answer.choice is not None and not re.fullmatch("[A-F]", answer.choice)
    return named or (
        not picks_a_party and replace(example, answers=(gold,)).is_answered_by([Fraction(answer.value)])
    )


def is_right(example: Example, solution: Solution) -> bool:
    if len(solution.answers) == len(example.answers) > 0 and any(
        a.choice or re.search("[:π]", a.text) for a in solution.answers
    ):
        return all(
            _says(answer, gold, example)
            for answer, gold in zip(solution.answers, example.answers, strict=True)
        )
    if len({answer.root for answer in solution.answers}) == len(solution.answers) > 1:
        example = replace(example, lists_unknowns=True)  # the roots of an equation have no order
    scale = max((_SCALES.get(answer.text[-1:], 1) for answer in solution.answers), default=1)
    if gives_gold(example, [Fraction(answer.value) for answer in solution.answers], scale):
        return True
    return example.lists_unknowns and gives_gold(
        example, list(map(Fraction, solution.unknowns.values())), scale
    )


def outcome_is_right(example: Example, problem: Problem, outcome: Outcome) -> bool:
    scale = max((_SCALES.get(question.form, 1) for question in problem.questions), default=1)
    if gives_gold(example, outcome.answers, scale):
        return True
    # This is about the answer shown, so the unknowns may vouch only where the label lists several.
    unknowns = list(outcome.shown[0].unknowns.values())
    return example.lists_unknowns and len(unknowns) > 1 and gives_gold(example, unknowns, scale)


def plan_is_right(example: Example, posed: Posed, plan: Plan) -> bool:
    """`plan` is in the units in which the problem was posed."""
    try:
        outcome = work_out(posed.with_conversions(plan), story_domain(posed.told))
    except Refusal:
        return False
    return outcome_is_right(example, posed.told, outcome)


def is_in_words(example: Example, problem: Problem) -> bool:
    """A verdict, a party, an option, a time, a ratio or an exact π is not judged by its value alone."""
    has_signs = any(re.search("[:π]", answer) for answer in example.answers)
    return has_signs or bool(problem.options) or any(question.compares for question in problem.questions)


def plan_says_gold(example: Example, posed: Posed, plan: Plan) -> bool:
    """As `plan_is_right`, but by the answer as it would be written."""
    try:
        plan = posed.with_conversions(plan)
        working = WrittenPlan(posed.told, plan, work_out(plan, story_domain(posed.told)))
        return is_right(example, written(working, "unsure"))
    except Refusal:
        return False


def confidence_bin(confidence: float) -> int:
    return min(int(confidence * BINS), BINS - 1)


def wilson_interval(hits: int, total: int) -> tuple[float, float]:
    if not total:
        return 0.0, 1.0
    centre = (hits + Z**2 / 2) / (total + Z**2)
    spread = Z * math.sqrt(hits * (total - hits) / total + Z**2 / 4) / (total + Z**2)
    return round(max(0.0, centre - spread), 4), round(min(1.0, centre + spread), 4)


def calibration_error(marks: Sequence[tuple[float, bool]]) -> float:
    """The mean gap between confidence and accuracy, over ten bins of equal width."""
    gaps = [0.0] * BINS
    for confidence, right in marks:
        gaps[confidence_bin(confidence)] += confidence - right
    return round(sum(map(abs, gaps)) / max(1, len(marks)), 4)


def scores(records: Sequence[Record]) -> dict[str, Any]:
    """Every problem with a gold answer counts, so refusals are wrong."""
    total, records = len(records), [record for record in records if record.scored]
    shares = {
        "accuracy": [record.right for record in records],
        "precision": [record.right for record in records if record.answered],
        "coverage": [record.answered for record in records],
        "unseen_accuracy": [record.right for record in records if record.seen is False],
    }
    return {
        "n": len(records),
        "without_answer": total - len(records),
        **{name: sum(hits) / len(hits) if hits else None for name, hits in shares.items()},
        "counts": {name: [sum(hits), len(hits)] for name, hits in shares.items()},
        "intervals": {name: wilson_interval(sum(hits), len(hits)) for name, hits in shares.items()},
        "calibration_error": calibration_error([(record.confidence, record.right) for record in records]),
        "median_ms": round(1000 * statistics.median(r.seconds for r in records), 1) if records else None,
        "causes": dict(Counter(record.cause for record in records if record.cause).most_common()),
    }
