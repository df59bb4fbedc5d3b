"""Signals from the numbers that a plan uses and finds."""

from fractions import Fraction

from solver.algebra.expression import Number, Operator, Plan
from solver.algebra.values import Value, approximate, is_whole
from solver.gate.signals.evidence import Evidence, Signal
from solver.languages import rules_of
from solver.reading.question_parts import answers_every_question
from solver.story.problem import Form, Kind, Problem, Quantity
from solver.units.table import is_money

_EVERYDAY_CONSTANTS = (1, 2, 100)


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


def _is_untidy(value: Value, places: int) -> bool:
    return not isinstance(value, Fraction) or 10**places % value.denominator != 0


def _wants_a_share(problem: Problem) -> bool:
    return any(
        question.form != Form.PLAIN for question in problem.questions
    )  # a comparison's amounts may be rates


def unused(of: Evidence) -> int:
    """How many of the story's numbers are not used, up to 3."""
    return min(3, len(unused_quantities(of.problem, of.plan)))


def reused(of: Evidence) -> int:
    """How often a number of the story is used again, up to 3."""
    return 0 if of.compares else min(3, len(of.numbers) - len(of.constants) - len(of.used))


def rare_constants(of: Evidence) -> int:
    """How many constants other than 1, 2, 100 and π are used, up to 3."""
    return min(3, sum(value not in (*_EVERYDAY_CONSTANTS, of.problem.pi) for value in of.constants))


def negative(of: Evidence) -> bool:
    """The answer is negative, which the story does not allow."""
    return of.root.rejected == "negative"


def fractional_count(of: Evidence) -> bool:
    """The answer counts things and is not whole."""
    return of.root.rejected == "not_whole"


def negative_step(of: Evidence) -> bool:
    """Some step gives zero or less."""
    return any(isinstance(value, Fraction) and value <= 0 for value in of.values)


def untidy(of: Evidence) -> bool:
    """An answer that is no share needs more than three decimals."""
    return not _wants_a_share(of.problem) and any(_is_untidy(answer, 3) for answer in of.root.answers)


def not_whole(of: Evidence) -> bool:
    """A story in whole numbers gets an answer that is not whole."""
    told_whole = all(is_whole(quantity.value) for quantity in of.problem.quantities)
    return told_whole and not _wants_a_share(of.problem) and not all(map(is_whole, of.root.answers))


def broken_thing(of: Evidence) -> bool:
    """A story in whole numbers gets more than one box, bunch or other thing, and a part of another."""
    return not_whole(of) and any(
        question.unit
        and not rules_of(of.problem.lang).units.is_measure(question.unit)
        and not is_money(question.unit)
        and not is_whole(answer)
        and approximate(answer) > 1
        for question, answer in zip(of.problem.questions, of.root.answers, strict=False)
    )


def _digits(value: Value) -> int:
    """Return the number of significant digits, up to 6."""
    size = abs(approximate(value))
    return len(f"{float(size):.5e}"[:7].replace(".", "").rstrip("0")) if size < 10**20 else 6


def longer_answer(of: Evidence) -> int:
    """How many more significant digits an answer has than any number of the story, from −2 to 3."""
    told = max((_digits(quantity.value) for quantity in of.problem.quantities), default=1)
    return max(-2, min(3, max(map(_digits, of.root.answers), default=1) - told))


def operations(of: Evidence) -> int:
    """How many operations the plan has."""
    return len(of.operations)


def clean_division(of: Evidence) -> bool:
    """The plan divides, and no step needs more than two decimals."""
    divides = any(node.operator == Operator.DIVIDE for node in of.operations)
    return divides and not any(_is_untidy(value, 2) for value in of.values)


def tidy_system(of: Evidence) -> bool:
    """The plan has equations, and no unknown needs more than two decimals."""
    return bool(of.plan.equations) and not any(_is_untidy(value, 2) for value in of.root.unknowns.values())


def system(of: Evidence) -> bool:
    """The plan has equations."""
    return bool(of.plan.equations)


def repeats_a_fact(of: Evidence) -> bool:
    """An answer equals a number of the story."""
    return not of.compares and any(quantity.value in of.root.answers for quantity in of.problem.quantities)


def answer_count(of: Evidence) -> bool:
    """There are more or fewer answers than the story asks for."""
    return not answers_every_question(of.problem, len(of.root.answers))


def several_roots(of: Evidence) -> bool:
    """More than one root fits the story."""
    return len(of.reading.outcome.shown) > 1


RANKING: tuple[Signal, ...] = (
    unused, reused, rare_constants, negative, fractional_count, negative_step, untidy, not_whole,
    broken_thing, longer_answer, operations, clean_division, tidy_system, system, repeats_a_fact,
    answer_count, several_roots,
)  # fmt: skip
