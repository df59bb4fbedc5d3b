"""Name the steps of methods that a school teaches whole, and that no two operands give away."""

from __future__ import annotations

from dataclasses import replace
from itertools import permutations
from typing import cast

from solver.algebra.expression import Expression, Number, Operation, Operator, Plan, constant, is_one_of
from solver.languages import one_of
from solver.meaning.interpret import interpreter
from solver.meaning.sense import Name, Sense, named
from solver.meaning.step_kinds import StepKind
from solver.story.fact import ANY, Role
from solver.story.lexicon import Cue
from solver.story.problem import Problem
from solver.units.table import is_length, is_time, unit_named

# What a frame of wire is bent into, how many times it holds the part that is found, and that part.
_FRAMES = (
    (Cue.CUBE, 12, "edge", StepKind.EACH),
    (Cue.SOLID, 4, "three_edges", StepKind.BOX_EDGES),
    (Cue.RECTANGLE, 2, "half_rim", StepKind.RECTANGLE_PERIMETER),
)


def in_a_method(problem: Problem, plan: Plan, node: Operation, sense: Sense) -> Sense | None:
    rules = (
        _of_two_ways,
        _of_a_frame,
        _of_a_wheel,
        _of_a_pace,
        _of_a_meeting,
        _of_walls,
        _of_new_faces,
        _of_two_changes,
    )
    return next(filter(None, (rule(problem, plan, node, sense) for rule in rules)), None)


def _steps(plan: Plan, operator: Operator) -> list[Operation]:
    return [node for node in plan.nodes() if is_one_of(node, (operator,))]


def _of_two_ways(problem: Problem, plan: Plan, node: Operation, sense: Sense) -> Sense | None:
    """A gap between two totals, over the gap for each one: surplus and shortage, or supposing all alike."""
    senses = interpreter(problem)
    for totals, each in (step.operands for step in _steps(plan, Operator.DIVIDE)):
        if not (
            is_one_of(totals, (Operator.ADD, Operator.SUBTRACT)) and is_one_of(each, (Operator.SUBTRACT,))
        ):
            continue
        if not any(isinstance(part, Number) for part in totals.operands):
            continue  # two worked-out totals have names of their own
        rates = [rate for rate in each.operands if senses(rate).role == Role.RATE]
        terms = (*totals.operands, *each.operands)
        is_told = all(isinstance(part, Number) and senses(part).role == Role.AMOUNT for part in terms)
        per = one_of(senses(rates[0]).per.strip(ANY)) if len(rates) == 2 else ""
        if node == totals and len(rates) == 2:
            is_a_gap = node.operator == Operator.SUBTRACT
            why = StepKind.DIFFERENCE if is_a_gap else None
            unit = senses(rates[0]).unit or sense.unit
            return Sense(Role.AMOUNT, unit, name=Name("totals_apart"), why=why)
        if node == each and per and not sense.name:
            return replace(sense, name=Name("each_apart", {"per": per}), why=StepKind.DIFFERENCE)
        if node in (totals, each) and is_told and totals.operator == Operator.SUBTRACT and not sense.name:
            return replace(sense, name=Name("difference"), why=StepKind.DIFFERENCE) if sense.unit else None
        if per and is_one_of(node, (Operator.DIVIDE,)) and node.operands == (totals, each):
            return _not_as_supposed(problem, totals, rates, per)
        supposed = [rate for rate in rates if rate in node.operands and node.operator == Operator.MULTIPLY]
        if supposed and per and node in totals.operands and totals.operator == Operator.SUBTRACT:
            name = named("supposed", per=per, rate=senses(supposed[0]).quote)
            return replace(sense, name=name) if name else None
    return None


def _not_as_supposed(problem: Problem, totals: Operation, rates: list[Expression], per: str) -> Sense | None:
    """Supposing that all have the one rate finds how many have the other."""
    products = [part for part in totals.operands if is_one_of(part, (Operator.MULTIPLY,))]
    others = [rate for rate in rates if not any(rate in product.operands for product in products)]
    if len(others) != 1 or totals.operator != Operator.SUBTRACT:
        return None
    name = named("at_other_rate", per=per, rate=interpreter(problem)(others[0]).quote)
    unit = interpreter(problem)(others[0]).per.strip(ANY)
    return Sense(Role.AMOUNT, unit, name=name, why=StepKind.GROUPS_COUNT) if name else None


def _of_new_faces(problem: Problem, plan: Plan, node: Operation, sense: Sense) -> Sense | None:
    """Each cut through a solid adds two faces to its surface."""
    for step in _steps(plan, Operator.DIVIDE) if problem.tells(Cue.NEW_FACES) else ():
        added, faces = step.operands
        told = interpreter(problem)(added)
        if not isinstance(added, Number) or getattr(unit_named(told.unit), "power", 1) != 2:
            continue
        doubles = is_one_of(faces, (Operator.MULTIPLY,)) and any(
            getattr(part, "value", 0) == 2 for part in faces.operands
        )
        if node == step and (doubles or getattr(faces, "value", 0) == 2):
            return Sense(Role.AMOUNT, told.unit, name=Name("section"), why=StepKind.EACH)
        if doubles and node == faces:
            return Sense(Role.AMOUNT, name=Name("new_faces"), why=StepKind.GROUPS)
        if doubles and node in cast(Operation, faces).operands and node.operands[-1] == constant(1):
            return Sense(Role.AMOUNT, name=Name("cuts_made"), why=StepKind.CUTS)
    return None


def _of_two_changes(problem: Problem, plan: Plan, node: Operation, sense: Sense) -> Sense | None:
    """A rise and a fall, one after the other, multiply."""
    if sense.name:
        return None
    if _is_two_changes(problem, node):
        return replace(sense, name=Name("both_changes"))
    first, last = node.operands[0], node.operands[-1]
    for key, changed, whole in (("net_rise", first, last), ("net_fall", last, first)):
        if node.operator == Operator.SUBTRACT and whole == constant(1) and _is_two_changes(problem, changed):
            return replace(sense, name=Name(key), why=StepKind.DIFFERENCE)
    return None


def _is_two_changes(problem: Problem, node: Expression) -> bool:
    return is_one_of(node, (Operator.MULTIPLY,)) and all(
        (name := interpreter(problem)(part).name) and name.key == "after_change" for part in node.operands
    )


def _of_a_frame(problem: Problem, plan: Plan, node: Operation, sense: Sense) -> Sense | None:
    """The longest length of the story, over the sides or edges that it makes."""
    whole = node.operands[0]
    if sense.name or node.operator != Operator.DIVIDE or not isinstance(whole, Number):
        return None
    unit = interpreter(problem)(whole).unit
    is_longest = all(q.value <= whole.value for q in problem.quantities if is_length(q.unit))
    if not (is_length(unit) and is_longest and problem.tells(Cue.FRAME)) or problem.tells(Cue.CIRCLE):
        return None
    for cue, times, part, why in _FRAMES:
        if problem.tells(cue) and getattr(node.operands[1], "value", 0) == times:
            return Sense(Role.AMOUNT, unit, name=Name(part), why=why)
    return None


def _of_a_wheel(problem: Problem, plan: Plan, node: Operation, sense: Sense) -> Sense | None:
    """A circumference times the turns in a minute is a speed, whatever a turn is called."""
    pairs = permutations(map(interpreter(problem), node.operands), 2)
    for rim, turns in pairs if node.operator == Operator.MULTIPLY and not sense.name else ():
        if rim.tag == "circumference" and turns.role == Role.RATE and is_time(turns.per):
            name = Name("each_total", {"per": one_of(turns.per)})
            return Sense(Role.RATE, rim.unit, turns.per, name=name, why=StepKind.GROUPS)
    return None


def _of_a_pace(problem: Problem, plan: Plan, node: Operation, sense: Sense) -> Sense | None:
    """30% of a job in 6 days is 5% a day."""
    share, time = map(interpreter(problem), (node.operands[0], node.operands[-1]))
    is_a_pace = share.role == Role.SHARE and time.role == Role.AMOUNT and is_time(time.unit)
    if sense.name or node.operator != Operator.DIVIDE or not is_a_pace or not problem.tells(Cue.JOB):
        return None
    name = Name("pace", {"per": one_of(time.unit)})
    return Sense(Role.SHARE, form=share.form, name=name, why=StepKind.EACH)


def _of_a_meeting(problem: Problem, plan: Plan, node: Operation, sense: Sense) -> Sense | None:
    """The whole way over the time until two meet is both their speeds, of which one is then taken away."""
    is_split = any(
        step.operands[0] == node and interpreter(problem)(step.operands[1]).role == Role.RATE
        for step in _steps(plan, Operator.SUBTRACT)
    )
    if sense.why == StepKind.SPEED and is_split and problem.tells(Cue.MEETING):
        return replace(sense, name=Name("joint_speed"))
    return None


def _of_walls(problem: Problem, plan: Plan, node: Operation, sense: Sense) -> Sense | None:
    """The faces of a box are added up, and doubled for those opposite."""
    faces = _faces(problem, node)
    key = {2: "two_faces", 3: "three_faces"}.get(len(faces))
    if key and node.operator == Operator.ADD:
        return replace(sense, name=Name(key), why=StepKind.TOTAL)
    for half, times in permutations(node.operands, 2) if node.operator == Operator.MULTIPLY else ():
        faces = _faces(problem, half) if times == constant(2) else []
        key = {1: "opposite_faces", 2: "lateral", 3: "surface"}.get(len(faces))
        if key and (len(faces) != 2 or all(face.tag == "face" for face in faces)):
            return Sense(Role.AMOUNT, faces[0].unit, name=Name(key), why=StepKind.GROUPS)
    return None


def _faces(problem: Problem, node: Expression) -> list[Sense]:
    """Return the faces of a box that a sum adds up, or none if it holds anything else."""
    senses = interpreter(problem)
    if is_one_of(node, (Operator.ADD,)):
        left, right = (_faces(problem, operand) for operand in node.operands)
        return left + right if left and right else []
    is_a_box = {"length", "width", "height"} <= {fact.tag for fact in senses.facts}
    return [senses(node)] if is_a_box and senses(node).why == StepKind.RECTANGLE_AREA else []
