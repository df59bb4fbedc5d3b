"""Choose a reading, and say whether it passes and what is doubtful about it."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from itertools import chain

from solver.algebra.expression import Number, Operation, Operator, Plan
from solver.algebra.values import approximate
from solver.gate.calibration import Calibration
from solver.gate.candidates import Attempt, Reading
from solver.gate.signals import DECIDING, RANKING, measure
from solver.gate.signals.evidence import Evidence, Signals
from solver.gate.signals.of_arithmetic import unused_quantities
from solver.gate.vetoes import asks_for_a_told_total, faults_of, hindrances
from solver.limits import Refusal
from solver.meaning.textbook import leaves_no_doubt
from solver.reading.question_parts import answers_in_kind, question_parts
from solver.solution import Caution
from solver.story.problem import Problem

_RIVAL_SHARE = 0.15
_SURE_OF_ASKED = 0.6
_CONFIRMED = 0.99
_ESTIMATED = (Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY)


@dataclass(frozen=True)
class Verdict:
    reading: Reading
    confidence: float
    sure_of_order: float  # a factor of the confidence
    signals: Signals
    vetoes: list[Refusal]  # each holds the answer back, however confident the model is
    doubts: list[Refusal]
    knows_asked: bool  # else every unknown is shown
    threshold: float
    rival: Reading | None
    others: tuple[Reading, ...] = ()  # the rest that the story allows, best first

    @property
    def passed(self) -> bool:
        return not self.vetoes and self.confidence >= self.threshold


def dominant_failure(attempts: list[Attempt]) -> Attempt | None:
    """The likeliest tree, if it and most of the beam cannot be solved: that is the finding to report."""
    failing = [attempt for attempt in attempts if isinstance(attempt.result, Refusal)]
    mostly = len(failing) == len(attempts) or sum(attempt.probability for attempt in failing) > 0.6
    return failing[0] if failing and mostly else None


def judge(
    problem: Problem,
    readings: list[Reading],
    unanswerable: float,
    calibration: Calibration,
    caution: Caution = "standard",
) -> Verdict:
    readings = [each for each in readings if answers_in_kind(problem, each.lead.plan)] or readings
    readings = [each for each in readings if not asks_for_a_told_total(each.lead.plan)] or readings
    evidence = [measure(RANKING, Evidence(problem, reading)) for reading in readings]
    shares = calibration.shares(evidence)
    ranked = sorted(zip(shares, readings, strict=True), key=lambda pair: -pair[0])
    checked = ((pair, faults_of(problem, pair[1])) for pair in ranked)
    first = next(checked)
    (share, reading), faults = next((each for each in chain([first], checked) if not each[1]), first)
    ranked.sort(key=lambda pair: pair[1] is not reading)  # a reading that a check refutes gives way
    signals = evidence[shares.index(share)] | measure(
        DECIDING, Evidence(problem, reading, share, unanswerable)
    )
    answers = len(reading.outcome.shown[0].answers)
    # Chickens and rabbits the wrong way round are wrong.
    sure_of_order = reading.same_order if answers > 1 and question_parts(problem, answers) else 1.0
    same_system = sum(
        weight for weight, other in ranked if _unknown_values(other) == _unknown_values(reading)
    )
    knows_asked = len(reading.lead.plan.unknowns()) < 2 or share >= _SURE_OF_ASKED * same_system
    vetoes = [*hindrances(problem, calibration), *faults] + (
        [] if knows_asked else [Refusal("asked_unclear")]
    )
    doubts = [Refusal("missing_fact")] if unanswerable > 0.25 else []
    if unused := unused_quantities(problem, reading.lead.plan):
        doubts.append(Refusal("unused_number", numbers=", ".join(quantity.text for quantity in unused)))
    is_confirmed = reading.by_the_book and leaves_no_doubt(problem, reading.probability)
    is_open = len(ranked) > 1 and not is_confirmed
    rival = ranked[1][1] if is_open and ranked[1][0] > _RIVAL_SHARE else None
    if rival:
        doubts.append(Refusal("two_readings"))
    if signals["missed_conversion"]:
        doubts.append(Refusal("mixed_units"))
    if signals["estimate"]:
        (vetoes if _is_a_drill_in_rounding(reading.lead.plan) else doubts).append(Refusal("estimate"))
    confidence, bar = calibration.confidence(signals) * sure_of_order, calibration.bar(caution)
    confidence = max(confidence, _CONFIRMED * is_confirmed)
    others = tuple(
        each
        for _, each in ranked[1:]
        if not (each.outcome.shown[0].rejected or each.lead.crossed or _has_crossed_rates(each.lead))
    )
    return Verdict(
        reading, confidence, sure_of_order, signals, vetoes, doubts, knows_asked, bar, rival, others
    )


def _has_crossed_rates(attempt: Attempt) -> bool:
    return attempt.slip is not None and attempt.slip.reason.code == "crossed"


def _is_a_drill_in_rounding(plan: Plan) -> bool:
    """Return whether the plan is one sum, difference or product with a number that is not round."""
    steps = [node for node in plan.nodes() if isinstance(node, Operation)]
    digits = [str(node.value).strip("0") for node in plan.nodes() if isinstance(node, Number)]
    return len(steps) == 1 and steps[0].operator in _ESTIMATED and any(len(each) > 1 for each in digits)


def _unknown_values(reading: Reading) -> list[Fraction]:
    return sorted(map(approximate, reading.outcome.shown[0].unknowns.values()))
