"""The evidence about one reading of a problem, as numbers that the calibrator weighs."""

from __future__ import annotations

import math
import re
from collections import Counter
from fractions import Fraction

from solver.algebra.expression import Expression, Number, Operation, Operator, Plan
from solver.algebra.values import Value, evaluate, is_whole
from solver.gate.candidates import Reading
from solver.gate.sense_signals import sense_signals
from solver.reading.question_parts import answers_every_question
from solver.reading.units import is_measure
from solver.story.problem import Form, Kind, Problem, Quantity

Signals = dict[str, float]

_EVERYDAY_CONSTANTS = (1, 2, 100)
_ASKS_AN_ESTIMATE = re.compile(r"估[算计]|大约.{0,12}(?:多少|几)|\bestimate\b|\babout how\b")
_HAS_BANK_TERMS = re.compile("税后|利息税|交税|月利率")  # the tax rate or the months often go unstated


def logit(probability: float) -> float:
    probability = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(probability / (1 - probability))


def unused_quantities(problem: Problem, plan: Plan) -> list[Quantity]:
    """1 and 2 are left out: "two trains" is seldom an operand."""
    used = {node.value for node in plan.nodes() if isinstance(node, Number) and node.quantity is not None}
    pointed = plan.quantities()
    return [
        quantity
        for index, quantity in enumerate(problem.quantities)
        if index not in pointed
        and quantity.value not in (1, 2)
        and not (quantity.value in used and quantity.kind != Kind.NUMBER)
    ]


def _asks_an_estimate(problem: Problem) -> bool:
    """Pupils are to round 98 × 5 to 100 × 5, which no tree does. With π or decimals, "about" asks nothing."""
    exact = all(is_whole(q.value) for q in problem.quantities) and "圆" not in problem.normal
    return exact and not problem.rounding and bool(_ASKS_AN_ESTIMATE.search(problem.normal))


def _untidy(value: Value, places: int) -> bool:
    return not isinstance(value, Fraction) or 10**places % value.denominator != 0


def _unit_clashes(problem: Problem, plan: Plan) -> int:
    """Sums of two quantities in different measures, such as metres and hours."""

    def measure(node: Expression) -> str:
        unit = (
            problem.quantities[node.quantity].unit
            if isinstance(node, Number) and node.quantity is not None
            else ""
        )
        return unit.removesuffix("s") if is_measure(unit, problem.lang) else ""

    sums = [
        n
        for n in plan.nodes()
        if isinstance(n, Operation) and n.operator in (Operator.ADD, Operator.SUBTRACT)
    ]
    return sum(len({measure(operand) for operand in node.operands} - {""}) > 1 for node in sums)


def reading_signals(problem: Problem, reading: Reading) -> Signals:
    """What ranks one reading against the others."""
    plan, root = reading.lead.plan, reading.outcome.shown[0]
    numbers = [node for node in plan.nodes() if isinstance(node, Number)]
    pointers = Counter(number.quantity for number in numbers if number.quantity is not None)
    steps = [evaluate(node, root.unknowns) for node in plan.nodes() if isinstance(node, Operation)]
    wants_share = any(question.form != Form.PLAIN for question in problem.questions)
    whole_story = all(is_whole(quantity.value) for quantity in problem.quantities) and not wants_share
    constants = [number.value for number in numbers if number.quantity is None]
    divides = any(isinstance(n, Operation) and n.operator == Operator.DIVIDE for n in plan.nodes())
    stated = {quantity.value for quantity in problem.quantities}
    return sense_signals(problem, plan) | {
        "probability": math.log(reading.probability),
        "usage": reading.lead.usage,
        "unused": min(3, len(unused_quantities(problem, plan))),
        "reused": min(3, sum(pointers.values()) - len(pointers)),
        "rare_constants": min(3, sum(value not in (*_EVERYDAY_CONSTANTS, problem.pi) for value in constants)),
        "negative": root.rejected == "negative",
        "fractional_count": root.rejected == "not_whole",
        "negative_step": any(isinstance(step, Fraction) and step <= 0 for step in steps),
        "untidy": not wants_share and any(_untidy(answer, 3) for answer in root.answers),
        "not_whole": whole_story and not all(map(is_whole, root.answers)),
        "clean_division": divides and not any(_untidy(step, 2) for step in steps),
        "tidy_system": bool(plan.equations) and not any(_untidy(v, 2) for v in root.unknowns.values()),
        "system": bool(plan.equations),
        "repeats_a_fact": any(answer in stated for answer in root.answers),
        "unit_clash": min(2, _unit_clashes(problem, plan)),
        "answer_count": not answers_every_question(problem, len(root.answers)),
        "several_roots": len(reading.outcome.shown) > 1,
        "size": math.log(len(reading.lead.hypothesis.choices)),
    }


def gate_signals(problem: Problem, reading: Reading, share: float, unanswerable: float) -> Signals:
    """What else decides on the chosen reading. `share` is its weight among all readings after ranking."""
    choices = reading.lead.hypothesis.choices
    return {
        "agreement": logit(reading.probability),
        "share": logit(share),
        "weakest_node": logit(math.exp(min(choice.log_probability for choice in choices))),
        "confidence_branch": logit(math.prod(choice.confidence for choice in choices)),
        "unanswerable": math.log(max(unanswerable, 1e-4)),
        "length": math.log(len(problem.normal)),
        "estimate": _asks_an_estimate(problem),
        "bank_terms": bool(_HAS_BANK_TERMS.search(problem.normal)),
    }
