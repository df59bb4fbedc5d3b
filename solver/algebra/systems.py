"""Solve a system exactly in SymPy's polynomial rings.

Nothing here can be interrupted, so the work is bounded instead: degrees and digits are checked as
they grow, linear unknowns are substituted away, and at most two are left for a resultant.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import sympy
from sympy.polys.rings import PolyElement, ring

from solver.algebra.expression import (
    UNKNOWN_NAMES,
    Equation,
    Expression,
    Operation,
    Operator,
    Plan,
    Unknown,
    has_unknown,
)
from solver.algebra.values import Value, approximate, checked, evaluate, exact, operate
from solver.limits import MAX_DEGREE, Refusal

Root = dict[int, Value]

_RING, *_GENERATORS = ring(",".join(UNKNOWN_NAMES), sympy.QQ)
_WORKING_DEGREE = 2 * MAX_DEGREE  # denominators may cancel later
_MAX_TERMS = 120
_MAX_NONLINEAR_BITS = 400


@dataclass(frozen=True)
class Move:
    """One line of the solving, recorded by the computation that gives the roots."""

    kind: str  # clear, expand, collect, isolate, substitute or factor
    left: Any  # SymPy polynomials or expressions
    right: Any


def solve_system(equations: Sequence[Equation], moves: list[Move] | None = None) -> list[Root]:
    """Every real root, in order. Raises `Refusal` for none, infinitely many, or a limit.

    Roots that make a denominator zero are returned too, so that they can be shown as rejected.
    """
    unknowns = Plan(tuple(equations)).unknowns()
    polynomials = [_polynomial(equation) for equation in equations]
    moves = [] if moves is None else moves
    for equation, polynomial in zip(equations, polynomials, strict=True):
        (left, left_bottom), (right, right_bottom) = _quotient(equation.left), _quotient(equation.right)
        kind = "expand" if left_bottom == right_bottom == 1 else "clear"
        if _has_brackets(equation) or kind == "clear":
            moves.append(Move(kind, left * right_bottom, right * left_bottom))
        moves.append(_collected("collect", polynomial))
    roots = _solve(polynomials, unknowns, moves)
    if not roots:
        raise Refusal("no_solution")
    return sorted(roots, key=lambda root: [approximate(root[index]) for index in unknowns])


def _has_brackets(equation: Equation) -> bool:
    sums = (Operator.ADD, Operator.SUBTRACT)
    return any(
        isinstance(operand, Operation) and operand.operator in sums and has_unknown(operand)
        for node in Plan((equation,)).nodes()
        if isinstance(node, Operation) and node.operator != Operator.ADD
        for operand in node.operands[node.operator == Operator.SUBTRACT :]
    )


def _collected(kind: str, polynomial: PolyElement) -> Move:
    """Linear equations as 3x = 12, others as a polynomial that equals zero."""
    polynomial = (-polynomial if polynomial.LC < 0 else polynomial).clear_denoms()[1]
    constant = _RING(polynomial.const()) if _degree(polynomial) == 1 else _RING.zero
    return Move(kind, polynomial - constant, -constant)


def _degree(polynomial: PolyElement) -> int:
    return max(map(sum, polynomial), default=0)


def _fraction(coefficient: object) -> Fraction:
    return Fraction(int(sympy.QQ.numer(coefficient)), int(sympy.QQ.denom(coefficient)))


def _bounded(polynomial: PolyElement, degree: int = _WORKING_DEGREE) -> PolyElement:
    if _degree(polynomial) > degree:
        raise Refusal("degree_too_high", limit=MAX_DEGREE)
    if len(polynomial) > _MAX_TERMS:
        raise Refusal("unsupported")
    for coefficient in polynomial.values():
        checked(_fraction(coefficient))
    return polynomial


def _polynomial(equation: Equation) -> PolyElement:
    difference = Operation(Operator.SUBTRACT, (equation.left, equation.right))
    return _bounded(_quotient(difference)[0], MAX_DEGREE)


def _quotient(expression: Expression) -> tuple[PolyElement, PolyElement]:
    """The expression as numerator and denominator."""
    if isinstance(expression, Unknown):
        return _GENERATORS[expression.index], _RING.one
    if not isinstance(expression, Operation) or not has_unknown(expression):
        value = evaluate(expression)
        if not isinstance(value, Fraction):
            raise Refusal("unsupported")
        return _RING(sympy.QQ(value.numerator, value.denominator)), _RING.one
    top, bottom = _quotient(expression.operands[0])
    if expression.operator == Operator.POWER:
        return _raised(top, bottom, expression.operands[1])
    other_top, other_bottom = _quotient(expression.operands[-1])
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
    return _bounded(top.quo_ground(bottom.LC)), _bounded(bottom.monic())


def _raised(top: PolyElement, bottom: PolyElement, exponent: Expression) -> tuple[PolyElement, PolyElement]:
    power = None if has_unknown(exponent) else evaluate(exponent)
    if not isinstance(power, Fraction) or power.denominator != 1 or (power <= 0 and not top):
        raise Refusal("unsupported")
    if abs(power) * max(_degree(top), _degree(bottom), 1) > MAX_DEGREE:
        raise Refusal("degree_too_high", limit=MAX_DEGREE)
    if power < 0:
        top, bottom = bottom, top
    return _bounded(top ** abs(int(power))), _bounded(bottom ** abs(int(power)))


def _at(polynomial: PolyElement, root: Root) -> Value:
    total: Value = Fraction(0)
    for powers, coefficient in polynomial.items():
        term: Value = _fraction(coefficient)
        for index, power in enumerate(powers):
            if power:
                term = term * root[index] ** power
        total = total + term
    return checked(exact(total))


def _solve(polynomials: list[PolyElement], unknowns: list[int], moves: list[Move]) -> list[Root]:
    polynomials = sorted((p for p in polynomials if p), key=_degree)
    if any(p.is_ground for p in polynomials):
        return []
    if not unknowns:
        return [{}]
    if not polynomials:
        raise Refusal("many_solutions")
    slopes = [(p, index, p.diff(_GENERATORS[index])) for p in polynomials for index in unknowns]
    linear = [(p, index, slope.LC) for p, index, slope in slopes if slope and slope.is_ground]
    if linear:
        # As by hand: the simplest equation, and in it an unknown that needs no dividing.
        polynomial, index, slope = min(linear, key=lambda option: (_degree(option[0]), abs(option[2]) != 1))
        unknown = _GENERATORS[index]
        isolated = unknown - polynomial.quo_ground(slope)
        others = [p for p in polynomials if p is not polynomial]
        if any(p.degree(unknown) * _degree(isolated) > _WORKING_DEGREE for p in others):
            raise Refusal("degree_too_high", limit=MAX_DEGREE)
        rest = [_bounded(p.compose(unknown, isolated), MAX_DEGREE) for p in others]
        if not isolated.is_ground:
            moves.append(Move("isolate", unknown, isolated))
        moves += [_collected("substitute", new) for new, old in zip(rest, others, strict=True) if new != old]
        roots = _solve(rest, [other for other in unknowns if other != index], moves)
        return [{**root, index: _at(isolated, root)} for root in roots]
    if len(polynomials) < len(unknowns):
        raise Refusal("underdetermined")
    roots = _solve_nonlinear(polynomials, unknowns)
    if len(unknowns) == 1 and roots and all(isinstance(root[unknowns[0]], Fraction) for root in roots):
        moves.append(Move("factor", sympy.factor(polynomials[0].as_expr()).as_coeff_Mul()[1], _RING.zero))
    return roots


def _solve_nonlinear(polynomials: list[PolyElement], unknowns: list[int]) -> list[Root]:
    sizes = (max(map(abs, _fraction(c).as_integer_ratio())) for p in polynomials for c in p.values())
    if len(unknowns) > 2 or max(sizes).bit_length() > _MAX_NONLINEAR_BITS:
        raise Refusal("unsupported")
    symbols = [_RING.symbols[index] for index in unknowns]
    first = polynomials[0].as_expr()
    if len(unknowns) == 1:
        trials = [{unknowns[0]: value} for value in _real_roots(first, symbols[0])]
    else:
        if _degree(polynomials[0]) * _degree(polynomials[1]) > _WORKING_DEGREE:
            raise Refusal("degree_too_high", limit=MAX_DEGREE)
        second = polynomials[1].as_expr()
        values = [
            _real_roots(sympy.resultant(first, second, other), kept)
            for kept, other in (symbols, symbols[::-1])
        ]
        trials = [dict(zip(unknowns, (x, y), strict=True)) for x in values[0] for y in values[1]]
    return [root for root in trials if all(_vanishes(p, root) for p in polynomials)]


def _vanishes(polynomial: PolyElement, root: Root) -> bool:
    residue = abs(approximate(_at(polynomial, {i: approximate(value) for i, value in root.items()})))
    if all(isinstance(value, Fraction) for value in root.values()):
        return residue == 0
    magnitudes = _RING({powers: abs(coefficient) for powers, coefficient in polynomial.items()})
    return residue * 10**30 <= _at(magnitudes, {i: abs(approximate(value)) for i, value in root.items()})


def _real_roots(expression: sympy.Expr, symbol: sympy.Symbol) -> list[Value]:
    if expression == 0:
        raise Refusal("many_solutions")
    if sympy.degree(expression, symbol) > MAX_DEGREE:
        raise Refusal("degree_too_high", limit=MAX_DEGREE)
    roots: list[Value] = []
    for factor, _ in sympy.Poly(expression, symbol).factor_list()[1]:
        coefficients = [Fraction(int(c.p), int(c.q)) for c in factor.all_coeffs()]
        if len(coefficients) == 2:
            roots.append(-coefficients[1] / coefficients[0])
        elif len(coefficients) == 3:
            a, b, c = coefficients
            if b * b >= 4 * a * c:
                surd = operate(Operator.POWER, b * b - 4 * a * c, Fraction(1, 2))
                roots += [exact((sign * surd - b) / (2 * a)) for sign in (-1, 1)]
        elif max(map(abs, coefficients)) > 10**12:
            raise Refusal("unsupported")
        else:
            roots += factor.real_roots()
    return roots
