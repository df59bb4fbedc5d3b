"""Between trees and SymPy's polynomial rings, with degrees and digits checked as they grow."""

from __future__ import annotations

from fractions import Fraction

import sympy
from sympy.polys.rings import PolyElement, ring

from solver.algebra.expression import (
    UNKNOWN_NAMES,
    Equation,
    Expression,
    Number,
    Operation,
    Operator,
    Unknown,
    apply,
    constant,
    has_unknown,
)
from solver.algebra.values import checked, evaluate
from solver.limits import MAX_DEGREE, Refusal

RING, *GENERATORS = ring(",".join(UNKNOWN_NAMES), sympy.QQ)
WORKING_DEGREE = 2 * MAX_DEGREE  # denominators may cancel later
_MAX_TERMS = 120


def total_degree(polynomial: PolyElement) -> int:
    return max(map(sum, polynomial), default=0)


def as_fraction(coefficient: object) -> Fraction:
    return Fraction(int(sympy.QQ.numer(coefficient)), int(sympy.QQ.denom(coefficient)))


def bounded(polynomial: PolyElement, degree: int = WORKING_DEGREE) -> PolyElement:
    if total_degree(polynomial) > degree:
        raise Refusal("degree_too_high", limit=MAX_DEGREE)
    if len(polynomial) > _MAX_TERMS:
        raise Refusal("unsupported")
    for coefficient in polynomial.values():
        checked(as_fraction(coefficient))
    return polynomial


def polynomial_of(equation: Equation) -> PolyElement:
    difference = Operation(Operator.SUBTRACT, (equation.left, equation.right))
    return bounded(quotient(difference)[0], MAX_DEGREE)


def quotient(expression: Expression) -> tuple[PolyElement, PolyElement]:
    """The expression as numerator and denominator."""
    if isinstance(expression, Unknown):
        return GENERATORS[expression.index], RING.one
    if not isinstance(expression, Operation) or not has_unknown(expression):
        value = evaluate(expression)
        if not isinstance(value, Fraction):
            raise Refusal("unsupported")
        return RING(sympy.QQ(value.numerator, value.denominator)), RING.one
    top, bottom = quotient(expression.operands[0])
    if expression.operator == Operator.POWER:
        return _raised(top, bottom, expression.operands[1])
    other_top, other_bottom = quotient(expression.operands[-1])
    match expression.operator:
        case Operator.ADD | Operator.SUBTRACT:
            other_top = other_top if expression.operator == Operator.ADD else -other_top
            if bottom == other_bottom:
                top += other_top
            else:
                top, bottom = top * other_bottom + other_top * bottom, bottom * other_bottom
        case Operator.MULTIPLY:
            top, bottom = top * other_top, bottom * other_bottom
        case Operator.DIVIDE if not other_top:
            raise Refusal("division_by_zero")
        case Operator.DIVIDE:
            top, bottom = top * other_bottom, bottom * other_top
        case _:
            raise Refusal("unsupported")
    return bounded(top.quo_ground(bottom.LC)), bounded(bottom.monic())


def _raised(top: PolyElement, bottom: PolyElement, exponent: Expression) -> tuple[PolyElement, PolyElement]:
    power = None if has_unknown(exponent) else evaluate(exponent)
    if not isinstance(power, Fraction) or power.denominator != 1 or (power <= 0 and not top):
        raise Refusal("unsupported")
    if abs(power) * max(total_degree(top), total_degree(bottom), 1) > MAX_DEGREE:
        raise Refusal("degree_too_high", limit=MAX_DEGREE)
    if power < 0:
        top, bottom = bottom, top
    return bounded(top ** abs(int(power))), bounded(bottom ** abs(int(power)))


def tree_of(polynomial: PolyElement) -> Expression:
    """Highest powers first, except that 10 - y is not written -y + 10."""
    terms = sorted(polynomial.terms(), key=lambda term: -sum(term[0]))
    if len(terms) == 2 and terms[0][1] < 0 < terms[1][1]:
        terms.reverse()
    tree: Expression = constant(0)
    for position, (powers, coefficient) in enumerate(terms):
        value = as_fraction(coefficient)
        term = _term(abs(value) if position else value, powers)
        tree = apply(Operator.SUBTRACT if value < 0 else Operator.ADD, tree, term) if position else term
    return tree


def _term(coefficient: Fraction, powers: tuple[int, ...]) -> Expression:
    term: Expression = Number(coefficient)
    for index, power in enumerate(powers):
        if power:
            factor = apply(Operator.POWER, Unknown(index), constant(power)) if power > 1 else Unknown(index)
            term = factor if term == constant(1) else apply(Operator.MULTIPLY, term, factor)
    return term
