"""What a step is for, from the step that uses its result and from the question that it answers."""

from __future__ import annotations

from dataclasses import replace

from solver.algebra.expression import Expression, Operation, Operator, constant, is_one_of
from solver.meaning.interpret import interpreter
from solver.meaning.measures import are_unlike, same_unit
from solver.meaning.parties import limb_counts
from solver.meaning.sense import Name, Sense, named
from solver.meaning.step_kinds import StepKind
from solver.story.fact import Role
from solver.story.lexicon import Cue
from solver.story.problem import Form, Problem, Question
from solver.units.table import is_money, unit_named

_SUMS = (Operator.ADD, Operator.SUBTRACT)
_PRODUCTS = (Operator.MULTIPLY, Operator.DIVIDE)
_SOLIDS = (StepKind.VOLUME, StepKind.BOX_VOLUME)
_COMPARING = ("apart_thing", "apart_owner", "apart_place")


def as_answer(problem: Problem, node: Operation, question: Question) -> Sense:
    """Return the last step's sense, with no reason that the question or its unit contradicts."""
    sense, dividend, divisor = map(interpreter(problem), (node, node.operands[0], node.operands[-1]))
    if sense.why == StepKind.LOSS and question.asks(Cue.DIFFERENCE):
        return replace(sense, why=StepKind.DIFFERENCE)
    if sense.why == StepKind.BASE_OF_TIMES and divisor.why == StepKind.WHAT_SHARE:
        return replace(sense, why=StepKind.GROUPS_COUNT)
    counts = question.form == Form.PLAIN and question.unit and not question.asks(Cue.HOW_MANY_TIMES)
    if sense.why == StepKind.WHAT_SHARE and counts:  # 3600元 ÷ 900元 is 4 pupils, and no multiple
        if same_unit(dividend.unit, question.unit):
            return replace(sense, why=StepKind.EACH)
        return replace(sense, why=StepKind.QUANTITY if is_money(dividend.unit) else StepKind.GROUPS_COUNT)
    return replace(sense, why=None) if are_unlike(sense.unit, question.unit) else sense


def unit_of(problem: Problem, node: Expression) -> str:
    """Return the node's unit, which doubling or halving keeps."""
    sense = interpreter(problem)(node)
    if not sense.unit and is_one_of(node, _PRODUCTS) and node.operands[1] == constant(2):
        return unit_of(problem, node.operands[0])
    return sense.unit


def as_used(problem: Problem, node: Operation, user: Operation, unit: str) -> Sense:
    """Return an inner step's sense, given the step that uses it and that step's unit."""
    sense = interpreter(problem)(node)
    if user.operator in _SUMS and sense.role not in (Role.SHARE, Role.CHANGE, Role.PARTS):
        if are_unlike(sense.unit, unit):
            return Sense()
        sense = replace(sense, unit=sense.unit or unit)
    has_no_stock = sense.why in (StepKind.GAIN, StepKind.LOSS) and not sense.unit  # 18 is misread as 13
    if sense.clash or has_no_stock:
        return Sense()
    rules = (_in_a_solid, _in_a_row, _of_a_difference, _of_a_share, _of_limbs)
    return next(filter(None, (rule(problem, node, user, sense) for rule in rules)), sense)


def _in_a_solid(problem: Problem, node: Operation, user: Operation, sense: Sense) -> Sense | None:
    """An area that a height multiplies is a base. A height times a length is no face in a proportion."""
    used = interpreter(problem)(user)
    if used.why in _SOLIDS and used.tag == "volume" and sense.tag in ("area", "circle"):
        return replace(sense, name=Name("floor"))
    if sense.tag == "face" and user.operator == Operator.DIVIDE and not used.why:
        measures_an_area = any(getattr(unit_named(q.unit), "power", 1) > 1 for q in problem.quantities)
        return None if measures_an_area else Sense()
    return None


def _in_a_row(problem: Problem, node: Operation, user: Operation, sense: Sense) -> Sense | None:
    if sense.name or not problem.tells(Cue.SPACING):
        return None
    operation = node.operator, getattr(node.operands[-1], "value", None)
    if operation == (Operator.DIVIDE, 2) and problem.tells(Cue.BOTH_SIDES):
        return Sense(Role.AMOUNT, unit_of(problem, node), name=Name("one_side"), why=StepKind.EACH)
    if operation == (Operator.SUBTRACT, 1):
        return Sense(Role.AMOUNT, name=Name("intervals"), why=StepKind.INTERVALS)
    if interpreter(problem)(user).why == StepKind.TREES:
        return Sense(Role.AMOUNT, name=Name("intervals"), why=StepKind.GROUPS_COUNT)
    return None


def _of_a_difference(problem: Problem, node: Operation, user: Operation, sense: Sense) -> Sense | None:
    if node.operator != Operator.SUBTRACT or sense.role not in (Role.AMOUNT, Role.RATE):
        return None
    if sense.name and sense.name.key not in _COMPARING:
        return None
    senses, other = interpreter(problem), _beside(node, user)
    if user.operator == Operator.MULTIPLY and senses(other).tag == "tax":
        return replace(sense, name=Name("taxable"), why=StepKind.REST)
    if user.operator == Operator.DIVIDE and other in node.operands and not sense.name:
        key = "change" if problem.tells(Cue.CHANGE) else "difference"
        return replace(sense, name=Name(key), why=StepKind.DIFFERENCE)
    if user.operator == Operator.SUBTRACT and node == user.operands[0] and sense.why != StepKind.SMALLER:
        name = named("left_after", count=senses(node.operands[1]).quote)
        return replace(sense, name=name, why=StepKind.REST)
    is_a_gap = problem.tells(Cue.DIFFERENCE) or problem.tells(Cue.CHANGE) or node == user.operands[-1]
    return None if is_a_gap or not sense.name else replace(sense, name=None, why=None)


def _of_a_share(problem: Problem, node: Operation, user: Operation, sense: Sense) -> Sense | None:
    if sense.role != Role.SHARE or sense.name or sense.tag in ("scale", "work_rate") or not node.operands[1:]:
        return None
    senses = interpreter(problem)
    other, (whole, share) = senses(_beside(node, user)), map(senses, node.operands[:2])
    if is_one_of(node, _SUMS) and whole.tag == "1" and share.quote and sense.form != "multiple":
        key = "raised_share" if node.operator == Operator.ADD else "lowered_share"
        return replace(sense, name=Name(key, {"count": share.quote}), why=StepKind.CHANGED_SHARE)
    if (
        user.operator == Operator.DIVIDE
        and node == user.operands[1]
        and other.role in (Role.AMOUNT, Role.GAP)
    ):
        if sense.form == "multiple" and sense.why == StepKind.WHAT_SHARE:  # 174个 ÷ 3个袋子
            return Sense(Role.AMOUNT, whole.unit, name=Name("one_part"), why=StepKind.EACH)
        key = "matching_parts" if sense.form == "multiple" else "matching_share"
        return replace(sense, name=named(key, count=other.quote))
    if sense.why == StepKind.MORE_TIMES:
        return replace(sense, name=Name("times_apart"))
    return None


def _of_limbs(problem: Problem, node: Operation, user: Operation, sense: Sense) -> Sense | None:
    """The 3 of 15 tricycles × 3 is in no story."""
    if sense.name or node.operator != Operator.MULTIPLY or not limb_counts(problem):
        return None
    known, counted = sorted(map(interpreter(problem), node.operands), key=lambda s: s.role != Role.CONSTANT)
    name = named("total_of", count=counted.quote) if known.role == Role.CONSTANT else None
    return replace(sense, name=name, why=StepKind.GROUPS) if name else None


def _beside(node: Expression, user: Operation) -> Expression:
    return user.operands[0] if node == user.operands[-1] else user.operands[-1]
