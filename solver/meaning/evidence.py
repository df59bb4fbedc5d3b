"""Take back a relation that a step's operands suggest, where the rest of the story tells against it."""

from __future__ import annotations

from dataclasses import replace

from solver.algebra.expression import Number, Operation, Operator
from solver.languages import one_of
from solver.meaning.interpret import interpreter
from solver.meaning.sense import Name, Sense, named
from solver.meaning.step_kinds import StepKind
from solver.story.fact import Role
from solver.story.lexicon import Cue
from solver.story.problem import Problem
from solver.units.table import is_time


def borne_out(problem: Problem, node: Operation, sense: Sense) -> Sense:
    """Return the sense less any claim that the story does not bear out."""
    for check in (_job_of_an_amount, _job_on_a_journey, _time_used_up, _event_before_its_stock):
        sense = check(problem, node, sense) or sense
    return sense


def _job_of_an_amount(problem: Problem, node: Operation, sense: Sense) -> Sense | None:
    """90 km over a share of the way is no time."""
    dividend = interpreter(problem)(node.operands[0])
    is_measured = dividend.role in (Role.AMOUNT, Role.GAP) and dividend.unit
    is_the_whole = getattr(node.operands[0], "value", 0) == 1
    return Sense() if sense.why == StepKind.WORK_TIME and is_measured and not is_the_whole else None


def _job_on_a_journey(problem: Problem, node: Operation, sense: Sense) -> Sense | None:
    """Those who travel cover a share of the way, and do no job."""
    senses = interpreter(problem)
    is_of_a_job = any(senses(each).tag == "work_rate" for each in (node, *node.operands))
    is_a_journey = problem.tells(Cue.MEETING) or problem.tells(Cue.ROUTE)
    if not is_of_a_job or not is_a_journey or any(Cue.MAKING.is_in(f.verb) for f in senses.facts):
        return None
    if sense.why == StepKind.WORK_RATE:
        name = named("way_rate", count=senses(node.operands[1]).quote, per=one_of(sense.per))
        return replace(sense, name=name, why=StepKind.SPEED)
    if sense.why == StepKind.WORK_TIME:
        return replace(sense, why=StepKind.TIME)
    if sense.why == StepKind.TOTAL:
        return replace(sense, name=named("joint_way", per=one_of(sense.per)))
    if sense.why == StepKind.DIFFERENCE:
        return replace(sense, name=Name("speeds_apart"))
    return replace(sense, name=None, why=None)


def _time_used_up(problem: Problem, node: Operation, sense: Sense) -> Sense | None:
    """One party's hours are not used up by another's."""
    is_lost = sense.why == StepKind.LOSS and is_time(sense.unit)
    taken = interpreter(problem)(node.operands[-1])
    is_told = taken.sign and not interpreter(problem)(node.operands[0]).why
    return Sense(unit=sense.unit) if is_lost and not is_told else None


def _event_before_its_stock(problem: Problem, node: Operation, sense: Sense) -> Sense | None:
    """What the story tells first is not added to what it tells later."""
    numbers = [each for each in node.operands if isinstance(each, Number) and each.quantity is not None]
    if node.operator != Operator.ADD or sense.why != StepKind.GAIN or len(numbers) != 2 or not sense.name:
        return None
    first, later = map(interpreter(problem), sorted(numbers, key=lambda each: each.quantity or 0))
    is_early = first.event == sense.name.details.get("event") != later.event
    return replace(sense, name=Name("in_all"), why=StepKind.TOTAL) if is_early else None
