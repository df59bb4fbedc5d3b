"""Solve a system exactly in SymPy's polynomial rings.

Nothing here can be interrupted, so the work is bounded instead: degrees and digits are checked as
they grow, linear unknowns are substituted away, and at most two are left for a resultant.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

import sympy
from sympy.polys.rings import PolyElement

from solver.algebra import effort
from solver.algebra.cases import cases
from solver.algebra.expression import Equation, Operator, Plan
from solver.algebra.polynomials import (
    GENERATORS,
    RING,
    WORKING_DEGREE,
    as_fraction,
    bounded,
    polynomial_of,
    total_degree,
)
from solver.algebra.values import Value, approximate, checked, evaluate, exact, operate
from solver.limits import MAX_DEGREE, Refusal

Root = dict[int, Value]

_MAX_NONLINEAR_BITS = 400


def solve_system(equations: Sequence[Equation]) -> list[Root]:
    """Every real root, in order. Raises `Refusal` for none, infinitely many, or a limit.

    Roots that make a denominator zero are returned too, so that they can be shown as rejected.
    """
    unknowns = Plan(tuple(equations)).unknowns()
    roots: list[Root] = []
    split = cases(equations)
    for case in split:
        effort.spend(effort.LINEAR_SYSTEM * len(equations))
        try:
            found = _solve([polynomial_of(equation) for equation in case.equations], unknowns)
        except Refusal as refusal:  # a case may hold everywhere, and yet apply nowhere
            raise Refusal("unsupported") if len(split) > 1 else refusal from None
        roots += [
            root
            for root in found
            if root not in roots and all(approximate(evaluate(e, root)) >= 0 for e in case.non_negative)
        ]
    if not roots:
        raise Refusal("no_solution")
    return sorted(roots, key=lambda root: [approximate(root[index]) for index in unknowns])


def _at(polynomial: PolyElement, root: Root) -> Value:
    total: Value = Fraction(0)
    for powers, coefficient in polynomial.items():
        term: Value = as_fraction(coefficient)
        for index, power in enumerate(powers):
            if power:
                term = term * root[index] ** power
        total = total + term
    return checked(exact(total))


def _solve(polynomials: list[PolyElement], unknowns: list[int]) -> list[Root]:
    polynomials = sorted((p for p in polynomials if p), key=total_degree)
    if any(p.is_ground for p in polynomials):
        return []
    if not unknowns:
        return [{}]
    if not polynomials:
        raise Refusal("many_solutions")
    slopes = [(p, index, p.diff(GENERATORS[index])) for p in polynomials for index in unknowns]
    linear = [(p, index, slope.LC) for p, index, slope in slopes if slope and slope.is_ground]
    if linear:
        polynomial, index, slope = min(linear, key=lambda option: total_degree(option[0]))
        unknown = GENERATORS[index]
        isolated = unknown - polynomial.quo_ground(slope)
        others = [p for p in polynomials if p is not polynomial]
        if any(p.degree(unknown) * total_degree(isolated) > WORKING_DEGREE for p in others):
            raise Refusal("degree_too_high", limit=MAX_DEGREE)
        rest = [bounded(p.compose(unknown, isolated), MAX_DEGREE) for p in others]
        roots = _solve(rest, [other for other in unknowns if other != index])
        return [{**root, index: _at(isolated, root)} for root in roots]
    if len(polynomials) < len(unknowns):
        raise Refusal("underdetermined")
    return _solve_nonlinear(polynomials, unknowns)


def _solve_nonlinear(polynomials: list[PolyElement], unknowns: list[int]) -> list[Root]:
    sizes = (max(map(abs, as_fraction(c).as_integer_ratio())) for p in polynomials for c in p.values())
    if len(unknowns) > 2 or max(sizes).bit_length() > _MAX_NONLINEAR_BITS:
        raise Refusal("unsupported")
    symbols = [RING.symbols[index] for index in unknowns]
    first = polynomials[0].as_expr()
    if len(unknowns) == 1:
        trials = [{unknowns[0]: value} for value in _real_roots(first, symbols[0])]
    else:
        if total_degree(polynomials[0]) * total_degree(polynomials[1]) > WORKING_DEGREE:
            raise Refusal("degree_too_high", limit=MAX_DEGREE)
        effort.spend(effort.RESULTANT)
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
    magnitudes = RING({powers: abs(coefficient) for powers, coefficient in polynomial.items()})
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
            effort.spend(effort.RESULTANT // 5)
            roots += factor.real_roots()
    return roots
