"""The checks that hold an answer back, however confident the model is."""

from __future__ import annotations

from itertools import permutations

from solver.algebra.expression import Number, Operator, Plan, Unknown, is_one_of
from solver.algebra.values import Value, approximate
from solver.gate.calibration import Calibration
from solver.gate.candidates import Reading
from solver.gate.signals.evidence import Evidence
from solver.gate.signals.of_units import is_in_another_unit
from solver.limits import Refusal
from solver.meaning.borrowed_rates import party_without_a_rate
from solver.meaning.clocks import adds_a_day, adds_things_to_a_time, runs_backwards, tells_no_time
from solver.meaning.dimensions import adds_unlike_things, compares_unlike_things, finds_another_dimension
from solver.meaning.direction import rounds_against_the_question
from solver.meaning.extremes import passes_over_the_pick
from solver.meaning.known_values import (
    implied_and_unused,
    mistakes_a_known_value,
    mistakes_the_period,
    stray_surcharge,
)
from solver.meaning.prices import unpriced_item
from solver.meaning.scattered_cells import picks_among_scattered_cells
from solver.meaning.strangers import stranger_asked_about
from solver.meaning.triangles import adds_sides_of_no_triangle
from solver.reading.beyond import beyond_calculation
from solver.reading.lists.runs import run_together
from solver.reading.question_parts import answers_every_question, answers_in_kind, question_parts
from solver.story.lexicon import Cue
from solver.story.problem import Form, Problem, Question


def hindrances(problem: Problem, calibration: Calibration) -> list[Refusal]:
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


def asks_for_a_told_total(plan: Plan) -> bool:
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


def faults_of(problem: Problem, reading: Reading) -> list[Refusal]:
    """Return the vetoes that this reading earns."""
    plan, root = reading.lead.plan, reading.outcome.shown[0]
    vetoes = [Refusal(root.rejected)] if root.rejected else []
    # A system may give more than was asked, since every unknown is then worth showing.
    surplus = bool(root.unknowns) and len(root.answers) > len(problem.questions)
    repeats = len(set(plan.asked)) < len(plan.asked)  # one working for two things
    is_short = not answers_every_question(problem, len(root.answers)) and not surplus
    if repeats or is_short or _gives_one_of_two(problem, plan):
        vetoes.append(Refusal("answer_count"))
    asked = zip(problem.questions, root.answers, strict=False)
    if any(_is_more_than_all(question, answer) for question, answer in asked):
        vetoes.append(Refusal("more_than_all"))
    if not answers_in_kind(problem, plan):
        vetoes.append(Refusal("other_kind"))
    if compares_unlike_things(problem, plan):
        vetoes.append(Refusal("unlike_comparison"))
    if picks_among_scattered_cells(problem, plan):
        vetoes.append(Refusal("scattered_cells"))
    if passes_over_the_pick(problem, plan):
        vetoes.append(Refusal("other_extreme"))
    if is_in_another_unit(Evidence(problem, reading)):
        vetoes.append(Refusal("other_unit"))
    if adds_unlike_things(problem, plan) or adds_things_to_a_time(problem, plan):
        vetoes.append(Refusal("unlike_sum"))
    if finds_another_dimension(problem, plan) or tells_no_time(problem, plan):
        vetoes.append(Refusal("other_dimension"))
    if mistakes_a_known_value(problem, plan):
        vetoes.append(Refusal("known_value"))
    if words := implied_and_unused(problem, plan) or stray_surcharge(problem, plan):
        vetoes.append(Refusal("implied_number", words=words))
    if name := stranger_asked_about(problem, plan):
        vetoes.append(Refusal("stranger", name=name))
    if name := party_without_a_rate(problem, plan):
        vetoes.append(Refusal("borrowed_rate", name=name))
    if reading.lead.slip:
        vetoes.append(reading.lead.slip.reason)
    if item := unpriced_item(problem, plan):
        vetoes.append(Refusal("no_price", item=item))
    if reading.lead.textbook is False:
        vetoes.append(Refusal("other_formula"))
    if adds_sides_of_no_triangle(problem, plan):
        vetoes.append(Refusal("no_triangle"))
    if mistakes_the_period(problem, plan):
        vetoes.append(Refusal("other_period"))
    if adds_a_day(problem, plan):
        vetoes.append(Refusal("extra_day"))
    if runs_backwards(problem, plan):
        vetoes.append(Refusal("backwards_in_time"))
    if rounds_against_the_question(problem, plan):
        vetoes.append(Refusal("other_rounding"))
    if reading.lead.crossed or reading.lead.half_crossed:
        vetoes.append(Refusal("crossed"))
    if _only_repeats(problem, plan) or asks_for_a_told_total(plan):
        vetoes.append(Refusal("no_step"))
    if not plan.quantities():
        vetoes.append(Refusal("no_number_used"))
    return vetoes
