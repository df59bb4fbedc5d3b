"""What a step is for, from the step that uses its result and from the question that it answers."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from itertools import permutations

from solver.algebra.expression import (
    Expression,
    Number,
    Operation,
    Operator,
    Plan,
    apply,
    constant,
    has_unknown,
    is_one_of,
)
from solver.algebra.notation import plain_number
from solver.algebra.values import evaluate
from solver.languages import one_of, rules_of
from solver.meaning.evidence import borne_out
from solver.meaning.interpret import interpreter
from solver.meaning.measures import are_unlike, converted, same_unit
from solver.meaning.name_checks import with_checked_name
from solver.meaning.operand_names import by_its_operands
from solver.meaning.parties import limb_counts
from solver.meaning.products import each_of
from solver.meaning.school_methods import in_a_method
from solver.meaning.sense import Name, Sense, named
from solver.meaning.step_kinds import StepKind
from solver.story.fact import Role
from solver.story.lexicon import Cue
from solver.story.problem import Form, Problem, Question
from solver.units.table import is_length, is_money, is_time, unit_named

_SUMS = (Operator.ADD, Operator.SUBTRACT)
_PRODUCTS = (Operator.MULTIPLY, Operator.DIVIDE)
_SCALINGS = (StepKind.SHARE_OF, StepKind.BASE_OF_SHARE, StepKind.TIMES, StepKind.BASE_OF_TIMES)
_SOLIDS = (StepKind.VOLUME, StepKind.BOX_VOLUME)
_COMPARING = ("apart_thing", "apart_owner", "apart_place")


def as_answer(problem: Problem, node: Operation, question: Question) -> Sense:
    """Return the last step's sense, with no reason that the question or its unit contradicts."""
    sense, dividend, divisor = map(interpreter(problem), (node, node.operands[0], node.operands[-1]))
    is_an_amount = sense.role == Role.AMOUNT
    sense = with_checked_name(problem, borne_out(problem, node, sense))
    if node.operator == Operator.SUBTRACT and is_an_amount:
        if sense.why in (StepKind.LOSS, None) and question.asks(Cue.DIFFERENCE):
            return replace(sense, why=StepKind.DIFFERENCE)
        if sense.why in (StepKind.DIFFERENCE, None) and question.asks(Cue.LEFT):
            return sense if question.asks(Cue.DIFFERENCE) else replace(sense, why=StepKind.REST)
    if any(_is_half_a_perimeter(problem, part, node) for part in node.operands):
        return replace(sense, why=StepKind.RECTANGLE_PERIMETER)
    if _is_a_mean(problem, node):
        return replace(sense, why=StepKind.MEAN)
    if sense.why == StepKind.TIMES and any(_is_per_thing(problem, part) for part in node.operands):
        return replace(sense, why=StepKind.GROUPS)
    if not sense.why and _unit_before(problem, node, question.unit):
        return Sense(Role.AMOUNT, why=StepKind.CONVERT)
    if not question.normal and node.operator == Operator.ADD:  # a bare change of unit
        return Sense(Role.AMOUNT, name=Name("in_all"), why=StepKind.TOTAL)
    if sense.why == StepKind.BASE_OF_TIMES and divisor.why == StepKind.WHAT_SHARE:
        return replace(sense, why=StepKind.GROUPS_COUNT)
    counts = question.form == Form.PLAIN and question.unit and not question.asks(Cue.HOW_MANY_TIMES)
    if sense.why == StepKind.WHAT_SHARE and counts:  # 3600元 ÷ 900元 is 4 pupils, and no multiple
        if same_unit(dividend.unit, question.unit):
            return replace(sense, why=StepKind.EACH)
        return replace(sense, why=StepKind.QUANTITY if is_money(dividend.unit) else StepKind.GROUPS_COUNT)
    return replace(sense, why=None) if are_unlike(sense.unit, question.unit) else sense


def unit_of(problem: Problem, node: Expression) -> str:
    """Return the node's unit, which doubling, halving and a mean keep, as does a sum of like terms."""
    sense = interpreter(problem)(node)
    if not sense.unit and is_one_of(node, _PRODUCTS) and node.operands[1] == constant(2):
        return unit_of(problem, node.operands[0])
    if not sense.unit and is_one_of(node, (Operator.DIVIDE,)) and _is_a_mean(problem, node):
        return unit_of(problem, node.operands[0])
    if not sense.unit and is_one_of(node, _SUMS):
        units = {unit_of(problem, term) for term in node.operands}
        return units.pop() if len(units) == 1 else ""
    return sense.unit


def _is_a_mean(problem: Problem, node: Operation) -> bool:
    total, count = map(interpreter(problem), (node.operands[0], node.operands[-1]))
    is_counted_out = node.operator == Operator.DIVIDE and (total.why, count.role) == (
        StepKind.TOTAL,
        Role.CONSTANT,
    )
    return is_counted_out and (problem.tells(Cue.MEAN) or problem.tells(Cue.AVERAGE))


def _is_half_a_perimeter(problem: Problem, node: Expression, user: Operation) -> bool:
    is_doubled = user.operator == Operator.MULTIPLY and getattr(_beside(node, user), "value", 0) == 2
    asks = any(question.asks(Cue.PERIMETER) for question in problem.questions) and not problem.tells(
        Cue.CIRCLE
    )
    return is_doubled and asks and is_one_of(node, (Operator.ADD,)) and is_length(unit_of(problem, node))


def _is_per_thing(problem: Problem, node: Expression) -> bool:
    """600只 pests over 3只 swallows is no multiple, though one unit counts both."""
    senses = interpreter(problem)
    if not isinstance(node, Operation) or senses(node).why != StepKind.WHAT_SHARE:
        return False
    total, count = map(senses, node.operands)
    differ = total.thing != count.thing and (bool(total.thing and count.thing) or not unit_named(total.unit))
    return differ and senses(node).form == "multiple" and not problem.tells(Cue.HOW_MANY_TIMES)


def as_used(problem: Problem, plan: Plan, node: Operation, user: Operation, unit: str) -> Sense:
    """Return an inner step's sense, given the step that uses it and that step's unit."""
    told = _as_told(problem, node)
    sense = with_checked_name(problem, borne_out(problem, told, interpreter(problem)(told)))
    sense = in_a_method(problem, plan, node, sense) or _by_its_use(problem, node, user, sense, unit)
    return with_checked_name(problem, by_its_operands(problem, plan, told, user, sense))


def _keeps_its_unit(problem: Problem, node: Operation, user: Operation) -> bool:
    """Return whether the step that uses the node has the node's unit, as a sum or a share of it has."""
    other = _beside(node, user)
    if user.operator in _SUMS:
        return other != constant(1) or not problem.tells(Cue.SPACING)  # gaps are no trees
    is_scaled = isinstance(other, Number) or interpreter(problem)(other).why != StepKind.WHAT_SHARE
    return interpreter(problem)(user).why in _SCALINGS and is_scaled


def _by_its_use(problem: Problem, node: Operation, user: Operation, sense: Sense, unit: str) -> Sense:
    if found := _of_a_change(problem, node, user, sense) or _in_a_conversion(
        problem, node, user, sense, unit
    ):
        return found
    if _keeps_its_unit(problem, node, user) and sense.role not in (Role.SHARE, Role.CHANGE, Role.PARTS):
        if are_unlike(sense.unit, unit):
            return Sense()
        sense = replace(sense, unit=sense.unit or unit)
    sense = replace(sense, unit=sense.unit or unit_of(problem, node)) if node.operator in _SUMS else sense
    if _is_half_a_perimeter(problem, node, user):
        return replace(sense, name=Name("half_rim"), why=StepKind.RECTANGLE_PERIMETER)
    has_no_stock = sense.why in (StepKind.GAIN, StepKind.LOSS) and not sense.unit  # 18 is misread as 13
    if sense.clash or has_no_stock:
        return Sense()
    rules = (_in_a_solid, _in_a_row, _of_a_trip, _of_a_difference, _per_thing, _of_a_share, _of_limbs)
    return next(filter(None, (rule(problem, node, user, sense) for rule in rules)), sense)


def _as_told(problem: Problem, node: Operation) -> Operation:
    """Of "2 basketballs and 2 footballs", a price may point at the other's 2."""
    senses = interpreter(problem)
    for count, rate in permutations(node.operands, 2) if node.operator == Operator.MULTIPLY else ():
        if isinstance(count, Number) and senses(rate).role == Role.RATE and senses(count).thing:
            twins = (Number(q.value, i) for i, q in enumerate(problem.quantities) if q.value == count.value)
            own = [twin for twin in twins if senses(twin).thing and senses(twin).thing in senses(rate).clause]
            if len(own) == 1:
                return apply(node.operator, own[0], rate)
    return node


def _of_a_change(problem: Problem, node: Operation, user: Operation, sense: Sense) -> Sense | None:
    """A difference that is divided by one of its own terms is a rise or a fall."""
    is_relative = user.operator == Operator.DIVIDE and user.operands[1] in node.operands
    if node.operator != Operator.SUBTRACT or not is_relative or sense.role == Role.SHARE:
        return None
    if problem.tells(Cue.CHANGE) and sense.why not in (StepKind.SMALLER, StepKind.REST):
        return Sense(Role.AMOUNT, sense.unit, name=Name("change"), why=StepKind.DIFFERENCE)
    if sense.name:
        return None
    compares = any(question.asks(Cue.DIFFERENCE) for question in problem.questions)
    rest = named("left_after", count=interpreter(problem)(node.operands[1]).quote)
    if rest and user.operands[1] == node.operands[0] and not compares:  # the seedlings that live, of all
        return replace(sense, name=rest, why=StepKind.REST)
    return replace(sense, name=Name("difference"), why=StepKind.DIFFERENCE)


def _unit_before(problem: Problem, node: Operation, unit: str) -> str:
    """Return the story's unit from which the node's constant converts into this one."""
    factor = node.operands[-1]
    if not (
        is_one_of(node, _PRODUCTS) and isinstance(factor, Number) and factor.quantity is None and factor.value
    ):
        return ""
    scale = 1 / factor.value if node.operator == Operator.MULTIPLY else factor.value
    earlier = converted(unit, scale, problem.lang, problem.normal) if isinstance(scale, Fraction) else ""
    is_told = any(word in problem.normal for word in (earlier, one_of(earlier))) or any(
        same_unit(earlier, q.unit) for q in problem.quantities
    )
    return earlier if is_told else ""


def _in_a_conversion(
    problem: Problem, node: Operation, user: Operation, sense: Sense, unit: str
) -> Sense | None:
    if sense.name or sense.unit:
        return None
    amount = node.operands[0]
    if (
        user.operator in _SUMS
        and isinstance(amount, Number)
        and (earlier := _unit_before(problem, node, unit))
    ):
        count = rules_of(problem.lang).writing.with_unit(amount.value, earlier, False)
        is_bare = not any(question.normal for question in problem.questions)
        name = Name("converted", {"count": count})
        return Sense(Role.AMOUNT, unit, name=name, why=StepKind.CONVERT) if is_bare else None
    if node.operator == Operator.MULTIPLY and (earlier := _unit_before(problem, user, unit)):
        return Sense(Role.AMOUNT, earlier, name=Name("in_all"))
    return None


def _of_a_trip(problem: Problem, node: Operation, user: Operation, sense: Sense) -> Sense | None:
    """In "2 round trips", the first doubling may point at the story's 2."""
    way, times = node.operands[0], getattr(node.operands[-1], "value", 0)
    is_doubled = (
        node.operator == user.operator == Operator.MULTIPLY and times == 2 and isinstance(way, Number)
    )
    length = interpreter(problem)(way)
    if is_doubled and is_length(length.unit) and not is_time(length.per) and problem.tells(Cue.ROUND_TRIP):
        return Sense(Role.AMOUNT, length.unit, name=Name("round_trip"), why=StepKind.TIMES)
    return None


def _per_thing(problem: Problem, node: Operation, user: Operation, sense: Sense) -> Sense | None:
    if not _is_per_thing(problem, node):
        return None
    total, count = map(interpreter(problem), node.operands)
    is_clear = user.operator == Operator.DIVIDE or (total.thing and count.thing)
    return each_of(total, count) if is_clear else replace(sense, why=None)


def _in_a_solid(problem: Problem, node: Operation, user: Operation, sense: Sense) -> Sense | None:
    """An area that a height multiplies is a base. A height times a length is no face in a proportion."""
    used = interpreter(problem)(user)
    if used.why in _SOLIDS and used.tag == "volume" and sense.tag in ("area", "circle"):
        return replace(sense, name=Name("floor"))
    if sense.tag == "face" and user.operator == Operator.DIVIDE and used.why not in _SOLIDS:
        measures_an_area = any(getattr(unit_named(q.unit), "power", 1) > 1 for q in problem.quantities)
        return None if measures_an_area else Sense()
    return None


def _in_a_row(problem: Problem, node: Operation, user: Operation, sense: Sense) -> Sense | None:
    if (sense.name and sense.why != StepKind.WHAT_SHARE) or not problem.tells(Cue.SPACING):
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
    whole, part = map(senses, node.operands)
    is_a_gap = problem.tells(Cue.DIFFERENCE) or problem.tells(Cue.CHANGE) or node == user.operands[-1]
    if sense.name and not is_a_gap:
        sense = replace(sense, name=None, why=None)
    is_shared_out = user.operator == Operator.DIVIDE and node == user.operands[0] and senses(other).per
    is_a_rest = not sense.name and (
        sense.why == StepKind.REST or user.operator == Operator.ADD or is_shared_out
    )
    if sense.why != StepKind.SMALLER and (
        (user.operator == Operator.SUBTRACT and (node == user.operands[0] or other == node.operands[1]))
        or (is_a_rest and sense.role == Role.AMOUNT and part.quote)
    ):
        return replace(sense, name=named("left_after", count=part.quote), why=StepKind.REST)
    if not sense.name and user.operator == Operator.MULTIPLY and same_unit(whole.per, senses(other).unit):
        return replace(sense, name=Name("each_apart", {"per": one_of(whole.per)}), why=StepKind.DIFFERENCE)
    return sense


def _of_a_share(problem: Problem, node: Operation, user: Operation, sense: Sense) -> Sense | None:
    if sense.role != Role.SHARE or sense.tag in ("scale", "work_rate") or not node.operands[1:]:
        return None
    senses = interpreter(problem)
    other, (whole, share) = senses(_beside(node, user)), map(senses, node.operands[:2])
    if sense.name:  # "the rest" says less than the amount that it makes up
        divides = user.operator == Operator.DIVIDE and node == user.operands[-1]
        is_matched = divides and sense.name.key == "rest_share"
        name = named("matching_share", count=other.quote) if is_matched else None
        return replace(sense, name=name) if name else None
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
    if whole.role == share.role == Role.PARTS and sense.why == StepKind.WHAT_SHARE:
        terms = {"count": node.operands[0], "all": node.operands[1]}
        if not any(map(has_unknown, node.operands)):
            details = {key: plain_number(evaluate(term)) for key, term in terms.items()}
            return replace(sense, name=Name("parts_share", details))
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
