"""A plan as a list of words in prefix order, which is how a solution stores it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction

from solver.algebra.expression import (
    OVER_A_LIST,
    PI,
    UNKNOWN_NAMES,
    Equation,
    Expression,
    Number,
    Operation,
    Operator,
    Plan,
    Unknown,
    walk,
)
from solver.limits import MAX_NESTING


def _word(node: Expression) -> str:
    if isinstance(node, Operation):
        return f"{node.operator}:{len(node.operands)}" if node.operator in OVER_A_LIST else str(node.operator)
    if isinstance(node, Unknown):
        return UNKNOWN_NAMES[node.index]
    if not isinstance(node.value, Fraction) and node.quantity is None:
        return str(PI)  # the story says again that π is to be kept
    return str(node.value) if node.quantity is None else f"q{node.quantity}"


def write_plan(plan: Plan) -> tuple[str, ...]:
    """`= + x y q0` for each equation, then each asked expression; `q0` is the first quantity."""
    words: list[str] = []
    for equation in plan.equations:
        words += "=", *map(_word, walk(equation.left)), *map(_word, walk(equation.right))
    return (*words, *(_word(node) for asked in plan.asked for node in walk(asked)))


def read_plan(words: Sequence[str], quantities: Sequence[Expression]) -> Plan:
    """Raises `ValueError` if the words are not a whole plan."""
    pointers = {f"q{index}": number for index, number in enumerate(quantities)}
    stream = iter(words)
    equations, asked = [], []
    for word in stream:
        if word == "=":
            left, right = (_tree(next(stream, ""), stream, pointers) for _ in range(2))
            equations.append(Equation(left, right))
        else:
            asked.append(_tree(word, stream, pointers))
    return Plan(tuple(equations), tuple(asked))


def read_value(text: str) -> Fraction:
    """`Fraction` alone would accept 1e999999999, and take for ever over it."""
    if "e" in text.lower() or text.endswith("/0"):
        raise ValueError(f"{text[:20]!r} is not a number")
    return Fraction(text)


def _tree(word: str, rest: Iterator[str], pointers: dict[str, Expression], depth: int = 0) -> Expression:
    if depth > 4 * MAX_NESTING:
        raise ValueError("the plan is nested too deeply")
    if word in pointers:
        return pointers[word]
    if word in UNKNOWN_NAMES:
        return Unknown(UNKNOWN_NAMES.index(word))
    name, _, length = word.partition(":")
    if name not in tuple(Operator):
        return Number(read_value(word))
    operator = Operator(name)
    count = max(1, int(length)) if operator in OVER_A_LIST else operator.arity
    operands = [_tree(next(rest, ""), rest, pointers, depth + 1) for _ in range(count)]
    return Operation(operator, tuple(operands))
