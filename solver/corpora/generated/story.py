"""What story writers build with: terms that carry their tree, value and named sub-goals."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from solver.algebra.expression import Equation, Expression, Number, Operator, Plan, Unknown, apply

_ARITHMETIC: dict[Operator, Callable[..., Fraction | int]] = {
    Operator.ADD: lambda a, b: a + b,
    Operator.SUBTRACT: lambda a, b: a - b,
    Operator.MULTIPLY: lambda a, b: a * b,
    Operator.DIVIDE: lambda a, b: a / b,
    Operator.POWER: lambda a, b: a ** int(b),
    Operator.ROUND_UP: math.ceil,
    Operator.ROUND_DOWN: math.floor,
    Operator.REMAINDER: lambda a, b: a % b,
    Operator.GCD: lambda a, b: math.gcd(int(a), int(b)),
    Operator.LCM: lambda a, b: math.lcm(int(a), int(b)),
}


@dataclass(frozen=True)
class SubGoal:
    expression: Expression
    name: str
    unit: str


@dataclass(frozen=True)
class Term:
    expression: Expression
    value: Fraction
    goals: tuple[SubGoal, ...] = ()

    def named(self, name: str, unit: str = "") -> Term:
        return replace(self, goals=(*self.goals, SubGoal(self.expression, name, unit)))

    def __add__(self, other: Operand) -> Term:
        return combine(Operator.ADD, self, other)

    def __sub__(self, other: Operand) -> Term:
        return combine(Operator.SUBTRACT, self, other)

    def __mul__(self, other: Operand) -> Term:
        return combine(Operator.MULTIPLY, self, other)

    def __truediv__(self, other: Operand) -> Term:
        return combine(Operator.DIVIDE, self, other)

    def __pow__(self, other: Operand) -> Term:
        return combine(Operator.POWER, self, other)


Operand = Term | int | Fraction


def number(value: int | str | Fraction) -> Term:
    """A number of the story, or a constant such as 60. A percentage is its ratio."""
    return Term(Number(Fraction(value)), Fraction(value))


def unknown(index: int, value: int | Fraction) -> Term:
    """An unknown together with the value that the story was built from."""
    return Term(Unknown(index), Fraction(value))


def combine(operator: Operator, *operands: Operand) -> Term:
    terms = [term if isinstance(term, Term) else number(term) for term in operands]
    return Term(
        apply(operator, *(term.expression for term in terms)),
        Fraction(_ARITHMETIC[operator](*(term.value for term in terms))),
        tuple(goal for term in terms for goal in term.goals),
    )


@dataclass(frozen=True)
class Story:
    text: str
    asked: Sequence[Term]
    equations: Sequence[tuple[Term, Term]] = ()

    @property
    def plan(self) -> Plan:
        return Plan(
            tuple(Equation(left.expression, right.expression) for left, right in self.equations),
            tuple(term.expression for term in self.asked),
        )

    @property
    def goals(self) -> tuple[SubGoal, ...]:
        terms = [*(side for sides in self.equations for side in sides), *self.asked]
        return tuple(dict.fromkeys(goal for term in terms for goal in term.goals))


Writer = Callable[[Random], Story]
