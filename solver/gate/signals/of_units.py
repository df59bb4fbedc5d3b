"""Signals from the units of a story, of its question and of a plan's result."""

from solver.algebra.expression import Expression, Number, Operator
from solver.gate.signals.evidence import Evidence, Signal
from solver.languages import rules_of, stem
from solver.meaning.measures import need_converting, same_unit
from solver.story.lexicon import Cue
from solver.units.table import is_money, scale_of, unit_named

_FACTORS = (10, 12, 60, 100, 1000, 3600, 10_000, 100_000, 1_000_000)


def _converts(of: Evidence) -> bool:
    return any(constant in _FACTORS for constant in of.constants)


def _found_and_wanted(of: Evidence) -> list[tuple[str, str]]:
    pairs = zip(of.plan.asked, of.problem.questions, strict=False)
    return [(of.sense(asked).unit, question.unit) for asked, question in pairs if question.unit]


def is_in_another_unit(evidence: Evidence) -> bool:
    """Nothing is converted, though the result is in kilometres and metres are asked for, or 万 are."""
    stated, story = {quantity.unit for quantity in evidence.problem.quantities}, evidence.problem.normal
    return not _converts(evidence) and any(
        need_converting(found, wanted) or story.count(scale_of(wanted)) == 1
        for found, wanted in _found_and_wanted(evidence)
        if wanted not in stated
    )


def unit_clash(of: Evidence) -> int:
    """How many sums join two numbers of the story in different measures, up to 2."""

    def measure(node: Expression) -> str:
        index = node.quantity if isinstance(node, Number) else None
        unit = "" if index is None else of.problem.quantities[index].unit
        return unit.removesuffix("s") if rules_of(of.problem.lang).units.is_measure(unit) else ""

    sums = [node for node in of.operations if node.operator in (Operator.ADD, Operator.SUBTRACT)]
    return min(2, sum(len(set(map(measure, node.operands)) - {""}) > 1 for node in sums))


def asked_unit(of: Evidence) -> bool:
    """The result has the unit that the question asks for."""
    return any(same_unit(found, wanted) for found, wanted in _found_and_wanted(of))


def other_unit(of: Evidence) -> bool:
    """The result has another unit than the question asks for."""
    return any(
        found and not same_unit(found, wanted) and (unit_named(found) or unit_named(wanted))
        for found, wanted in _found_and_wanted(of)
    )


def mixed_units(of: Evidence) -> bool:
    """The story, as it was posed, still has two units for one measure."""
    return of.sense.mixes_units


def missed_conversion(of: Evidence) -> bool:
    """The units are mixed, and the plan converts nothing."""
    return of.sense.mixes_units and not _converts(of)


def needless_conversion(of: Evidence) -> bool:
    """The plan has a conversion factor, and the units are not mixed."""
    return _converts(of) and not of.sense.mixes_units


def asks_the_unmentioned(of: Evidence) -> bool:
    """The question counts something that the story never names, as horses beside cows."""
    questions = of.problem.questions
    story = of.problem.text[: questions[0].start].lower() if questions else ""
    return bool(story) and any(stem(q.unit) not in story for q in questions if q.counts and q.unit)


def asks_money_of_none(of: Evidence) -> bool:
    """The question asks for money, and every number of the story counts things."""
    return any(question.asks(Cue.MONEY) for question in of.problem.questions) and all(
        q.unit and not is_money(q.unit) and not unit_named(q.unit) for q in of.problem.quantities
    )


RANKING: tuple[Signal, ...] = (
    unit_clash, asked_unit, other_unit, mixed_units, missed_conversion, needless_conversion,
    asks_the_unmentioned, asks_money_of_none,
)  # fmt: skip
