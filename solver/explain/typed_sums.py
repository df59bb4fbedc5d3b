"""The working of a typed calculation: a line for each operation, fractions in full, and columns."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction

from solver.algebra.columns import column_rows
from solver.algebra.expression import Expression, Number, Operation, Operator, apply, is_one_of, walk
from solver.algebra.notation import SIGNS, Notation
from solver.algebra.values import Value, evaluate
from solver.explain.wording import say
from solver.solution import Step
from solver.story.script import Language

_MOST_LINES = 12
_SUMS = (Operator.ADD, Operator.SUBTRACT)


def taught_step(step: Step, node: Expression | None, lang: Language) -> Step:
    """Return the step with the working that a pupil would show for it."""
    if node is None or not is_one_of(node, SIGNS):
        return step
    left, right = map(evaluate, node.operands)
    if not (isinstance(left, Fraction) and isinstance(right, Fraction)):
        return step
    if "/" not in step.text:
        return replace(step, column=column_rows(node.operator, left, right))
    written, _, result = step.text.rpartition(" = ")
    kind, middle = _with_fractions(node.operator, left, right)
    lines = dict.fromkeys((written, *middle, result))
    return (
        replace(step, text=" = ".join(lines), why=say(lang, f"step.{kind}"))
        if written and len(lines) > 2
        else step
    )


def _with_fractions(operator: Operator, left: Fraction, right: Fraction) -> tuple[str, list[str]]:
    if min(left, right) <= 0 or left.denominator == right.denominator == 1:
        return "", []
    if operator in _SUMS:
        common = math.lcm(left.denominator, right.denominator)
        a, b = left * common, right * common
        return "common", [
            f"{a}/{common} {SIGNS[operator]} {b}/{common}",
            f"{a + b if operator == Operator.ADD else a - b}/{common}",
        ]
    factor = right if operator == Operator.MULTIPLY else 1 / right
    top, bottom = left.numerator * factor.numerator, left.denominator * factor.denominator
    return "across" if operator == Operator.MULTIPLY else "invert", [
        f"{left} × {factor}",
        *[f"{top}/{bottom}"] * (bottom > 1),
    ]


def in_order(expression: Expression, number: Callable[[Value], str]) -> Iterator[str]:
    """Yield the expression, and then what is left of it after each operation (脱式)."""
    notation = Notation("textbook", lambda node: number(node.value))
    tree = with_fractions_whole(expression, number)
    if not 1 < sum(isinstance(node, Operation) for node in walk(tree)) <= _MOST_LINES:
        return
    yield notation.expression(tree)
    while isinstance(tree, Operation):
        tree = _one_further(tree, _next_operation(tree))
        yield f"= {notation.expression(tree)}"


def with_fractions_whole(node: Expression, number: Callable[[Value], str]) -> Expression:
    """3/4 is a number here, and no division."""
    if not isinstance(node, Operation):
        return node
    if node.operator == Operator.DIVIDE and all(isinstance(operand, Number) for operand in node.operands):
        value = evaluate(node)
        if number(value) == "/".join(number(evaluate(operand)) for operand in node.operands):
            return Number(value)
    return apply(node.operator, *(with_fractions_whole(operand, number) for operand in node.operands))


def _next_operation(tree: Operation) -> Operation:
    """Brackets come first, then powers, products and sums, each from the left."""
    ready: list[tuple[int, int, Operation]] = []

    def visit(node: Expression, depth: int, least: int) -> None:
        if isinstance(node, Operation):
            binding = 0 if node.operator in _SUMS else 1 if node.operator in SIGNS else 2
            depth += binding < least
            if all(isinstance(operand, Number) for operand in node.operands):
                ready.append((depth, binding, node))
            for place, operand in enumerate(node.operands):
                visit(operand, depth, binding + place)

    visit(tree, 0, 0)
    return max(ready, key=lambda each: each[:2])[2]


def _one_further(node: Expression, done: Operation) -> Expression:
    if node is done:
        return Number(evaluate(node))
    if not isinstance(node, Operation):
        return node
    return apply(node.operator, *(_one_further(operand, done) for operand in node.operands))
