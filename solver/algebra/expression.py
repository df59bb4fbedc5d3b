"""The expression language: the one tree type that labels, decoders and solvers share."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import TypeGuard

PI = Fraction("3.14")  # the school convention, which also keeps every value rational
UNKNOWN_NAMES = ("x", "y", "z", "w")


class Operator(StrEnum):
    ADD = "+"
    SUBTRACT = "-"
    MULTIPLY = "*"
    DIVIDE = "/"
    POWER = "^"
    ROUND_UP = "ceil"
    ROUND_DOWN = "floor"
    REMAINDER = "mod"
    GCD = "gcd"
    LCM = "lcm"
    AT_MOST = "atmost"
    EXCEEDS = "exceeds"
    SAME = "same"
    LARGER = "max"
    SMALLER = "min"
    # No decoder writes the rest.
    ABSOLUTE = "abs"
    MEAN = "mean"
    MEDIAN = "median"
    MODE = "mode"
    RANGE = "range"
    COUNT = "count"

    @property
    def arity(self) -> int:
        """The number of operands, unless the operator is one of `OVER_A_LIST`."""
        return 1 if self in (Operator.ROUND_UP, Operator.ROUND_DOWN, Operator.ABSOLUTE) else 2


VERDICTS = (Operator.AT_MOST, Operator.EXCEEDS, Operator.SAME)  # these answer yes or no
EXTREMES = (Operator.LARGER, Operator.SMALLER)  # these pick a party
COMPARISONS = (*VERDICTS, *EXTREMES)
OVER_A_LIST = (Operator.MEAN, Operator.MEDIAN, Operator.MODE, Operator.RANGE, Operator.COUNT)


@dataclass(frozen=True, slots=True)
class Number:
    """A constant, or with `quantity` a pointer to that quantity of the text."""

    value: Fraction
    quantity: int | None = None

    def __hash__(self) -> int:
        return hash((getattr(self.value, "numerator", 0), self.quantity))  # a Fraction's own hash is slow


@dataclass(frozen=True, slots=True)
class Unknown:
    index: int


@dataclass(frozen=True, slots=True)
class Operation:
    operator: Operator
    operands: tuple[Expression, ...]


Expression = Number | Unknown | Operation


@dataclass(frozen=True, slots=True)
class Equation:
    left: Expression
    right: Expression


@dataclass(frozen=True)
class Plan:
    """Zero or more equations, then one expression per question (none where it is not known)."""

    equations: tuple[Equation, ...] = ()
    asked: tuple[Expression, ...] = ()

    @cached_property
    def _nodes(self) -> tuple[Expression, ...]:
        sides = [side for equation in self.equations for side in (equation.left, equation.right)]
        return tuple(node for expression in (*sides, *self.asked) for node in walk(expression))

    def nodes(self) -> Iterator[Expression]:
        return iter(self._nodes)

    def unknowns(self) -> list[int]:
        """Indices in order of first appearance."""
        return list(dict.fromkeys(n.index for n in self.nodes() if isinstance(n, Unknown)))

    def quantities(self) -> set[int]:
        return {n.quantity for n in self.nodes() if isinstance(n, Number) and n.quantity is not None}

    def map(self, change: Callable[[Expression], Expression]) -> Plan:
        """Apply `change` to each side of each equation and to each asked expression."""
        return Plan(
            tuple(Equation(change(e.left), change(e.right)) for e in self.equations),
            tuple(change(expression) for expression in self.asked),
        )


def apply(operator: Operator, *operands: Expression) -> Operation:
    return Operation(operator, operands)


def constant(value: int | str | Fraction) -> Number:
    return Number(Fraction(value))


HALF = constant("1/2")  # the exponent of a square root


def values_in(*expressions: Expression) -> set[Fraction]:
    return {node.value for each in expressions for node in walk(each) if isinstance(node, Number)}


def walk(expression: Expression) -> Iterator[Expression]:
    """Every node, in prefix order."""
    waiting = [expression]
    while waiting:
        node = waiting.pop()
        yield node
        if isinstance(node, Operation):
            waiting += node.operands[::-1]


def rewrite(expression: Expression, rule: Callable[[Expression], Expression]) -> Expression:
    """Apply `rule` to every node, children first."""
    if isinstance(expression, Operation):
        operands = tuple(rewrite(operand, rule) for operand in expression.operands)
        expression = Operation(expression.operator, operands)
    return rule(expression)


def has_unknown(expression: Expression) -> bool:
    return any(isinstance(node, Unknown) for node in walk(expression))


def is_one_of(expression: Expression, operators: Collection[Operator]) -> TypeGuard[Operation]:
    return isinstance(expression, Operation) and expression.operator in operators
