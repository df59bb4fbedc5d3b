"""A change of unit as part of an expression."""

from fractions import Fraction

from solver.algebra.expression import Expression, Operator, apply, constant


def scaled(expression: Expression, factor: Fraction) -> Expression:
    """Return the expression times a factor as a pupil writes it: × 100, ÷ 60 or × 2.54."""
    if factor.numerator > 1 and factor.denominator > 1 and 10**12 % factor.denominator == 0:
        return apply(Operator.MULTIPLY, expression, constant(factor))
    if factor.denominator > 1 and factor.numerator > 1 and 10**12 % factor.numerator == 0:
        return apply(Operator.DIVIDE, expression, constant(1 / factor))
    if factor.numerator > 1:
        expression = apply(Operator.MULTIPLY, expression, constant(factor.numerator))
    if factor.denominator > 1:
        expression = apply(Operator.DIVIDE, expression, constant(factor.denominator))
    return expression
