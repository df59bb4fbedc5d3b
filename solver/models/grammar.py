"""A plan as one tree of tokens in prefix order, and which token may come next.

    plan  = "none" | rest
    rest  = "given" equation rest | asked
    asked = "also" expression asked | expression

An arithmetic problem with one question is therefore just its expression. A comparison is an operator like
any other, which a network may write only if it was trained with them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from solver.algebra.expression import (
    COMPARISONS,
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
from solver.limits import MAX_UNKNOWNS
from solver.story.problem import Problem

STRUCTURE = ("none", "given", "also", "=")
NONE, GIVEN, ALSO, EQUALS = range(len(STRUCTURE))
OPERATORS = tuple(Operator)[: tuple(Operator).index(Operator.ABSOLUTE)]
FIRST_OPERATOR = len(STRUCTURE)
FIRST_UNKNOWN = FIRST_OPERATOR + len(OPERATORS)
FIRST_COMPARISON = FIRST_UNKNOWN - len(COMPARISONS)
FIRST_CONSTANT = FIRST_UNKNOWN + MAX_UNKNOWNS
MAX_NODES = 56


class Role(Enum):
    PLAN = auto()
    REST = auto()
    EQUATION = auto()
    SIDE = auto()
    ASKED = auto()
    ANSWER = auto()


def arity(token: int) -> int:
    if FIRST_OPERATOR <= token < FIRST_UNKNOWN:
        return OPERATORS[token - FIRST_OPERATOR].arity
    return 2 if token in (GIVEN, ALSO, EQUALS) else 0


@dataclass(frozen=True)
class Cursor:
    """Where a half-written plan stands: the open goals, last first, and what has been introduced."""

    open: tuple[Role, ...] = (Role.PLAN,)
    unknowns: int = 0
    equations: int = 0

    def after(self, token: int) -> Cursor:
        role = self.open[-1]
        children = {
            GIVEN: (Role.REST, Role.EQUATION),
            ALSO: (Role.ASKED, Role.ANSWER),
            EQUALS: (Role.SIDE, Role.SIDE),
        }.get(token, (Role.SIDE if role == Role.SIDE else Role.ANSWER,) * arity(token))
        named = token - FIRST_UNKNOWN + 1 if FIRST_UNKNOWN <= token < FIRST_CONSTANT else 0
        return Cursor(self.open[:-1] + children, max(self.unknowns, named), self.equations + (token == GIVEN))


OPENING = Cursor()


class Grammar:
    """Tokens are the fixed symbols, then one pointer for each quantity of the problem."""

    def __init__(self, constants: Sequence[str], compares: bool = False) -> None:
        self.compares = compares
        self.constants = [Fraction(constant) for constant in constants]
        self.symbols = [*STRUCTURE, *map(str, OPERATORS), *UNKNOWN_NAMES, *constants]
        self.first_pointer = len(self.symbols)

    def allowed(self, cursor: Cursor, quantities: int) -> list[bool]:
        role = cursor.open[-1]
        allowed = [False] * (self.first_pointer + quantities)
        if role == Role.EQUATION:
            allowed[EQUALS] = True
            return allowed
        allowed[NONE] = role == Role.PLAN
        allowed[GIVEN] = role in (Role.PLAN, Role.REST) and cursor.equations < MAX_UNKNOWNS
        if role == Role.REST and cursor.equations < cursor.unknowns:
            return allowed  # too few equations so far
        allowed[ALSO] = role in (Role.PLAN, Role.REST, Role.ASKED)
        allowed[FIRST_OPERATOR:] = [True] * (len(allowed) - FIRST_OPERATOR)
        allowed[FIRST_COMPARISON:FIRST_UNKNOWN] = [self.compares and role != Role.SIDE] * len(COMPARISONS)
        usable = cursor.unknowns + (role == Role.SIDE)  # equations introduce unknowns in order
        allowed[FIRST_UNKNOWN:FIRST_CONSTANT] = [index < usable for index in range(MAX_UNKNOWNS)]
        return allowed

    def tokens(self, plan: Plan) -> list[int]:
        """Stops after the equations where the plan does not say what is asked."""
        tokens: list[int] = []
        for equation in plan.equations:
            tokens += GIVEN, EQUALS, *self._tokens(equation.left), *self._tokens(equation.right)
        for position, expression in enumerate(plan.asked, start=1):
            tokens += [ALSO] * (position < len(plan.asked)) + self._tokens(expression)
        return tokens

    def _tokens(self, expression: Expression) -> list[int]:
        return [self._token(node) for node in walk(expression)]

    def _token(self, node: Expression) -> int:
        if isinstance(node, Operation):
            return FIRST_OPERATOR + OPERATORS.index(node.operator)
        if isinstance(node, Unknown):
            return FIRST_UNKNOWN + node.index
        if node.quantity is None:
            return FIRST_CONSTANT + self.constants.index(node.value)
        return self.first_pointer + node.quantity

    def plan(self, tokens: Sequence[int], problem: Problem) -> Plan:
        equations: list[Equation] = []
        asked: list[Expression] = []
        stream = iter(tokens)
        for token in stream:
            if token == EQUALS:
                left, right = (self.expression(next(stream), stream, problem) for _ in range(2))
                equations.append(Equation(left, right))
            elif token not in (GIVEN, ALSO):
                asked.append(self.expression(token, stream, problem))
        return Plan(tuple(equations), tuple(asked))

    def expression(self, token: int, rest: Iterator[int], problem: Problem) -> Expression:
        if token >= self.first_pointer:
            return Number(problem.quantities[token - self.first_pointer].value, token - self.first_pointer)
        if token >= FIRST_CONSTANT:
            value = self.constants[token - FIRST_CONSTANT]
            return Number(problem.pi if value == PI else value)
        if token >= FIRST_UNKNOWN:
            return Unknown(token - FIRST_UNKNOWN)
        operands = [self.expression(next(rest), rest, problem) for _ in range(arity(token))]
        return Operation(OPERATORS[token - FIRST_OPERATOR], tuple(operands))


def subtree_end(tokens: Sequence[int], start: int) -> int:
    """One past its last node, or the end of the tokens if they stop short."""
    end, waiting = start, 1
    while waiting and end < len(tokens):
        end, waiting = end + 1, waiting + arity(tokens[end]) - 1
    return end


def parents(tokens: Sequence[int]) -> list[int]:
    """The parent of each node of a prefix-order tree; -1 for the root."""
    result: list[int] = []
    waiting = [-1]
    for index, token in enumerate(tokens):
        result.append(waiting.pop())
        waiting += [index] * arity(token)
    return result
