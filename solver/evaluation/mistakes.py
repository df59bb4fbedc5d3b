"""The smallest edit that turns a wrong plan into a right one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import chain
from random import Random

from solver.algebra.comparisons import comparison_at
from solver.algebra.edits import Edit, anywhere, other_operation, swap
from solver.algebra.expression import (
    EXTREMES,
    VERDICTS,
    Equation,
    Expression,
    Number,
    Operation,
    Plan,
    apply,
    is_one_of,
)
from solver.algebra.notation import SIGNS
from solver.algebra.outcome import work_out
from solver.algebra.values import approximate
from solver.limits import Refusal
from solver.story.problem import Problem
from solver.teaching.variants import with_plan_values

_MOST_NODES = 31  # an edit of a larger plan explains little, and there are too many to try


def _results(plan: Plan, systems: bool) -> list[str] | None:
    try:
        outcome = work_out(Plan(plan.equations) if systems and plan.equations else plan)
    except Refusal:
        return None
    results = list(map(_digits, sorted(map(approximate, outcome.answers))))
    for asked in plan.asked:
        if comparison := comparison_at(asked, outcome.shown[0].unknowns):
            picks = comparison.operator in EXTREMES
            results.append(str(comparison.operator if picks else comparison.holds))
            results += map(_digits, sorted(comparison.values))
    return results


def _digits(value: Fraction) -> str:
    return f"{Decimal(value.numerator) / value.denominator:.9e}"


def _other_comparison(node: Expression) -> Iterator[tuple[str, Expression]]:
    for kind in (VERDICTS, EXTREMES):
        if is_one_of(node, kind):
            yield from (("", apply(other, *node.operands)) for other in kind if other != node.operator)


def _other_operator(node: Expression) -> Iterator[tuple[str, Expression]]:
    return chain(other_operation(node), _other_comparison(node))


def equivalent(first: Plan, second: Plan, problem: Problem) -> bool:
    """They agree on the story's numbers and on others. Equal numbers stay equal, as either may be meant."""
    systems, rng = not (first.asked and second.asked), Random(0)
    moved = {q.value: q.value * Fraction(rng.randint(1010, 1090), 1000) for q in problem.quantities}
    others = {i: moved[q.value] for i, q in enumerate(problem.quantities) if q.value not in (1, 2)}
    results = _results(first, systems)
    if results is None or results != _results(second, systems):
        return False
    return _results(with_plan_values(first, others), systems) == _results(
        with_plan_values(second, others), systems
    )


def _edited(plan: Plan, edit: Edit) -> Iterator[Plan]:
    sides = [*(side for equation in plan.equations for side in (equation.left, equation.right)), *plan.asked]
    cut = 2 * len(plan.equations)
    for position, side in enumerate(sides):
        for _, changed in anywhere(side, edit):
            new = [*sides[:position], changed, *sides[position + 1 :]]
            yield Plan(tuple(map(Equation, new[:cut:2], new[1:cut:2])), tuple(new[cut:]))


def _without_a_step(node: Expression) -> Iterator[tuple[str, Expression]]:
    return (("", operand) for operand in node.operands) if isinstance(node, Operation) else iter(())


def _without_a_number(node: Expression) -> Iterator[tuple[str, Expression]]:
    pair = node.operands if isinstance(node, Operation) else ()
    return (
        ("", kept)
        for kept, other in zip(pair, pair[::-1], strict=True)
        if kept is other or isinstance(other, Number)
    )


def _other_leaf(numbers: Sequence[Number]) -> Edit:
    return lambda node: (("", number) for number in numbers if isinstance(node, Number))


def _one_more_step(numbers: Sequence[Number]) -> Edit:
    return lambda node: (("", apply(sign, node, number)) for number in numbers for sign in SIGNS)


def mistake(problem: Problem, plan: Plan, gold: Plan | None, gives_answer: Callable[[Plan], bool]) -> str:
    """With no gold plan, an edit counts if it gives the gold answer, and "model" says that none does."""
    stated = problem.numbers
    constants = [n for n in gold.nodes() if isinstance(n, Number) and n.quantity is None] if gold else []
    unused = [number for number in stated if number.quantity not in plan.quantities()]
    edits: dict[str, Edit] = {
        "swapped": swap,
        "operator": _other_operator,
        "quantity": _other_leaf([*stated, *constants]),
        "extra_step": _without_a_step,
        "missing_step": _one_more_step([*unused, *constants]),
    }
    if len(list(plan.nodes())) <= _MOST_NODES:
        for kind, edit in edits.items():
            for mended in _edited(plan, edit):
                if equivalent(mended, gold, problem) if gold else gives_answer(mended):
                    return kind
        if gold and any(equivalent(plan, shorter, problem) for shorter in _edited(gold, _without_a_number)):
            return "missing_step"
    return "structure" if gold else "model"
