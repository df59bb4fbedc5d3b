"""Exact values of trees, with bounded work."""

from __future__ import annotations

import math
import statistics
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, TypeAlias

from solver.algebra import effort
from solver.algebra.expression import OVER_A_LIST, VERDICTS, Expression, Number, Operator, Unknown
from solver.limits import MAX_DEGREE, MAX_VALUE_DIGITS, Refusal

if TYPE_CHECKING:
    import sympy

# A SymPy number only where the value is irrational.
Value: TypeAlias = "Fraction | sympy.Expr"

_MAX_BITS = MAX_VALUE_DIGITS * math.log2(10)
_PRECISION = 40
_MAX_ROOT = 12
_CANCELLING_DIGITS = 200  # a sum of surds whose terms agree this far is zero
_MOST_SURD_OPERATIONS, _DEEPEST_SURD = 48, 8  # SymPy's time doubles with each level


def evaluate(expression: Expression, unknowns: Mapping[int, Value] | None = None) -> Value:
    if isinstance(expression, Number):
        return expression.value
    if isinstance(expression, Unknown):
        if not unknowns or expression.index not in unknowns:
            raise Refusal("many_solutions")
        return unknowns[expression.index]
    values = [evaluate(operand, unknowns) for operand in expression.operands]
    if expression.operator in VERDICTS:  # its value is the amount that was worked out to decide it
        left, right = (isinstance(operand, Number) for operand in expression.operands)
        return values[left and not right]
    if expression.operator in OVER_A_LIST:
        return _statistic(expression.operator, list(map(approximate, values)))
    return operate(expression.operator, *values)


def _statistic(operator: Operator, values: list[Fraction]) -> Fraction:
    match operator:
        case Operator.MEAN:
            return statistics.mean(values)
        case Operator.MEDIAN:
            return statistics.median(values)
        case Operator.RANGE:
            return max(values) - min(values)
        case Operator.COUNT:
            return Fraction(len(values))
    modes = statistics.multimode(values)
    if len(modes) == len(set(values)) > 1:
        raise Refusal("no_mode")
    if len(modes) > 1:
        raise Refusal("several_modes", modes=", ".join(f"{float(mode):g}" for mode in sorted(modes)))
    return modes[0]


def operate(operator: Operator, left: Value, right: Value = Fraction(0)) -> Value:
    match operator:
        case Operator.ADD:
            result = left + right
        case Operator.SUBTRACT:
            result = left - right
        case Operator.MULTIPLY:
            result = left * right
        case Operator.DIVIDE:
            result = left / _divisor(right)
        case Operator.POWER:
            result = _power(left, right)
        case Operator.ROUND_UP:
            result = Fraction(math.ceil(approximate(left)))
        case Operator.ROUND_DOWN:
            result = Fraction(math.floor(approximate(left)))
        case Operator.REMAINDER:
            result = left - right * math.floor(approximate(left / _divisor(right)))
        case Operator.GCD:
            result = Fraction(math.gcd(_whole(left), _whole(right)))
        case Operator.LCM:
            result = Fraction(math.lcm(_whole(left), _whole(right)))
        case Operator.ABSOLUTE:
            result = -left if approximate(left) < 0 else left
        case Operator.LARGER:
            result = max(left, right, key=approximate)
        case Operator.SMALLER:
            result = min(left, right, key=approximate)
        case _:
            raise Refusal("unsupported")
    effort.spend(1 + _bits(result) // 200 if isinstance(result, Fraction) else effort.SURD)
    return checked(exact(result))


def exact(value: Value) -> Value:
    """A `Fraction` wherever the value is rational."""
    if isinstance(value, Fraction):
        return value
    return _simplified(value)


@lru_cache(maxsize=512)
def _simplified(value: sympy.Expr) -> Value:
    import sympy

    if any(_bits(Fraction(n.p, n.q)) > _MAX_BITS for n in value.atoms(sympy.Rational)):
        raise Refusal("value_too_large", limit=MAX_VALUE_DIGITS)
    if _operations(value) > _MOST_SURD_OPERATIONS or _depth(value) > _DEEPEST_SURD:
        raise Refusal("too_many_roots")
    if _operations(value) < _MOST_SURD_OPERATIONS / 2:
        value = sympy.expand(value)
    if value.is_Rational:
        return Fraction(int(value.p), int(value.q))
    # Surds can cancel without SymPy seeing it.
    near = approximate(value)
    simple = near.limit_denominator(10**6)
    is_near = abs(near - simple) * 10**32 <= abs(near)
    return simple if is_near and not approximate(value - simple) else value


def _parts(value: sympy.Expr) -> tuple[sympy.Expr, ...]:
    return tuple(value.args) if value.is_Add or value.is_Mul or value.is_Pow else ()


def _operations(value: sympy.Expr) -> int:
    return max(0, len(_parts(value)) - 1) + sum(map(_operations, _parts(value)))


def _depth(value: sympy.Expr) -> int:
    return max((1 + _depth(part) for part in _parts(value)), default=0)


def approximate(value: Value) -> Fraction:
    return value if isinstance(value, Fraction) else _digits(value)


@lru_cache(maxsize=512)
def _digits(value: sympy.Expr) -> Fraction:
    from sympy.core.evalf import PrecisionExhausted

    try:
        digits = value.evalf(_PRECISION, maxn=_CANCELLING_DIGITS, strict=True)
    except PrecisionExhausted:
        return Fraction(0)
    if abs(digits) > 10**MAX_VALUE_DIGITS:
        raise Refusal("value_too_large", limit=MAX_VALUE_DIGITS)
    return Fraction(str(digits))


def checked(value: Value) -> Value:
    if isinstance(value, Fraction) and _bits(value) > _MAX_BITS:
        raise Refusal("value_too_large", limit=MAX_VALUE_DIGITS)
    return value


def is_whole(value: Value) -> bool:
    return isinstance(value, Fraction) and value.denominator == 1


def close(value: Value, other: Value) -> bool:
    """The scoring rule: equal within a relative 1e-4."""
    first, second = approximate(value), approximate(other)
    return abs(first - second) * 10_000 <= max(abs(first), abs(second))


def rounds_to(exact: Fraction, stated: Fraction, announced: bool) -> bool:
    """3.33 may stand for 10/3. A value that ends, or a whole number, must be exact unless it follows ≈."""
    places = next((p for p in range(12) if 10**p % stated.denominator == 0), 12)
    endless = 10**12 % exact.denominator != 0
    near = abs(exact - stated) * 10**places < 1
    return exact == stated or (near and (announced or (endless and places > 0)))


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _divisor(value: Value) -> Value:
    if value == 0:
        raise Refusal("division_by_zero")
    return value


def _whole(value: Value) -> int:
    if not is_whole(value):
        raise Refusal("undefined")
    return int(value)


def _power(base: Value, exponent: Value) -> Value:
    if not isinstance(exponent, Fraction) or exponent.denominator > _MAX_ROOT:
        raise Refusal("unsupported")
    if exponent < 0:
        _divisor(base)
    if base == exponent == 0:
        raise Refusal("undefined")
    if not isinstance(base, Fraction) and base.is_Add and abs(exponent) > MAX_DEGREE:
        raise Refusal("unsupported")  # expanding a sum of surds takes exponential time
    if base not in (0, 1, -1) and abs(exponent) * max(_bits(approximate(base)) - 1, 1) > _MAX_BITS:
        raise Refusal("value_too_large", limit=MAX_VALUE_DIGITS)
    if exponent.denominator == 1:
        return base ** int(exponent)
    if approximate(base) < 0:
        if exponent.denominator % 2 == 0:
            raise Refusal("undefined")
        return _power(-base, exponent) * (-1) ** (exponent.numerator % 2)
    # SymPy factorises what stands under a root, and nested roots take unbounded time to compare.
    if not isinstance(base, Fraction) or _bits(base) * abs(exponent.numerator) > 200:
        raise Refusal("unsupported")
    import sympy

    return sympy.Rational(base.numerator, base.denominator) ** sympy.Rational(*exponent.as_integer_ratio())
