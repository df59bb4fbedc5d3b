"""Which values of a plan are times of day, and which are the hours between them."""

from __future__ import annotations

from itertools import permutations

from solver.algebra.expression import Expression, Number, Operation, Operator, Plan, constant, is_one_of
from solver.algebra.forms import chain_terms
from solver.story.lexicon import Cue
from solver.story.problem import Form, Kind, Problem, Quantity
from solver.units.table import unit_named

_SUMS = (Operator.ADD, Operator.SUBTRACT)


def _clocks_in(problem: Problem, node: Expression) -> int:
    """Count the times of day in a sum, less those that are taken away. One is a time, and none a duration."""
    if isinstance(node, Number):
        return node.quantity is not None and problem.quantities[node.quantity].kind == Kind.CLOCK
    if not is_one_of(node, _SUMS):
        return 0
    left, right = (_clocks_in(problem, operand) for operand in node.operands)
    if _is_until_twelve(problem, node) or _since_twelve(problem, node):
        return 0
    return left + right if node.operator == Operator.ADD else left - right


def _is_until_twelve(problem: Problem, node: Expression) -> bool:
    """Return whether the node is the time left until midnight or noon."""
    return (
        is_one_of(node, (Operator.SUBTRACT,))
        and node.operands[0] in (constant(24), constant(12))
        and bool(_clocks_in(problem, node.operands[1]))
    )


def _since_twelve(problem: Problem, node: Expression) -> Expression | None:
    """Return the time of day that a sum adds to the hours until twelve, and so counts as hours too."""
    for until, since in permutations(node.operands) if is_one_of(node, (Operator.ADD,)) else ():
        if isinstance(since, Number) and _clocks_in(problem, since) and _is_until_twelve(problem, until):
            return since
    return None


def is_clock(problem: Problem, node: Expression) -> bool:
    return _clocks_in(problem, node) == 1


def is_elapsed(problem: Problem, node: Expression) -> bool:
    """Return whether the node is the time from one time of day to another."""
    return (
        is_one_of(node, (Operator.SUBTRACT,))
        and is_clock(problem, node.operands[1])
        and not _clocks_in(problem, node)
    )


def durations(problem: Problem, plan: Plan) -> set[Expression]:
    """Return the nodes that count hours on the way to a time of day, or that are found between two."""
    found: set[Expression] = {node for node in plan.nodes() if is_elapsed(problem, node)}
    sums: list[Operation] = [node for node in plan.nodes() if is_one_of(node, _SUMS)]
    for _ in sums:
        for node in sums:
            if is_clock(problem, node) or found.intersection((node, *node.operands)):
                found |= {each for each in (node, *node.operands) if not is_clock(problem, each)}
    return found | {since for node in sums if (since := _since_twelve(problem, node))}


def runs_backwards(problem: Problem, plan: Plan) -> bool:
    """Return whether the plan takes the morning's waking from the evening's bedtime, or the like."""
    spans = (
        node.operands for node in plan.nodes() if isinstance(node, Operation) and is_elapsed(problem, node)
    )
    return any(
        isinstance(end, Number) and isinstance(start, Number) and (end.quantity or 0) < (start.quantity or 0)
        and end.quantity is not None
        and (problem.tells(Cue.NEXT_DAY) or end.value >= 18 > 12 > start.value)
        for end, start in spans
    )  # fmt: skip


def adds_a_day(problem: Problem, plan: Plan) -> bool:
    """Return whether 24 hours are added to a span that stays within one day."""
    for node in () if problem.tells(Cue.NEXT_DAY) else plan.nodes():
        terms = [(taken, term) for taken, term in chain_terms(node, _SUMS, False) if isinstance(term, Number)]
        times = [-term.value if taken else term.value for taken, term in terms if is_clock(problem, term)]
        if (False, constant(24)) in terms and len(times) == 2 and 0 < sum(times) < 12:
            return True
    return False


def adds_things_to_a_time(problem: Problem, plan: Plan) -> bool:
    """Return whether one sum holds both a time of day and counted things, as 96 rolls less noon does."""

    def terms(node: Expression) -> list[Quantity]:
        numbers = (term for _, term in chain_terms(node, _SUMS, False) if isinstance(term, Number))
        return [problem.quantities[each.quantity] for each in numbers if each.quantity is not None]

    return any(
        any(term.kind == Kind.CLOCK for term in own)
        and any(term.kind != Kind.CLOCK and term.unit and not unit_named(term.unit) for term in own)
        for own in map(terms, plan.nodes())
    )


def tells_no_time(problem: Problem, plan: Plan) -> bool:
    """Return whether a time of day is asked for, and the answer rests on none of the story's."""
    clocks = {index for index, quantity in enumerate(problem.quantities) if quantity.kind == Kind.CLOCK}
    asks_a_time = any(question.form == Form.CLOCK for question in problem.questions)
    return asks_a_time and bool(clocks) and clocks.isdisjoint(plan.quantities())
