"""The meaning of every node of a plan, built from the leaves up."""

from __future__ import annotations

import re
from fractions import Fraction
from functools import lru_cache

from solver.algebra.expression import PI, Expression, Number, Operation, Operator
from solver.meaning import products, sums
from solver.meaning.facts_en import english_facts
from solver.meaning.facts_zh import chinese_facts
from solver.meaning.measures import converted
from solver.meaning.sense import Name, Role, Sense, named
from solver.meaning.shapes import shape_formula
from solver.story.problem import Problem

_RELATIONS = {
    Operator.ADD: sums.add,
    Operator.SUBTRACT: sums.subtract,
    Operator.MULTIPLY: products.multiply,
    Operator.DIVIDE: products.divide,
}
_ROUND_TRIP = re.compile("往返|来回|round trip|and back")
_BOTH_SIDES = re.compile("两[旁边侧]|both sides")
_ONE_FEWER = {"cuts": r"锯|剪|\bcut", "flights": "楼|floor", "intervals": "每隔|相隔|间隔|相邻|apart"}


class Interpreter:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self.facts = chinese_facts(problem) if problem.lang == "zh" else english_facts(problem)
        self._known: dict[Expression, Sense] = {}

    def __call__(self, node: Expression) -> Sense:
        if node not in self._known:
            self._known[node] = self._sense(node)
        return self._known[node]

    def _sense(self, node: Expression) -> Sense:
        if isinstance(node, Number):
            if node.quantity is not None and node.value != PI:
                return self.facts[node.quantity]
            return _constant(PI if node.value == self._problem.pi else node.value)
        if not isinstance(node, Operation):
            return Sense()
        left, right = node.operands[0], node.operands[-1]
        a, b = self(left), self(right)
        if node.operator == Operator.ABSOLUTE:
            return Sense()
        if node.operator.arity == 1:
            return a.becomes(node.operator.name.lower(), a.name)
        if node.operator == Operator.REMAINDER:
            return a.becomes("remainder", Name("left_over"))
        if node.operator in (Operator.GCD, Operator.LCM):
            return Sense(Role.AMOUNT, a.unit if a.unit == b.unit else "", why=node.operator.name.lower())
        if node.operator == Operator.DIVIDE and a.role == b.role == Role.CONSTANT:
            return Sense(Role.CONSTANT, tag=f"{a.tag}/{b.tag}", partial=True)
        # The 1 of "1 - 20%" and the 2 of a formula may point at any 1 or 2 of the text.
        plain_a, plain_b = (
            _constant(n.value) if isinstance(n, Number) and n.value in (1, 2) else self(n)
            for n in (left, right)
        )
        relation = _RELATIONS.get(node.operator)
        return (
            shape_formula(node.operator, plain_a, plain_b, self._problem.normal)
            or (
                relation
                and plain_a.tag == "1"
                and b.role in (Role.SHARE, Role.CHANGE)
                and relation(plain_a, b)
            )
            or (relation and relation(a, b))
            or self._with_constant(node.operator, a, right)
            or (
                node.operator in (Operator.ADD, Operator.MULTIPLY)
                and self._with_constant(node.operator, b, left)
            )
            or Sense()
        )

    def _with_constant(self, operator: Operator, amount: Sense, other: Expression) -> Sense | None:
        if not isinstance(other, Number) or other.quantity is not None or not other.value:
            return None
        if amount.role not in (Role.AMOUNT, Role.RATE, Role.GAP):
            return None
        story = self._problem.normal
        if operator in (Operator.ADD, Operator.SUBTRACT):
            one_less = other.value == 1 and operator == Operator.SUBTRACT
            key = next((key for key, cue in _ONE_FEWER.items() if one_less and re.search(cue, story)), "")
            name = named(key, count=amount.quote) if key == "cuts" else Name(key)
            unit = "次" if key == "cuts" and self._problem.lang == "zh" else ""
            return Sense(Role.AMOUNT, unit, name=name, why=key) if key else None
        if operator not in (Operator.MULTIPLY, Operator.DIVIDE):
            return None
        factor = other.value if operator == Operator.MULTIPLY else 1 / other.value
        if unit := converted(amount.unit, factor, self._problem.lang, story):
            name = named("converted", count=amount.quote) or Name("converted_result")
            return amount.becomes("convert", name, unit=unit, sign=amount.sign, clause=amount.clause)
        if factor == 2 and _ROUND_TRIP.search(story):
            return amount.becomes("times", Name("round_trip"))
        if factor == 2 and _BOTH_SIDES.search(story):
            return amount.becomes("times", Name("both_sides"))
        return None


def _constant(value: Fraction) -> Sense:
    return Sense(Role.CONSTANT, tag="pi" if value == PI else str(value))


@lru_cache(maxsize=16)
def interpreter(problem: Problem) -> Interpreter:
    """Shared by the gate, which asks about every candidate, and the explanation."""
    return Interpreter(problem)
