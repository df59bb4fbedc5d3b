"""Which values of a plan are times of day, and which are the hours between them."""

from __future__ import annotations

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
    if node.operator == Operator.SUBTRACT and right and node.operands[0] in (constant(24), constant(12)):
        return 0  # until midnight or noon
    return left + right if node.operator == Operator.ADD else left - right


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
    return found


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
