"""Choose a reading, and say whether it passes and what is doubtful about it."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, permutations

from solver.algebra.expression import Number, Operation, Operator, Plan, Unknown, is_one_of
from solver.algebra.values import Value, approximate
from solver.gate.calibration import Calibration
from solver.gate.candidates import Attempt, Reading
from solver.gate.signals import DECIDING, RANKING, measure
from solver.gate.signals.evidence import Evidence, Signals
from solver.gate.signals.of_arithmetic import unused_quantities
from solver.gate.signals.of_units import is_in_another_unit
from solver.limits import Refusal
from solver.meaning.borrowed_rates import party_without_a_rate
from solver.meaning.clocks import adds_a_day, adds_things_to_a_time, runs_backwards, tells_no_time
from solver.meaning.dimensions import adds_unlike_things, compares_unlike_things, finds_another_dimension
from solver.meaning.direction import rounds_against_the_question
from solver.meaning.extremes import passes_over_the_pick
from solver.meaning.known_values import implied_and_unused, mistakes_a_known_value, mistakes_the_period
from solver.meaning.prices import unpriced_item
from solver.meaning.scattered_cells import picks_among_scattered_cells
from solver.meaning.strangers import stranger_asked_about
from solver.meaning.textbook import leaves_no_doubt
from solver.meaning.triangles import adds_sides_of_no_triangle
from solver.reading.beyond import beyond_calculation
from solver.reading.lists.runs import run_together
from solver.reading.question_parts import answers_every_question, answers_in_kind, question_parts
from solver.solution import Caution
from solver.story.lexicon import Cue
from solver.story.problem import Form, Problem, Question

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
    readings = [each for each in readings if not _asks_for_a_told_total(each.lead.plan)] or readings
    evidence = [measure(RANKING, Evidence(problem, reading)) for reading in readings]
    shares = calibration.shares(evidence)
    ranked = sorted(zip(shares, readings, strict=True), key=lambda pair: -pair[0])
    checked = ((pair, _faults(problem, pair[1])) for pair in ranked)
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
    vetoes = [*_hindrances(problem, calibration), *faults] + (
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


def _hindrances(problem: Problem, calibration: Calibration) -> list[Refusal]:
    """Return the vetoes that hold for every reading."""
    vetoes = [] if calibration.problems else [Refusal("uncalibrated")]
    if beyond := beyond_calculation(problem):
        vetoes.append(beyond)
    if not problem.questions:
        vetoes.append(Refusal("no_question"))
    if number := run_together(problem):
        vetoes.append(Refusal("number_or_list", number=number))
    if problem.vague:
        vetoes.append(Refusal("vague_amount", amount=problem.vague[0]))
    return vetoes


def _is_more_than_all(question: Question, answer: Value) -> bool:
    is_a_share = question.form in (Form.PERCENT, Form.FRACTION) and not question.asks(Cue.CHANGE)
    return is_a_share and question.asks(Cue.PART_OF_ALL) and approximate(answer) > 1


def _gives_one_of_two(problem: Problem, plan: Plan) -> bool:
    """ "How many chickens and rabbits?" may want both or their total, but never just one."""
    is_one = len(plan.asked) == 1 and isinstance(plan.asked[0], Unknown) and len(plan.unknowns()) == 2
    return is_one and len(problem.questions) == 1 and bool(question_parts(problem, 2))


def _asks_for_a_told_total(plan: Plan) -> bool:
    """A story that tells x + y does not ask for it."""
    told = [
        set(side.operands)
        for equation in plan.equations
        for side, value in permutations((equation.left, equation.right))
        if isinstance(value, Number) and is_one_of(side, (Operator.ADD,))
    ]
    return all(is_one_of(asked, (Operator.ADD,)) and set(asked.operands) in told for asked in plan.asked)


def _only_repeats(problem: Problem, plan: Plan) -> bool:
    """A question about one bare number, such as its place value, is not answered by that number."""
    is_bare = len(problem.quantities) == 1 and not problem.quantities[0].unit and not problem.rounding
    is_plain = all(question.form == Form.PLAIN for question in problem.questions)
    return is_bare and is_plain and all(isinstance(node, Number) for node in plan.nodes())


def _faults(problem: Problem, reading: Reading) -> list[Refusal]:
    """Return the vetoes that this reading earns."""
    root = reading.outcome.shown[0]
    vetoes = [Refusal(root.rejected)] if root.rejected else []
    # A system may give more than was asked, since every unknown is then worth showing.
    surplus = bool(root.unknowns) and len(root.answers) > len(problem.questions)
    repeats = len(set(reading.lead.plan.asked)) < len(reading.lead.plan.asked)  # one working for two things
    is_short = not answers_every_question(problem, len(root.answers)) and not surplus
    if repeats or is_short or _gives_one_of_two(problem, reading.lead.plan):
        vetoes.append(Refusal("answer_count"))
    asked = zip(problem.questions, root.answers, strict=False)
    if any(_is_more_than_all(question, answer) for question, answer in asked):
        vetoes.append(Refusal("more_than_all"))
    if not answers_in_kind(problem, reading.lead.plan):
        vetoes.append(Refusal("other_kind"))
    if compares_unlike_things(problem, reading.lead.plan):
        vetoes.append(Refusal("unlike_comparison"))
    if picks_among_scattered_cells(problem, reading.lead.plan):
        vetoes.append(Refusal("scattered_cells"))
    if passes_over_the_pick(problem, reading.lead.plan):
        vetoes.append(Refusal("other_extreme"))
    if is_in_another_unit(Evidence(problem, reading)):
        vetoes.append(Refusal("other_unit"))
    if adds_unlike_things(problem, reading.lead.plan) or adds_things_to_a_time(problem, reading.lead.plan):
        vetoes.append(Refusal("unlike_sum"))
    if finds_another_dimension(problem, reading.lead.plan) or tells_no_time(problem, reading.lead.plan):
        vetoes.append(Refusal("other_dimension"))
    if mistakes_a_known_value(problem, reading.lead.plan):
        vetoes.append(Refusal("known_value"))
    if words := implied_and_unused(problem, reading.lead.plan):
        vetoes.append(Refusal("implied_number", words=words))
    if name := stranger_asked_about(problem, reading.lead.plan):
        vetoes.append(Refusal("stranger", name=name))
    if name := party_without_a_rate(problem, reading.lead.plan):
        vetoes.append(Refusal("borrowed_rate", name=name))
    if reading.lead.slip:
        vetoes.append(reading.lead.slip.reason)
    if item := unpriced_item(problem, reading.lead.plan):
        vetoes.append(Refusal("no_price", item=item))
    if reading.lead.textbook is False:
        vetoes.append(Refusal("other_formula"))
    if adds_sides_of_no_triangle(problem, reading.lead.plan):
        vetoes.append(Refusal("no_triangle"))
    if mistakes_the_period(problem, reading.lead.plan):
        vetoes.append(Refusal("other_period"))
    if adds_a_day(problem, reading.lead.plan):
        vetoes.append(Refusal("extra_day"))
    if runs_backwards(problem, reading.lead.plan):
        vetoes.append(Refusal("backwards_in_time"))
    if rounds_against_the_question(problem, reading.lead.plan):
        vetoes.append(Refusal("other_rounding"))
    if reading.lead.crossed or reading.lead.half_crossed:
        vetoes.append(Refusal("crossed"))
    if _only_repeats(problem, reading.lead.plan) or _asks_for_a_told_total(reading.lead.plan):
        vetoes.append(Refusal("no_step"))
    if not reading.lead.plan.quantities():
        vetoes.append(Refusal("no_number_used"))
    return vetoes
