"""Solving a system as a pupil would, a line at a time. Every line is checked against what it rewrites."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce

from sympy.polys.rings import PolyElement

from solver.algebra.cases import cases
from solver.algebra.expression import (
    Equation,
    Expression,
    Operation,
    Operator,
    Plan,
    Unknown,
    apply,
    constant,
    has_unknown,
    rewrite,
)
from solver.algebra.polynomials import GENERATORS, RING, polynomial_of, quotient, total_degree, tree_of
from solver.limits import Refusal


@dataclass(frozen=True)
class Line:
    kind: str  # case, clear, expand, move, collect, isolate, substitute, scale, eliminate or factor
    equation: Equation


@dataclass(frozen=True)
class Derivation:
    lines: tuple[Line, ...]
    removed: tuple[tuple[int, Expression], ...]  # each unknown that was removed, in terms of the later ones


def derive(equations: Sequence[Equation]) -> Derivation:
    """Stops early where hand methods end, as with two quadratics."""
    if len(split := cases(equations)) > 1:
        return Derivation(tuple(Line("case", each) for case in split for each in case.equations), ())
    lines: list[Line] = []
    removed: list[tuple[int, Expression]] = []
    pending = list(equations)
    with suppress(Refusal):
        while len(pending) > 1 and (choice := _easiest(pending)):
            source, index = choice
            pending.remove(source)
            polynomial, unknown = polynomial_of(source), GENERATORS[index]
            isolated = unknown - polynomial.quo_ground(polynomial.diff(unknown).LC)
            removed.append((index, tree_of(isolated)))
            targets = [polynomial_of(other).compose(unknown, isolated) for other in pending]
            if len(pending) == 1 and _suits_elimination(polynomial, polynomial_of(pending[0]), unknown):
                lines += _eliminate(source, pending[0], unknown, targets[0])
                pending = [lines[-1].equation]
                continue
            lines.append(_checked("isolate", Equation(Unknown(index), tree_of(isolated)), polynomial))
            for position, target in enumerate(targets):
                if index in Plan((pending[position],)).unknowns():
                    lines.append(_substitute(pending[position], *removed[-1], target))
                    pending[position] = lines[-1].equation
        if len(pending) == 1:
            lines += _tidy(pending[0])
    return Derivation(tuple(lines), tuple(removed))


def _equivalent(equation: Equation, target: PolyElement) -> bool:
    return bool(polynomial_of(equation).monic() == target.monic())


def _checked(kind: str, equation: Equation, target: PolyElement) -> Line:
    if not _equivalent(equation, target):
        raise Refusal("unsupported")
    return Line(kind, equation)


def _easiest(equations: list[Equation]) -> tuple[Equation, int] | None:
    """The simplest equation, and in it an unknown that stands alone or needs no dividing."""
    options = [
        ((total_degree(polynomial), equation.left != Unknown(index), abs(slope.LC) != 1), equation, index)
        for equation, polynomial in zip(equations, map(polynomial_of, equations), strict=True)
        for index, unknown in enumerate(GENERATORS)
        if (slope := polynomial.diff(unknown)) and slope.is_ground
    ]
    return min(options, key=lambda option: option[0])[1:] if options else None


def _suits_elimination(first: PolyElement, second: PolyElement, unknown: PolyElement) -> bool:
    linear = total_degree(first) == total_degree(second) == 1
    return linear and abs(first.coeff(unknown)) != 1 and bool(second.coeff(unknown))


def _collected(polynomial: PolyElement) -> Equation:
    """Linear equations as 3x = 12, others as a polynomial that equals zero. Short decimals stay."""
    stays = total_degree(polynomial) == 1 and not _needs_fractions(polynomial)
    return _apart(polynomial if stays else polynomial.clear_denoms()[1])


def _needs_fractions(polynomial: PolyElement) -> bool:
    return bool(10_000 % polynomial.clear_denoms()[0])


def _apart(polynomial: PolyElement) -> Equation:
    polynomial = -polynomial if polynomial.LC < 0 else polynomial
    known = RING(polynomial.const()) if total_degree(polynomial) == 1 else RING.zero
    return Equation(tree_of(polynomial - known), tree_of(-known))


def _eliminate(first: Equation, second: Equation, unknown: PolyElement, target: PolyElement) -> list[Line]:
    whole = [polynomial_of(equation).clear_denoms()[1] for equation in (first, second)]
    common = math.lcm(*(int(polynomial.coeff(unknown)) for polynomial in whole))
    scaled = [polynomial * (common // int(polynomial.coeff(unknown))) for polynomial in whole]
    lines = [
        _checked("scale", _collected(new), polynomial_of(old))
        for new, old in zip(scaled, (first, second), strict=True)
    ]
    return [*lines, _checked("eliminate", _collected(scaled[0] - scaled[1]), target)]


def _substitute(equation: Equation, index: int, value: Expression, target: PolyElement) -> Line:
    plan = Plan((equation,)).map(lambda side: rewrite(side, lambda n: value if n == Unknown(index) else n))
    literal = plan.equations[0]  # with unknown denominators, this may bring in a factor
    return _checked("substitute", literal if _equivalent(literal, target) else _collected(target), target)


def _has_brackets(equation: Equation) -> bool:
    sums = (Operator.ADD, Operator.SUBTRACT)
    return any(
        isinstance(operand, Operation) and operand.operator in sums and has_unknown(operand)
        for node in Plan((equation,)).nodes()
        if isinstance(node, Operation) and node.operator != Operator.ADD
        for operand in node.operands[node.operator == Operator.SUBTRACT :]
    )


def _tidy(equation: Equation) -> Iterator[Line]:
    polynomial = polynomial_of(equation)
    (left, left_bottom), (right, right_bottom) = quotient(equation.left), quotient(equation.right)
    if left_bottom != 1 or right_bottom != 1:
        factors = (1, 1) if left_bottom == right_bottom else (right_bottom, left_bottom)
        cleared = Equation(tree_of(left * factors[0]), tree_of(right * factors[1]))
        yield _checked("clear", cleared, polynomial)
    elif _has_brackets(equation):
        yield _checked("expand", Equation(_expanded(equation.left), _expanded(equation.right)), polynomial)
    if (
        left_bottom == right_bottom == 1
        and total_degree(polynomial) == 1
        and has_unknown(equation.left) == has_unknown(equation.right)
    ):
        yield _checked("move", _moved(equation, polynomial.LC < 0), polynomial)
    if left_bottom == right_bottom == 1 and total_degree(polynomial) == 1 and _needs_fractions(polynomial):
        yield _checked("collect", _apart(polynomial), polynomial)
        yield _checked("clear", _collected(polynomial), polynomial)
    else:
        yield _checked("collect", _collected(polynomial), polynomial)
    factors_found = polynomial.factor_list()[1]
    if total_degree(polynomial) > 1 and all(total_degree(factor) == 1 for factor, _ in factors_found):
        powers = [
            apply(Operator.POWER, tree_of(factor), constant(power)) if power > 1 else tree_of(factor)
            for factor, power in factors_found
        ]
        product = reduce(lambda a, b: apply(Operator.MULTIPLY, a, b), powers)
        yield _checked("factor", Equation(product, constant(0)), polynomial)


def _terms(side: Expression, sign: int = 1) -> Iterator[PolyElement]:
    if isinstance(side, Operation) and side.operator in (Operator.ADD, Operator.SUBTRACT):
        yield from _terms(side.operands[0], sign)
        yield from _terms(side.operands[1], sign if side.operator == Operator.ADD else -sign)
    else:
        polynomial = quotient(side)[0] * sign
        terms = [RING({powers: coefficient}) for powers, coefficient in polynomial.terms()]
        yield from terms[::-1] if len(terms) == 2 and sign * terms[0].LC < 0 else terms


def _expanded(side: Expression) -> Expression:
    """Brackets opened, but like terms not yet collected."""
    return _sum(list(_terms(side)))


def _moved(equation: Equation, mirrored: bool) -> Equation:
    """3x + 20 = 4x − 25 becomes 4x − 3x = 20 + 25."""
    near, far = (equation.right, equation.left) if mirrored else (equation.left, equation.right)
    unknowns = [term for term in (*_terms(near), *_terms(far, -1)) if not term.is_ground]
    return Equation(
        _sum(unknowns), _sum([term for term in (*_terms(far), *_terms(near, -1)) if term.is_ground])
    )


def _sum(terms: list[PolyElement]) -> Expression:
    first, *rest = terms or [RING.zero]
    tree = tree_of(first)
    for term in rest:
        negative = term.LC < 0
        tree = apply(
            Operator.SUBTRACT if negative else Operator.ADD, tree, tree_of(-term if negative else term)
        )
    return tree
